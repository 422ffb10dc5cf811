"""The /league commands that organisers use."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Length, PaceName, Variant, changes_to_terms
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import Number, Title
from bot.chat.request import Request
from bot.competitions.leagues.rulings import LeagueRuling, Rulings
from bot.competitions.leagues.running import MAX_DAYS, MIN_DAYS, Leagues
from bot.competitions.leagues.ui.players import GROUP, LEAVING, command
from bot.competitions.leagues.ui.posts import entry_post
from bot.competitions.leagues.ui.verbs import CANCEL, LEAVE, RULE, START
from bot.competitions.leagues.values import League, LeaguePlan
from bot.competitions.ui.commands import EventCommands, ask_first, caller
from bot.competitions.ui.labels import title
from bot.competitions.values import Stage
from engine.club.league import MAX_DIVISION, MAX_PLAYERS, MIN_DIVISION
from engine.language import tr, tr_count, translatable
from engine.refusals import Refusal

Days = app_commands.Range[int, MIN_DAYS, MAX_DAYS]
OneOrTwo = app_commands.Range[int, 1, 2]
Size = app_commands.Range[int, MIN_DIVISION + 1, MAX_DIVISION]
USUAL = LeaguePlan()

_QUESTIONS = {
    # Translators: {meeting} is 1 or 2, for the first or second match between the same two.
    LeagueRuling.WIN: translatable(
        "In {event}, award {first} their meeting {meeting} with {second}?"
    ),
    LeagueRuling.UNPLAYED: translatable(
        "In {event}, count meeting {meeting} of {first} and {second} as unplayed?"
    ),
    LeagueRuling.REPLAY: translatable(
        "In {event}, let {first} and {second} play their meeting {meeting} afresh?"
    ),
}


@dataclass
class LeagueOrganiserCommands(EventCommands[League]):
    events: Leagues
    rulings: Rulings

    @Command(f"Open a league for {MIN_DIVISION} to {MAX_PLAYERS} players (managers)", GROUP)
    @app_commands.describe(
        name="What to call it",
        days=f"How long a season lasts. The default is {USUAL.days}",
        size=f"Players in a division. The default is {USUAL.size}",
        meetings="Matches against each opponent. The default is 1",
        promoted="How many go up from each division, and down. The default is 1",
        dates="end: every fixture is due on the last day. spread: each round has its own date",
        organiser="Who runs it, besides the managers. The default is you",
        **{option: DESCRIPTIONS[option] for option in ("length", "pace", "rated", "variant")},
    )
    async def create(
        self,
        request: Request,
        name: Title | None = None,
        days: Days = USUAL.days,
        size: Size = USUAL.size,
        meetings: OneOrTwo = USUAL.meetings,
        promoted: OneOrTwo = USUAL.moves,
        dates: Literal["end", "spread"] = "end",
        length: Length | None = None,
        pace: PaceName | None = None,
        rated: bool | None = None,
        organiser: discord.User | None = None,
        variant: Variant | None = None,
    ) -> None:
        changes = changes_to_terms(pace=pace, variant=variant, length=length, rated=rated)
        plan = LeaguePlan(size, meetings, promoted, days, dates == "spread")
        made = await self._create(request, name, translatable("League"), organiser, plan, changes)
        with request.announcing():
            post = entry_post(made, [])
        await request.reply.public(post)

    @command("Draw the divisions and start the next season (organisers)")
    async def start(self, request: Request, number: Number | None = None) -> None:
        found = await self._meant(request, number)
        drawn = await self.events.check_start(found.id, caller(request))
        question = tr_count(
            "Start season {season} of {event}, for {count} day? Players: {players}. Divisions: "
            "{divisions}. Whoever joins later waits for the next, and earlier seasons take no more "
            "rulings.",
            "Start season {season} of {event}, for {count} days? Players: {players}. Divisions: "
            "{divisions}. Whoever joins later waits for the next, and earlier seasons take no more "
            "rulings.",
            found.plan.days,
            season=found.season + 1,
            event=title(found),
            players=sum(map(len, drawn)),
            divisions=len(drawn),
        )
        await ask_first(request, question, START(found.id, found.season + 1))

    @START.handler
    async def confirm_start(self, request: Request, number: int, season: int) -> None:
        await self.events.start(number, season, caller(request))
        await request.reply.panel(tr("Season {season} has started.", season=season))

    @command("Award a fixture, count it as unplayed or reopen it (organisers)")
    @app_commands.describe(
        player="One of its players. For a win, the winner",
        opponent="The other player",
        ruling="win: awarded to player. unplayed: no points. replay: it can be played again",
        meeting="Their first or second. The default is the first that is undecided",
    )
    async def rule(
        self,
        request: Request,
        player: discord.User,
        opponent: discord.User,
        ruling: Literal["win", "unplayed", "replay"] = "win",
        meeting: OneOrTwo | None = None,
        number: Number | None = None,
    ) -> None:
        found = await self._meant(request, number)
        (_, fixture, first, second), meeting = await self.rulings.find(
            found.id, caller(request), (player.id, opponent.id), meeting
        )
        question = tr(
            _QUESTIONS[LeagueRuling(ruling)],
            event=title(found),
            first=words.name(first),
            second=words.name(second),
            meeting=meeting,
        )
        if fixture.match:
            question += " " + tr(
                "Match #{match} then no longer counts for the league, and stops if it is in "
                "play. Ratings do not change.",
                match=fixture.match,
            )
        confirm = RULE(fixture.id, fixture.revision, LeagueRuling(ruling), first.id)
        await ask_first(request, question, confirm)

    @RULE.handler
    async def confirm_rule(
        self, request: Request, fixture: int, revision: int, ruling: LeagueRuling, player: int
    ) -> None:
        await self.rulings.rule(fixture, revision, caller(request), ruling, player)
        await request.reply.panel(tr("The ruling is made."))

    @command("Take a player out of a league (organisers)")
    @app_commands.describe(member="Who to take out")
    async def remove(
        self, request: Request, member: discord.User, number: Number | None = None
    ) -> None:
        found = await self._meant(request, number)
        question = await self._removal_question(request, found, member.id)
        if found.stage is Stage.RUNNING:
            question = f"{question} {tr(LEAVING)}"
        await ask_first(request, question, LEAVE(found.id, found.season, member.id))

    @command("Lengthen the season, or change the organiser or channel (organisers)")
    @app_commands.describe(
        days="How long this season and later ones last, in all",
        organiser="Who runs it from now on",
        here="Make its announcements in this channel",
    )
    async def change(
        self,
        request: Request,
        days: Days | None = None,
        organiser: discord.User | None = None,
        here: bool = False,
        number: Number | None = None,
    ) -> None:
        if not (days or organiser or here):
            raise Refusal(tr("Say what to change, with `days`, `organiser` or `here`."))
        found = await self._meant(request, number)
        successor = await self._successor(request, organiser, here)
        if days:
            await self.events.extend(found.id, caller(request), days)
        await self.events.hand_over(found.id, caller(request), *successor)
        await request.reply.private(tr("{event} is changed.", event=title(found)))

    @command("End a league for good. Its tables can still be seen (organisers)")
    async def cancel(self, request: Request, number: Number | None = None) -> None:
        found = await self._meant(request, number)
        question = tr(
            "Cancel {event} for good? A season that is under way gets no champion.",
            event=title(found),
        )
        await self._ask_to_cancel(request, found, question, CANCEL)

    @CANCEL.handler
    async def confirm_cancel(self, request: Request, number: int) -> None:
        await self.events.cancel(number, caller(request))
        await request.reply.panel(tr("League #{number} is cancelled.", number=number))
