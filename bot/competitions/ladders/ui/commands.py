"""The /ladder commands, and a ladder's buttons for its players."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Cube, Length, Variant, changes_to_terms
from bot.chat import words
from bot.chat.commands import Command, Group
from bot.chat.options import Number, Title
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.finding import place_on
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.ui import posts
from bot.competitions.ladders.ui.verbs import (
    ACCEPT,
    ASK_LEAVE,
    CHALLENGE,
    CHOOSE,
    DECLINE,
    GIVE_UP,
    JOIN,
    LEAVE,
    OWN_CHALLENGE,
    PAGE,
    WITHDRAW,
)
from bot.competitions.ladders.values import Ladder, LadderPlan
from bot.competitions.ui.commands import EventCommands, ask_first, caller, numbered
from bot.competitions.ui.labels import title
from bot.matches.ui.new_seals import shows_seal
from bot.members.member_settings import MemberSettings
from engine.club.ladder import MAX_PLAYERS
from engine.language import tr, tr_as, translatable

GROUP = Group("ladder", "Climb by challenging those above you")
command = numbered(GROUP, "Which ladder, when there are several")

Reach = app_commands.Range[int, 1, 10]
AnswerDays = app_commands.Range[int, 1, 14]
IdleDays = app_commands.Range[int, 7, 365]
USUAL = LadderPlan()


@dataclass
class LadderCommands(EventCommands[Ladder]):
    events: Ladders
    challenging: Challenging
    people: MemberSettings

    async def _page_post(self, request: Request, shown: Ladder, page: int | None = None) -> Post:
        user_id = request.person.user_id
        found = await self.events.page(shown, user_id, page)
        look = await self.people.preferences(user_id)
        return posts.ladder_post(found, look, self.events.play_time)

    async def _post_page(self, request: Request, shown: Ladder, page: int | None = None) -> None:
        with request.announcing():
            post = await self._page_post(request, shown, page)
        await request.reply.public(post)

    @command("See the ladder, at your own place")
    @app_commands.describe(page="Ten places to a page, from 1")
    async def standings(
        self, request: Request, page: Number | None = None, number: Number | None = None
    ) -> None:
        shown = await self._meant(request, number)
        await self._post_page(request, shown, page and page - 1)

    @PAGE.handler
    async def turn_page(self, request: Request, number: int, page: int | None) -> None:
        shown = await self._meant(request, number)
        await request.reply.panel(await self._page_post(request, shown, page))

    @command("Join a ladder, at the bottom")
    async def join(self, request: Request, number: Number | None = None) -> None:
        await self.press_join(request, (await self._meant(request, number)).id)

    @JOIN.handler
    async def press_join(self, request: Request, number: int) -> None:
        found = await self._meant(request, number)
        await self.events.join(found.id, request.person)
        place = await place_on(self.events.db.reader, found, request.person.user_id)
        text = tr("You are in place {place} of {event}.", place=place.number, event=title(found))
        climb = Button(tr_as("button: challenge someone", "Challenge"), CHOOSE(found.id), "primary")
        await request.reply.private(Post(text, [[climb]]))

    @ASK_LEAVE.handler
    async def leave(self, request: Request, number: int) -> None:
        found, user_id = await self._meant(request, number), request.person.user_id
        await self.events.check_leaving(found.id, caller(request), user_id)
        question = tr(
            "Leave {event}? You lose your place, and any challenge that you are in.",
            event=title(found),
        )
        await ask_first(request, question, LEAVE(found.id, user_id))

    @LEAVE.handler
    async def confirm_leave(self, request: Request, number: int, user_id: int) -> None:
        await self.events.leave(number, caller(request), user_id)
        await request.reply.panel(
            tr("{player} is off ladder #{number}.", player=words.mention(user_id), number=number)
        )

    @CHOOSE.handler
    async def choose(self, request: Request, number: int) -> None:
        found = await self._meant(request, number)
        reach = await self.challenging.choices(found.id, request.person)
        await request.reply.private(posts.choices_post(found, reach))

    @CHALLENGE.handler
    async def press_challenge(self, request: Request, number: int, user_id: int) -> None:
        found = await self._meant(request, number)
        await self.challenging.challenge(found.id, request.person, user_id)
        await request.reply.panel(
            tr("Your challenge goes up in {channel}.", channel=f"<#{found.channel_id}>")
        )

    @OWN_CHALLENGE.handler
    async def press_answer(self, request: Request, number: int) -> None:
        found = await self._meant(request, number)
        waiting = await self.challenging.own(found.id, request.person)
        # In public, so that both players have seen the seal even if the first post was lost.
        with request.announcing():
            post = posts.challenge_post(waiting, self.events.play_time)
        await request.reply.public(post)

    @ACCEPT.handler
    async def accept(self, request: Request, challenge_id: int) -> None:
        await self._place_to_post(request)
        waiting = await self.challenging.to_answer(challenge_id, request.person)
        if not shows_seal(request, waiting.challenge.secret):
            await self.press_answer(request, waiting.ladder.id)
            return
        found, stored = await self.challenging.accept(
            challenge_id, request.person, request.interaction.id, request.channel_id
        )
        with request.announcing():
            post = posts.accepted_post(found, stored)
        await request.reply.update(post)

    @DECLINE.handler
    async def decline(self, request: Request, challenge_id: int) -> None:
        waiting = await self.challenging.to_answer(challenge_id, request.person)
        question = tr(
            "Give place {place} of {event} to {player} without playing? You drop one place.",
            place=waiting.defender.number,
            event=title(waiting.ladder),
            player=words.name(waiting.challenger.player),
        )
        await ask_first(request, question, GIVE_UP(challenge_id))

    @GIVE_UP.handler
    async def confirm_decline(self, request: Request, challenge_id: int) -> None:
        await self.challenging.decline(challenge_id, request.person)
        await request.reply.panel(tr("You have given up the place."))

    @WITHDRAW.handler
    async def withdraw(self, request: Request, challenge_id: int) -> None:
        await self.challenging.withdraw(challenge_id, request.person)
        with request.announcing():
            text = tr("This challenge was withdrawn.")
        await request.reply.update(Post(f"-# {text}"))

    @Command(f"Open a ladder for up to {MAX_PLAYERS:,} players (managers)", GROUP)
    @app_commands.describe(
        name="What to call it",
        reach=f"How many places up a player may challenge. The default is {USUAL.reach}",
        answer="Days in which to accept a challenge, or lose the place. "
        f"The default is {USUAL.answer_days}",
        idle=f"Days without a match that cost a place. The default is {USUAL.idle_days}",
        pace="relaxed: 3 days a turn. daily: 1 day",
        organiser="Who runs it, besides the managers. The default is you",
        **{option: DESCRIPTIONS[option] for option in ("length", "rated", "variant", "cube")},
    )
    async def create(
        self,
        request: Request,
        name: Title | None = None,
        reach: Reach = USUAL.reach,
        answer: AnswerDays = USUAL.answer_days,
        idle: IdleDays = USUAL.idle_days,
        length: Length | None = None,
        # No live clock: a defender could accept while the challenger is asleep.
        pace: Literal["relaxed", "daily"] = "relaxed",
        rated: bool | None = None,
        organiser: discord.User | None = None,
        variant: Variant | None = None,
        cube: Cube | None = None,
    ) -> None:
        changes = changes_to_terms(cube, pace=pace, variant=variant, length=length, rated=rated)
        plan = LadderPlan(reach, answer, idle)
        made = await self._create(request, name, translatable("Ladder"), organiser, plan, changes)
        await self._post_page(request, made)
