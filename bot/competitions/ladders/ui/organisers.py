"""The /ladder commands that organisers use."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Length, Variant, changes_to_terms
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import Number, Title
from bot.chat.request import Request
from bot.competitions.ladders.organising import Ladders
from bot.competitions.ladders.ui.players import GROUP, LadderCommands, command
from bot.competitions.ladders.ui.verbs import CLOSE_LADDER, LEAVE, RULE
from bot.competitions.ladders.values import Ladder, LadderPlan
from bot.competitions.ui.commands import EventCommands, ask_first, caller
from bot.competitions.ui.labels import title
from engine.club.ladder import MAX_PLAYERS
from engine.language import tr, translatable
from engine.refusals import Refusal

Reach = app_commands.Range[int, 1, 10]
AnswerDays = app_commands.Range[int, 1, 14]
IdleDays = app_commands.Range[int, 7, 365]
USUAL = LadderPlan()

_QUESTIONS = {
    "win": translatable("On {event}, award {player} the challenge that they are in?"),
    "no-result": translatable("On {event}, end {player}'s challenge with no result?"),
}


@dataclass
class LadderOrganiserCommands(EventCommands[Ladder]):
    events: Ladders
    for_players: LadderCommands

    @Command(f"Open a ladder for up to {MAX_PLAYERS:,} players (managers)", GROUP)
    @app_commands.describe(
        name="What to call it",
        reach=f"How many places up a player may challenge. The default is {USUAL.reach}",
        answer="Days in which to accept a challenge, or lose the place. "
        f"The default is {USUAL.answer_days}",
        idle=f"Days without a match that cost a place. The default is {USUAL.idle_days}",
        pace="relaxed: 3 days a turn. daily: 1 day",
        organiser="Who runs it, besides the managers. The default is you",
        **{option: DESCRIPTIONS[option] for option in ("length", "rated", "variant")},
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
    ) -> None:
        changes = changes_to_terms(pace=pace, variant=variant, length=length, rated=rated)
        plan = LadderPlan(reach, answer, idle)
        made = await self._create(request, name, translatable("Ladder"), organiser, plan, changes)
        await self.for_players.post_page(request, made)

    @command("Decide the challenge that a player is in (organisers)")
    @app_commands.describe(
        player="One of its players. For a win, the winner",
        ruling="win: awarded to player. no-result: nobody moves",
    )
    async def rule(
        self,
        request: Request,
        player: discord.User,
        ruling: Literal["win", "no-result"] = "win",
        number: Number | None = None,
    ) -> None:
        found = await self._meant(request, number)
        challenge, winner = await self.events.to_rule(found.id, caller(request), player.id)
        question = tr(_QUESTIONS[ruling], event=title(found), player=words.mention(player.id))
        question += " " + tr("Its match stops if it is in play. Ratings do not change.")
        await ask_first(request, question, RULE(challenge, winner if ruling == "win" else 0))

    @RULE.handler
    async def confirm_rule(self, request: Request, challenge: int, winner: int) -> None:
        await self.events.rule(challenge, caller(request), winner or None)
        await request.reply.panel(tr("The ruling is made."))

    @command("Put a player in another place (organisers)")
    @app_commands.describe(member="Who to move", place="From 1. Those in between shift by one")
    async def move(
        self, request: Request, member: discord.User, place: Number, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number)
        await self.events.move(found.id, caller(request), member.id, place)
        await request.reply.private(
            tr("They are now in place {place} of {event}.", place=place, event=title(found))
        )

    @command("Take a player off a ladder (organisers)")
    @app_commands.describe(member="Who to take off")
    async def remove(
        self, request: Request, member: discord.User, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number)
        question = await self._removal_question(request, found, member.id)
        await ask_first(request, question, LEAVE(found.id, member.id))

    @command("Change the organiser or the channel (organisers)")
    @app_commands.describe(
        organiser="Who runs it from now on", here="Post its challenges and news in this channel"
    )
    async def change(
        self,
        request: Request,
        organiser: discord.User | None = None,
        here: bool = False,
        number: Number | None = None,
    ) -> None:
        if not (organiser or here):
            raise Refusal(tr("Say what to change, with `organiser` or `here`."))
        found = await self._meant(request, number)
        successor = await self._successor(request, organiser, here)
        await self.events.hand_over(found.id, caller(request), *successor)
        await request.reply.private(tr("{event} is changed.", event=title(found)))

    @command("Close a ladder for good. Its order can still be seen (organisers)")
    async def close(self, request: Request, number: Number | None = None) -> None:
        found = await self._meant(request, number)
        question = tr(
            "Close {event} for good? Its open challenges end with no result.", event=title(found)
        )
        await self._ask_to_cancel(request, found, question, CLOSE_LADDER)

    @CLOSE_LADDER.handler
    async def confirm_close(self, request: Request, number: int) -> None:
        await self.events.cancel(number, caller(request))
        await request.reply.panel(tr("Ladder #{number} is closed.", number=number))
