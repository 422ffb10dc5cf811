"""Making a tournament, and playing in one."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.admin.time_zones import zones_of_locale
from bot.admin.ui.terms import DESCRIPTIONS, Cube, Length, PaceName, Variant, changes_to_terms
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import MAX_TITLE, Number, Title
from bot.chat.page import PageButtons
from bot.chat.request import Request
from bot.competitions.presets import EVENING_FORMAT, weekly_defaults
from bot.competitions.tournaments.calling import Calling
from bot.competitions.tournaments.running import DEFAULT_GRACE
from bot.competitions.tournaments.start_times import read_start
from bot.competitions.tournaments.ui.asking import (
    GROUP,
    PLAN_OPTIONS,
    FinalLength,
    Grace,
    Start,
    TournamentCommandsBase,
    command,
    lacks_zone,
)
from bot.competitions.tournaments.ui.posts import entries_post, tournament_post
from bot.competitions.tournaments.ui.verbs import (
    CHECK_IN_NOW,
    DRAW,
    ENTRIES,
    FIND_ME,
    JOIN,
    LEAVE,
    READY,
    TAKE_OUT,
)
from bot.competitions.tournaments.values import Tournament, TournamentPlan
from bot.competitions.ui.commands import ask_first, caller
from bot.competitions.ui.labels import bold_name
from bot.matches.ui.new_seals import shows_seal
from bot.matches.ui.publisher import Publisher
from engine.club.tournament import Format
from engine.language import tr, translatable
from engine.play.terms import with_changes
from engine.refusals import Refusal


@dataclass
class TournamentCommands(TournamentCommandsBase):
    calling: Calling
    publisher: Publisher
    web: PageButtons

    async def post_live(self, request: Request, shown: Tournament) -> None:
        """Post the message that is kept current from now on."""
        with request.announcing():
            post = tournament_post(shown, self.web)
        if message_id := await request.reply.public(post):
            await self.events.shown_at(shown.id, request.channel_id, message_id)

    @Command(
        "Open a tournament for entries",
        GROUP,
        suggest={"start": TournamentCommandsBase.suggest_start},
    )
    @app_commands.describe(
        name="What to call it",
        format="Who plays whom. Only in a knockout does one loss put you out",
        **{
            option: DESCRIPTIONS[option]
            for option in ("length", "pace", "rated", "variant", "cube")
        },
        **PLAN_OPTIONS,
    )
    async def create(
        self,
        request: Request,
        name: Title | None = None,
        format: Literal["knockout", "round-robin", "swiss", "double-elimination", "consolation"]
        | None = None,
        length: Length | None = None,
        pace: PaceName | None = None,
        rated: bool | None = None,
        start: Start | None = None,
        weekly: bool = False,
        role: discord.Role | None = None,
        final_length: FinalLength | None = None,
        grace: Grace = DEFAULT_GRACE,
        vacations: bool = True,
        variant: Variant | None = None,
        cube: Cube | None = None,
    ) -> None:
        why = translatable("A tournament needs me to post its matches here.")
        server = await self._place_to_post(request, why)
        if weekly and not start:
            raise Refusal(tr("A weekly tournament needs a `start`, such as `Friday 19:00`."))
        changes = changes_to_terms(cube, pace=pace, variant=variant, length=length, rated=rated)
        usual_format, zone = Format.KNOCKOUT, server.time_zone
        if weekly:
            changes = weekly_defaults(server.terms, final_length) | changes
            usual_format = usual_format if final_length else EVENING_FORMAT
            if not zone and len(local := zones_of_locale(request.interaction.locale.value)) == 1:
                (zone,) = local
        terms = with_changes(server.terms, changes)
        wall = self.events.play_time.wall()
        moments = read_start(start, zone, wall) if start else []
        asks_zone = weekly and not zone and lacks_zone(start or "", moments, wall)
        plan = TournamentPlan(
            starts_at=moments[0].timestamp() if len(moments) == 1 and not asks_zone else None,
            weekly=weekly,
            role_id=role.id if role else None,
            final_length=final_length,
            grace=grace,
            threads=weekly and terms.pace.is_live,
            time_zone=getattr(moments[0].tzinfo, "key", "") if weekly and not asks_zone else "",
        )
        with request.announcing():
            name = name or tr("Tournament")
        name, terms = words.plain(name, MAX_TITLE), replace(terms, vacations=vacations)
        made = await self.events.create(
            request.person,
            name,
            terms,
            plan,
            request.channel_id,
            Format(format or usual_format),
            request.is_manager,
        )
        await self.post_live(request, made)
        if asks_zone:
            await self._ask_whose_clock(request, made.id, moments)
        else:
            await self._after_reading(request, made.id, moments, zone)

    @JOIN.handler
    async def join(self, request: Request, number: int) -> None:
        role_ids = [role.id for role in getattr(request.interaction.user, "roles", ())]
        joined = await self.events.join(number, request.person, role_ids)
        if joined.plan.starts_at and not joined.plan.checking_in:
            await request.reply.private(
                tr("You are in. I will ping you when it is time to check in.")
            )
        else:
            await request.reply.private(
                tr("You are in. I will ping you when your first match opens.")
            )

    @CHECK_IN_NOW.handler
    async def check_in(self, request: Request, number: int) -> None:
        await self.events.check_in(number, request.person)
        await request.reply.private(
            tr("You are checked in. I will ping you when your first match opens.")
        )

    @READY.handler
    async def ready(self, request: Request, number: int, *pairings: int) -> None:
        reply = request.reply
        match_id = await self.calling.ready(
            number, request.person, pairings, reply.clicked_id or 0, partial(shows_seal, request)
        )
        if match_id:
            self.publisher.answer(match_id, reply)
        else:
            await reply.private(
                tr("You are ready. The match starts when your opponent is, with a ping.")
            )

    @command("See the bracket or the table")
    async def standings(self, request: Request, number: Number | None = None) -> None:
        shown = await self._meant(request, number)
        if shown.message_id is None and shown.is_run_by(caller(request)):
            await self.post_live(request, shown)
        else:
            with request.announcing():
                post = tournament_post(shown, self.web, viewer=request.person.user_id)
            await request.reply.public(post)

    @DRAW.handler
    async def turn_page(self, request: Request, number: int, page: int | None) -> None:
        shown = await self._meant(request, number)
        await request.reply.panel(tournament_post(shown, self.web, page, request.person.user_id))

    @FIND_ME.handler
    async def find_me(self, request: Request, number: int) -> None:
        shown = await self._meant(request, number)
        if shown.seed_of(request.person.user_id) is None:
            raise Refusal(tr("You are not in this tournament."))
        await request.reply.panel(tournament_post(shown, self.web, viewer=request.person.user_id))

    @ENTRIES.handler
    async def entries(self, request: Request, number: int, page: int | None) -> None:
        shown = await self._meant(request, number)
        own = shown.seed_of(request.person.user_id)
        await request.reply.panel(entries_post(shown, page, own))

    @command("Leave a tournament, forfeiting the matches that you have left")
    @app_commands.describe(member="Organisers: who to take out. The default is yourself")
    async def withdraw(
        self, request: Request, member: discord.User | None = None, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number)
        await self.ask_to_withdraw(request, found, member.id if member else request.person.user_id)

    async def ask_to_withdraw(self, request: Request, found: Tournament, user_id: int) -> None:
        if user_id != request.person.user_id:
            player = await self.events.check_leaving(found.id, caller(request), user_id)
            text = tr(
                "Take {player} out of {event} (#{number})? They lose their remaining matches, "
                "unrated, and cannot join again.",
                player=words.name(player),
                event=bold_name(found),
                number=found.id,
            )
            await ask_first(request, text, TAKE_OUT(found.id, user_id))
        elif found.started:
            await self.events.check_leaving(found.id, caller(request), user_id)
            text = tr(
                "Withdraw from {event} (#{number})? You concede your match in play, and forfeit "
                "the rest.",
                event=bold_name(found),
                number=found.id,
            )
            await ask_first(request, text, LEAVE(found.id))
        else:
            await self.leave(request, found.id)

    @LEAVE.handler
    async def leave(self, request: Request, number: int) -> None:
        left = await self.events.leave(number, caller(request), request.person.user_id)
        await request.reply.panel(tr("You have withdrawn from {event}.", event=bold_name(left)))

    @TAKE_OUT.handler
    async def take_out(self, request: Request, number: int, user_id: int) -> None:
        await self.events.leave(number, caller(request), user_id)
        await request.reply.panel(tr("{player} is out.", player=words.mention(user_id)))
