"""Opening a league, and starting its seasons."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Cube, Length, PaceName, Variant, changes_to_terms
from bot.chat.commands import Command
from bot.chat.options import Number, Title
from bot.chat.request import Request
from bot.competitions.leagues.running import MAX_DAYS, MIN_DAYS, Leagues
from bot.competitions.leagues.ui.players import GROUP, command
from bot.competitions.leagues.ui.posts import entry_post
from bot.competitions.leagues.ui.verbs import ASK_START, START
from bot.competitions.leagues.values import League, LeaguePlan
from bot.competitions.ui.commands import EventCommands, ask_first, caller
from bot.competitions.ui.labels import title
from engine.club.league import MAX_DIVISION, MAX_PLAYERS, MIN_DIVISION
from engine.language import tr, tr_count, translatable

Days = app_commands.Range[int, MIN_DAYS, MAX_DAYS]
OneOrTwo = app_commands.Range[int, 1, 2]
Size = app_commands.Range[int, MIN_DIVISION + 1, MAX_DIVISION]
USUAL = LeaguePlan()


@dataclass
class LeagueOrganiserCommands(EventCommands[League]):
    events: Leagues

    @Command(f"Open a league for {MIN_DIVISION} to {MAX_PLAYERS} players (managers)", GROUP)
    @app_commands.describe(
        name="What to call it",
        days=f"How long a season lasts. The default is {USUAL.days}",
        size=f"Players in a division. The default is {USUAL.size}",
        meetings="Matches against each opponent. The default is 1",
        promoted="How many go up from each division, and down. The default is 1",
        dates="end: every fixture is due on the last day. spread: each round has its own date",
        organiser="Who runs it, besides the managers. The default is you",
        **{
            option: DESCRIPTIONS[option]
            for option in ("length", "pace", "rated", "variant", "cube")
        },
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
        cube: Cube | None = None,
    ) -> None:
        changes = changes_to_terms(cube, pace=pace, variant=variant, length=length, rated=rated)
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

    @ASK_START.handler
    async def press_start(self, request: Request, number: int) -> None:
        await self.start(request, number)

    @START.handler
    async def confirm_start(self, request: Request, number: int, season: int) -> None:
        await self.events.start(number, season, caller(request))
        await request.reply.panel(tr("Season {season} has started.", season=season))
