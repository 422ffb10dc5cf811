"""A sample club's past: matches played out by the engine, and stored by the bot's own services."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from bot.competitions.tournaments.authority import Official
from bot.competitions.tournaments.calling import Calling, to_announce
from bot.competitions.tournaments.director import Director
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.tournaments import Tournaments
from bot.competitions.tournaments.values import Stage
from bot.core.person import Person
from bot.demo.competitions import play_league_and_ladder
from bot.demo.puzzles import answer_puzzles
from bot.demo.sparring import PlayOut
from bot.features import build_services
from bot.matches.store.boards import BoardRecord
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.store import players
from bot.settings import Settings
from bot.standings.standings import Standings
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
        self._services = build_services(replace(settings, review_percent=0), lambda: self._now)
        self.to_analyse: asyncio.Queue[StoredMatch] = asyncio.Queue()

    async def write(self) -> None:
        """Tournaments in progress are left with their timer due, for the bot to carry on."""
        await self._services.db.open()
        try:
            await self._play_seasons()
        finally:
            await self._services.close()

    async def _play_seasons(self) -> None:
        standings, members = self._services[Standings], self._members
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
        stored = await self._services[Turns].submit(stored.id, None, None, PlayOut(care, self._rng))
        shown = BoardRecord(self._channel_id, None, stored.revision, stored.news_count)
        await self._services[Turns].shown(stored, shown)
        return stored

    async def _friendly(self, first: Person, second: Person, length: int) -> StoredMatch:
        cup = Cup(self._rng.randbytes(SECRET_BYTES), self._rng.getrandbits(60))
        async with self._services.db.transaction() as tx:
            seated = await players.enrol(tx, first), await players.enrol(tx, second)
            stored = await self._services[Turns].start(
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
        """Play this many rounds, but leave a round-robin's match between Ann and Bob to them."""
        tournaments, director = self._services[Tournaments], self._services[Director]
        made = await tournaments.create(
            self._organiser, True, name, format, Terms(Rules(length)), self._channel_id
        )
        for entrant in entrants:
            await tournaments.join(made.id, entrant)
        await self._services[Organising].start(made.id, Official(self._organiser, is_manager=True))
        while tournament := await director.advance(made.id):
            if tournament.stage is Stage.DECIDED:
                await director.crown(tournament.id)
                await director.rest(await tournaments.get(made.id, self._organiser))
                return
            visitors = {tournament.seed_of(member.user_id) for member in self._members[:2]}
            spared = visitors if format is Format.ROUND_ROBIN else None
            due = [
                p for p in to_announce(tournament) if p.round <= rounds and set(p.seeds) != spared
            ]
            if not due:
                return
            for pairing in due:
                self._now += HOUR
                stored = await self._services[Calling].announced(
                    made.id, pairing, self._rng.getrandbits(60)
                )
                assert stored is not None
                await self._finish(stored)
