"""A sample club's past: matches played out by the engine, and stored by the bot's own services."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from bot.competitions.tournaments.values import TournamentPlan
from bot.core.person import Person
from bot.demo.competitions import play_league_and_ladder, play_tournament
from bot.demo.puzzles import answer_puzzles
from bot.demo.sparring import PlayOut
from bot.matches.store import boards
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from bot.members.store import players
from bot.settings import Settings
from bot.wiring import Services
from engine.club.tournament import Format
from engine.play.clock import DAY, HOUR
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.rules import Rules
from engine.play.terms import Terms

REGULARS = 8
ANALYSED = 6
SEED = 1

Say = Callable[[str], None]


class History:
    """`members` are the two whom the visitor can be, and then the rest, strongest first."""

    def __init__(
        self, settings: Settings, members: Sequence[Person], channel_id: int, today: float, say: Say
    ) -> None:
        self._members, self._channel_id, self._today, self._say = members, channel_id, today, say
        self._care: dict[int | None, float] = {
            member.user_id: 0.86 ** max(0, at - 2) for at, member in enumerate(members)
        }
        self._organiser, self._now, self._rng = members[0], today, Random(SEED)
        self._services = Services(replace(settings, review_percent=0), lambda: self._now)
        self.to_analyse: asyncio.Queue[StoredMatch] = asyncio.Queue()

    async def write(self) -> None:
        """Tournaments in progress are left with their timer due, for the bot to carry on."""
        await self._services.db.open()
        try:
            await self._play_seasons()
        finally:
            await self._services.close()

    async def _play_seasons(self) -> None:
        standings, members = self._services.standings, self._members
        self._say("Playing the first season…")
        self._go_to(days_ago=150)
        first = await standings.start_season(self._organiser, "First Sample Season")
        for number in range(ANALYSED):
            self._go_to(days_ago=149 - 2 * number)
            length = 3 if number == 1 else 1  # One has a cube, so that some drills are about it.
            self.to_analyse.put_nowait(await self._friendly(members[0], members[1], length))
        await self._friendlies(45, first_day=135, last_day=70)
        await standings.end_season(self._organiser, first.id)

        self._say("Playing the second season and a tournament in each format…")
        self._go_to(days_ago=62)
        await standings.start_season(self._organiser, "Second Sample Season")
        await self._tournament("Sample Cup", Format.KNOCKOUT, members[:6], length=3, rounds=3)
        self._go_to(days_ago=60)
        await self._tournament("Sample Double", Format.DOUBLE_ELIMINATION, members[:6], rounds=4)
        self._go_to(days_ago=58)
        await self._tournament("Sample Plate", Format.CONSOLATION, members[:6], rounds=3)
        await self._friendlies(15, first_day=55, last_day=4)
        self._go_to(days_ago=2)
        await self._tournament("Sample League", Format.ROUND_ROBIN, members[:6], rounds=5)
        await self._tournament("Sample Open", Format.KNOCKOUT, members, rounds=3)
        await self._tournament("Sample Swiss", Format.SWISS, members[:7], rounds=1)
        await play_league_and_ladder(self._services, members, self._channel_id, self._finish)
        for n in range(3):  # So that this week has results even early on a Monday.
            self._go_to(days_ago=(3 - n) / 1440)
            await self._friendly(members[n], members[n + 3], length=1)
        await answer_puzzles(self._services, members, self._channel_id, self._go_to)

    def _go_to(self, days_ago: float) -> None:
        self._now = self._today - days_ago * DAY

    async def _finish(self, stored: StoredMatch) -> StoredMatch:
        """One transaction for the whole match, where live play has one for each turn."""
        care = [self._care[player.user_id] for player in stored.players]
        stored = await self._services.turns.submit(stored.id, None, None, PlayOut(care, self._rng))
        shown = boards.BoardRecord(self._channel_id, None, stored.revision, stored.news_count)
        await self._services.turns.unseen(
            view_of(stored), lambda tx: boards.put(tx, stored.id, shown)
        )
        return stored

    async def _friendly(self, first: Person, second: Person, length: int) -> StoredMatch:
        cup = Cup(self._rng.randbytes(SECRET_BYTES), self._rng.getrandbits(60))
        async with self._services.db.transaction() as tx:
            seated = await players.enrol(tx, first), await players.enrol(tx, second)
            stored = await self._services.turns.start(
                tx, seated, Terms(Rules(length)), cup, first.guild_id, self._channel_id
            )
        return await self._finish(stored)

    async def _friendlies(self, count: int, first_day: float, last_day: float) -> None:
        """Each has one of the regulars in it, and every third has Ann."""
        for number in range(count):
            self._go_to(first_day + (last_day - first_day) * number / count)
            first = self._members[self._rng.randrange(1, REGULARS) if number % 3 else 0]
            others = self._members[: REGULARS + 4]
            second = self._rng.choice([other for other in others if other != first])
            await self._friendly(first, second, self._rng.choice((1, 1, 1, 3)))

    async def _tournament(
        self,
        name: str,
        format: Format,
        entrants: Sequence[Person],
        *,
        rounds: int,
        length: int = 1,
    ) -> None:
        terms, plan = Terms(Rules(length)), TournamentPlan()
        made = await self._services.tournaments.create(
            self._organiser, name, terms, plan, self._channel_id, format, is_manager=True
        )

        async def finish(stored: StoredMatch) -> StoredMatch:
            self._now += HOUR
            return await self._finish(stored)

        await play_tournament(self._services, made, entrants, rounds, finish, self._rng)
