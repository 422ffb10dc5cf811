"""Times a club's pages and its recount at two sizes, and play elsewhere during the recount.

The clubs' rows are synthetic. Every player is active, which is the most that a ranking can hold.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from bot.chat.post import Post
from bot.core.person import Person
from bot.matches.intents import Act, TypedMove
from bot.matches.store import matches
from bot.matches.store.boards import BoardRecord
from bot.matches.values import StoredMatch
from bot.members.store import players
from bot.settings import Settings
from bot.standings.standings import Period
from bot.standings.store import results, standings
from bot.standings.store.standings import By
from bot.standings.ui.leaderboard import leaderboard_post
from bot.standings.ui.profile import profile_post
from bot.standings.values import ALL_TIME, Result, Tallies, count, month_and_week
from bot.wiring import Services
from engine import legal_plays
from engine.play.actions import Action, Kind
from engine.play.clock import DAY
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.rules import Rules
from engine.play.terms import Terms

PLAYERS, RESULTS_EACH, GROWTH = 1_000, 10, 10
CLUB, ELSEWHERE = 1, 2
NOW = 1_790_500_000.0  # Late in a month, so that all the results fall within it.
SPAN = 20 * DAY
LAST = 10**9

PAGE_LIMIT = 2
RECOUNT_LIMIT = 1.5 * GROWTH
MEDIAN_TURN_LIMIT, WORST_TURN_LIMIT = 0.05, 0.25
"""Seconds that a recount may add to a turn."""


def person(number: int, guild_id: int = CLUB) -> Person:
    return Person(guild_id, number + 1, f"Player {number:05}", f"player{number:05}")


async def new_match(services: Services, guild_id: int, salt: int) -> StoredMatch:
    async with services.db.transaction() as tx:
        first, second = [await players.enrol(tx, person(n, guild_id)) for n in (0, 1)]
        terms, cup = Terms(Rules(length=1)), Cup(bytes(SECRET_BYTES), salt)
        return await services.turns.start(tx, (first, second), terms, cup, guild_id, guild_id)


@dataclass
class Club:
    services: Services
    size: int

    async def fill(self) -> None:
        rng, total = Random(1), self.size * RESULTS_EACH
        async with self.services.db.transaction() as tx:
            members = [await players.enrol(tx, person(n)) for n in range(self.size)]
            ids, terms = [member.id for member in members], Terms(Rules(length=1))
            # Every result has a copy of this match, since only a finished one can be voided.
            won, seated = Action(0, Kind.REPORT, value=0), (members[0], members[1])
            model = await matches.add_reported(tx, CLUB, seated, terms, won, NOW, BoardRecord(0))
            names = [row["name"] for row in await tx.all("PRAGMA table_info(matches)")]
            columns = ", ".join(name for name in names if name != "id")
            copy = f"INSERT INTO matches ({columns}) SELECT {columns} FROM matches WHERE id = ?"
            await tx.many(copy, [(model.id,)] * (total - 1))
            tallies: Tallies = {}
            rows = []
            for number in range(total):
                seat = number % self.size
                pair = [ids[seat], ids[(seat + rng.randrange(1, self.size)) % self.size]]
                rng.shuffle(pair)
                length, at = rng.choice((1, 3, 5, 7)), NOW - SPAN * (1 - number / total)
                result = Result(
                    0, model.id + number, pair[0], pair[1], length, length, at
                )._replace(
                    winner_pr=rng.uniform(2, 20),
                    winner_decisions=40,
                    loser_pr=rng.uniform(2, 20),
                    loser_decisions=40,
                )
                current = set(month_and_week(at)) & set(month_and_week(NOW))
                rows.append(count(tallies, result, [ALL_TIME, *current]))
            await results.add(tx, CLUB, rows)
            await standings.put(tx, CLUB, list(tallies.items()))
        await self.services.db.flush_log()

    async def leaderboard(self, by: By, period: Period, number: int, caller: Person) -> Post:
        board = await self.services.standings.leaderboard(caller, by, period, number)
        return leaderboard_post(board, await self.services.people.preferences(caller.user_id))

    async def profile(self, caller: Person) -> Post:
        found = await self.services.standings.profile(person(caller.user_id), caller)
        look = await self.services.people.preferences(caller.user_id)
        return profile_post(found, caller.name, look)

    async def void(self, match_id: int) -> float:
        start = time.perf_counter()
        await self.services.corrections.void(match_id, person(0))
        return time.perf_counter() - start

    async def turns(self, go_on: Callable[[int], bool]) -> list[float]:
        """The seconds to load, play and save each turn of the same matches in another server."""
        turns, rng = self.services.turns, Random(2)
        times: list[float] = []
        stored = await new_match(self.services, ELSEWHERE, 0)
        while go_on(len(times)):
            if stored.match.outcome:
                stored = await new_match(self.services, ELSEWHERE, len(times))
            game, mover = stored.match.game, person(stored.match.turn, ELSEWHERE)
            play = game.dice and str(rng.choice(legal_plays(game.position, game.dice)))
            # Timed from when it is due, so that waiting for a busy event loop counts.
            due = time.perf_counter() + 0.01
            await asyncio.sleep(0.01)
            intent = TypedMove(play) if play else Act(Kind.ROLL)
            stored = await turns.submit(stored.id, mover, stored.revision, intent)
            times.append(time.perf_counter() - due)
        return times


Ask = Callable[..., Awaitable[Post]]


async def page_times(clubs: list[Club], ask: Ask, drawn: bool) -> list[float]:
    """Each club's median. The clubs take turns, so that a busy machine slows both alike."""
    times: list[list[float]] = [[] for _ in clubs]
    for caller in range(15 if drawn else 101):
        for club, taken in zip(clubs, times, strict=True):
            start = time.perf_counter()
            post = await ask(club, caller=person(caller))
            assert post.picture is not None
            if drawn:
                await asyncio.to_thread(post.picture.draw)
            taken.append(time.perf_counter() - start)
    return [median(taken) for taken in times]


def report(what: str, small: float, large: float, limit: float) -> bool:
    holds = large <= limit * small
    figures = f"{small * 1000:8.2f} {large * 1000:8.2f} ms  x{large / small:.2f}"
    print(f"{what:48} {figures}{'' if holds else f'  FAILS x{limit:g}'}", flush=True)
    return holds


async def check_pages(clubs: list[Club]) -> bool:
    asks: dict[str, Ask] = {"profile": Club.profile}
    rankings = [(by, Period.ALL) for by in (By.RATING, By.WINS, By.WIN_RATE, By.PR)]
    for by, period in [*rankings, (By.POINTS, Period.MONTH)]:
        for name, number in (("first", 0), ("last", LAST)):
            ask: Ask = partial(Club.leaderboard, by=by, period=period, number=number)
            asks[f"{by}, {period}, {name} page"] = ask
    held = []
    for drawn in (True, False):
        for name, ask in asks.items():
            small, large = await page_times(clubs, ask, drawn)
            held.append(report(name + ("" if drawn else ", no picture"), small, large, PAGE_LIMIT))
    return all(held)


async def check_recount(clubs: list[Club]) -> bool:
    rounds = [[await club.void(first) for club in clubs] for first in (1, 2, 3)]
    small, large = map(median, zip(*rounds, strict=True))
    in_step = report("recount after voiding the first result", small, large, RECOUNT_LIMIT)
    recount = asyncio.create_task(clubs[1].void(4))
    busy = await clubs[1].turns(lambda _: not recount.done())
    await recount
    idle = await clubs[1].turns(lambda done: done < len(busy))
    for name, times in (("when idle", idle), ("during the large recount", busy)):
        figures = f"median {median(times) * 1000:.1f} ms, worst {max(times) * 1000:.1f} ms"
        print(f"{len(times)} turns in another server {name}: {figures}")
    goes_on = (
        median(busy) - median(idle) <= MEDIAN_TURN_LIMIT
        and max(busy) - max(idle) <= WORST_TURN_LIMIT
    )
    if not goes_on:
        print("FAILS: the recount holds up play")
    return in_step and goes_on


async def measure(folder: Path) -> bool:
    clubs = [
        Club(Services(Settings(database=folder / f"{size}.db"), lambda: NOW), size)
        for size in (PLAYERS, PLAYERS * GROWTH)
    ]
    try:
        for club in clubs:
            await club.services.open()
            await club.fill()
        print(f"{f'players, with {RESULTS_EACH} times the results':48}", end=" ")
        print(*(f"{club.size:8,}" for club in clubs))
        return all([await check_pages(clubs), await check_recount(clubs)])
    finally:
        for club in clubs:
            await club.services.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return not asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
