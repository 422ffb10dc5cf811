"""An organiser's commands."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.admin.ui.group import REASON_OPTION
from bot.chat import words
from bot.chat.options import Number, Reason, given
from bot.chat.post import Button, Post, asking_first
from bot.chat.request import Request, person_of
from bot.competitions.tournaments.amending import (
    CORRECTABLE,
    Amending,
    check_admission,
    check_correction,
    latest_between,
)
from bot.competitions.tournaments.organising import Organising, check_ruling
from bot.competitions.tournaments.round_names import round_name
from bot.competitions.tournaments.running import check_role
from bot.competitions.tournaments.starting import starters
from bot.competitions.tournaments.ui.asking import (
    MAX_BREAK,
    PLAN_OPTIONS,
    FinalLength,
    Grace,
    Start,
    TournamentCommandsBase,
    command,
    lacks_zone,
)
from bot.competitions.tournaments.ui.verbs import (
    ADMIT,
    ASK_REASON,
    ASK_ZONE,
    CANCEL,
    CORRECT,
    RULE,
    START,
    START_AT,
    START_IN,
)
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import ask_first, caller
from bot.competitions.ui.labels import bold_name
from bot.competitions.ui.unconfirmed import Unconfirmed
from bot.competitions.values import LIVE, Stage
from bot.core.person import Person
from bot.core.when import When
from engine.language import tr, tr_count
from engine.refusals import Refusal


async def _ask_with_reason(request: Request, question: str, confirm: str, explain: str) -> None:
    post = asking_first(question, confirm)
    await request.reply.private(
        replace(post, rows=[*post.rows, [Button(tr("Give a reason"), explain)]])
    )


@dataclass
class TournamentOrganiserCommands(TournamentCommandsBase):
    organising: Organising
    amending: Amending
    latecomers: Unconfirmed[Person] = field(default_factory=Unconfirmed)
    reasons: Unconfirmed[str] = field(default_factory=Unconfirmed)

    @command("Close entries, make the draw and open the first matches")
    async def start(self, request: Request, number: Number | None = None) -> None:
        found = await self._meant(request, number, Stage.OPEN, guess=False)
        if found.plan.starts_at is None:
            await self.begin(request, found.id)
            return
        found.check_in_charge(caller(request))
        text = tr_count(
            "{event} (#{number}) is due to start {when}. Start it now instead, with {present} of "
            "its {count} entrant?",
            "{event} (#{number}) is due to start {when}. Start it now instead, with {present} of "
            "its {count} entrants?",
            len(found.entrants),
            event=bold_name(found),
            number=found.id,
            when=When(found.plan.starts_at, "F"),
            present=len(starters(found)),
        )
        await ask_first(request, text, START(found.id))

    @START.handler
    async def begin(self, request: Request, number: int) -> None:
        begun = await self.organising.start(number, caller(request))
        where = words.link(begun.guild_id, begun.channel_id, begun.message_id)
        with request.announcing():
            text = tr_count(
                "🏆 {event} has begun, with {count} player. The draw: {link}",
                "🏆 {event} has begun, with {count} players. The draw: {link}",
                len(begun.entrants),
                event=bold_name(begun),
                link=where,
            )
        await request.reply.public(Post(text))

    @command(
        "Change a tournament's start, entry or clocks (organisers)",
        start=TournamentCommandsBase.suggest_start,
    )
    @app_commands.describe(**PLAN_OPTIONS)
    async def edit(
        self,
        request: Request,
        start: Start | None = None,
        weekly: bool | None = None,
        role: discord.Role | None = None,
        final_length: FinalLength | None = None,
        grace: Grace | None = None,
        vacations: bool | None = None,
        number: Number | None = None,
    ) -> None:
        role_id = role.id if role else None
        await self.change(request, number, start, weekly, role_id, final_length, grace, vacations)

    async def change(
        self,
        request: Request,
        number: int | None,
        start: str | None = None,
        weekly: bool | None = None,
        role_id: int | None = None,
        final_length: int | None = None,
        grace: int | None = None,
        vacations: bool | None = None,
    ) -> None:
        found = await self._meant(request, number, *LIVE, guess=False)
        found.check_in_charge(caller(request))
        moments, zone = await self._start_times(request, found, start)
        if weekly and not (moments or found.plan.starts_at):
            raise Refusal(tr("A weekly tournament needs a `start`, such as `Friday 19:00`."))
        repeats, wall = (
            found.plan.weekly if weekly is None else weekly,
            self.events.play_time.wall(),
        )
        unzoned = start and repeats and not (zone or found.started)
        asks_zone = unzoned and lacks_zone(start or "", moments, wall)
        settled = moments[0] if len(moments) == 1 and not asks_zone else None
        changes = given(
            starts_at=settled and settled.timestamp(),
            time_zone=getattr(settled.tzinfo, "key", None) if settled and unzoned else None,
            weekly=weekly,
            role_id=role_id,
            final_length=final_length,
            grace=grace,
        )
        if not (changes or moments or vacations is not None):
            raise Refusal(tr("Give one of the options to change, such as `start`."))
        await self.organising.edit(found.id, caller(request), changes, vacations)
        if asks_zone:
            await self._ask_whose_clock(request, found.id, moments)
            return
        if len(moments) < 2:
            await request.reply.private(
                tr("{event} has been changed, and its message says how.", event=bold_name(found))
            )
        await self._after_reading(request, found.id, moments, zone)

    @START_AT.handler
    async def start_at(self, request: Request, number: int, moment: int) -> None:
        changes = {"starts_at": moment}
        await self.organising.edit(number, caller(request), changes)
        await request.reply.panel(tr("It starts {when}.", when=When(moment, "F")))

    @ASK_ZONE.handler
    async def ask_zone(self, request: Request, number: int, moment: int) -> None:
        await self._ask_whose_clock(request, number, [datetime.fromtimestamp(moment, UTC)])

    @START_IN.handler
    async def start_in(self, request: Request, number: int, moment: int, zone: str) -> None:
        """If that time has passed there, the series begins a week later."""
        start = datetime.fromtimestamp(moment, UTC).replace(tzinfo=ZoneInfo(zone))
        if start.timestamp() <= self.events.play_time.wall():
            start += timedelta(weeks=1)
        changes = {"starts_at": start.timestamp(), "time_zone": zone}
        await self.organising.edit(number, caller(request), changes)
        await request.reply.panel(tr("It starts {when}.", when=When(start.timestamp(), "F")))

    @command("Call no new match for a while (organisers)", name="break")
    @app_commands.describe(minutes="How long. 0 ends a break")
    async def call_break(
        self,
        request: Request,
        minutes: app_commands.Range[int, 0, MAX_BREAK],
        number: Number | None = None,
    ) -> None:
        found = await self._meant(request, number, Stage.RUNNING)
        await self.organising.call_break(found.id, caller(request), minutes)
        await request.reply.private(
            tr("I will tell the players of {event}.", event=bold_name(found))
        )

    @command("Give a player the match that they are playing (organisers)")
    @app_commands.describe(winner="Who wins it. Ratings do not change", reason=REASON_OPTION)
    async def rule(
        self,
        request: Request,
        winner: discord.User,
        reason: Reason = "",
        number: Number | None = None,
    ) -> None:
        await self.ask_to_rule(request, number, winner.id, reason)

    async def ask_to_rule(
        self, request: Request, number: int | None, winner_id: int, reason: str
    ) -> None:
        found = await self._meant(request, number, Stage.RUNNING)
        pairing = check_ruling(found, caller(request), winner_id)
        first, second = (words.name(found.entrants[seed]) for seed in pairing.seeds)
        key = self.reasons.keep(request, reason) if reason else 0
        text = tr(
            "{event} (#{number}), {round}: give the match between {first} and {second} to "
            "{winner}? It ends now, unrated.",
            event=bold_name(found),
            number=found.id,
            round=round_name(found, pairing),
            first=first,
            second=second,
            winner=words.mention(winner_id),
        )
        (loser,) = (seed for seed in pairing.seeds if seed != found.seed_of(winner_id))
        confirm = RULE(found.id, pairing.number, winner_id, loser, key)
        await _ask_with_reason(request, text, confirm, ASK_REASON(found.id, winner_id, 0))

    @RULE.handler
    async def confirm_ruling(
        self, request: Request, number: int, pairing: int, winner_id: int, loser_seed: int, key: int
    ) -> None:
        reason = self.reasons.get(key) if key else ""
        await self.organising.rule(number, caller(request), pairing, winner_id, loser_seed, reason)
        await request.reply.panel(tr("{player} wins that match.", player=words.mention(winner_id)))

    @command("Call a tournament off. Its finished matches stand (organisers)")
    async def cancel(self, request: Request, number: Number | None = None) -> None:
        found = await self._meant(request, number, *LIVE, guess=False)
        text = tr(
            "Cancel {event} (#{number}) for good? Its matches in play end with no result.",
            event=bold_name(found),
            number=found.id,
        )
        await self._ask_to_cancel(request, found, text, CANCEL)

    @CANCEL.handler
    async def confirm_cancelling(self, request: Request, number: int) -> None:
        await self.events.cancel(number, caller(request))
        await request.reply.panel(tr("Tournament #{number} is cancelled.", number=number))

    @command("Let a latecomer into a tournament that has started (organisers)")
    @app_commands.describe(member="Who has come late")
    async def admit(
        self, request: Request, member: discord.Member, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number, Stage.RUNNING, guess=False)
        if member.bot:
            raise Refusal(tr("A bot cannot play in a tournament."))
        late = person_of(member, found.guild_id)
        await self.ask_to_admit(request, found, late, [role.id for role in member.roles])

    async def ask_to_admit(
        self, request: Request, found: Tournament, late: Person, role_ids: Collection[int]
    ) -> None:
        larger = await check_admission(self.events.db.reader, found, caller(request), late)
        check_role(found, role_ids)
        lines = [
            tr(
                "Admit {player} to {event} (#{number})?",
                player=words.mention(late.user_id),
                event=bold_name(found),
                number=found.id,
            )
        ]
        theirs = [pairing for pairing in larger.pairings if found.draw.size in pairing.players]
        if not theirs:
            lines.append(
                tr("They play from the next round on, with no wins for those that they missed.")
            )
        elif len(theirs) > 1:
            lines.append(tr("They get a match against everyone."))
        else:
            lines.append(
                tr(
                    "They play {player}, who had a bye.",
                    player=words.name(found.entrants[theirs[0].seeds[0]]),
                )
            )
        if not found.draw.upset_by(larger).isdisjoint(found.opened):
            lines.append(tr("The match that the bye led to is called off, and drawn again."))
        key = self.latecomers.keep(request, late)
        await ask_first(request, " ".join(lines), ADMIT(found.id, late.user_id, key))

    @ADMIT.handler
    async def confirm_admission(
        self, request: Request, number: int, user_id: int, key: int
    ) -> None:
        await self.amending.admit(number, caller(request), self.latecomers.get(key))
        await request.reply.panel(tr("{player} is in.", player=words.mention(user_id)))

    @command("Correct a wrong ruling or result in the draw (organisers)")
    @app_commands.describe(
        winner="Who should have won", loser="Whom they were drawn against", reason=REASON_OPTION
    )
    async def correct(
        self,
        request: Request,
        winner: discord.User,
        loser: discord.User,
        reason: Reason = "",
        number: Number | None = None,
    ) -> None:
        await self.ask_to_correct(request, number, winner.id, loser.id, reason)

    async def ask_to_correct(
        self, request: Request, number: int | None, winner_id: int, loser_id: int, reason: str
    ) -> None:
        number = number or await self.amending.meant(caller(request), (winner_id, loser_id))
        found = await self._meant(request, number, *CORRECTABLE)
        found.check_in_charge(caller(request))
        pairing = latest_between(found, (winner_id, loser_id))
        sql, wall = self.events.db.reader, self.events.play_time.wall()
        correction = await check_correction(
            sql, found, caller(request), pairing.number, winner_id, wall
        )
        lines = [
            tr(
                "{event} (#{number}), {round}: record that {winner} beat {loser}?",
                event=bold_name(found),
                number=found.id,
                round=round_name(found, pairing),
                winner=words.mention(winner_id),
                loser=words.mention(loser_id),
            )
        ]
        if not correction.upset.isdisjoint(found.opened):
            lines.append(tr("What the wrong result led to is called off, and drawn again."))
        if correction.reopens and found.champion:
            lines.append(
                tr("That takes the title back from {player}.", player=words.name(found.champion))
            )
        opened = found.opened.get(pairing.number)
        if found.terms.rated and opened and opened.match and pairing.number not in found.ruled:
            lines.append(
                tr(
                    "Ratings do not change unless a manager voids match #{match}.",
                    match=opened.match,
                )
            )
        key = self.reasons.keep(request, reason) if reason else 0
        confirm = CORRECT(found.id, pairing.number, winner_id, key)
        explain = ASK_REASON(found.id, winner_id, loser_id)
        await _ask_with_reason(request, " ".join(lines), confirm, explain)

    @CORRECT.handler
    async def confirm_correction(
        self, request: Request, number: int, pairing: int, winner_id: int, key: int
    ) -> None:
        reason = self.reasons.get(key) if key else ""
        await self.amending.correct(number, caller(request), pairing, winner_id, reason)
        await request.reply.panel(
            tr("{player} now stands as that match's winner.", player=words.mention(winner_id))
        )
