"""Times turns in another server while a 256-player Swiss has its rounds paired and opened.

The Swiss's results are made up and stored directly, and nothing is posted to Discord.
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.club import CLUB, NOW, Club, person
from bot.competitions.tournaments.calling import CALLED_AT_ONCE, to_announce
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import CalledPairings, Tournament, TournamentPlan
from bot.competitions.values import Caller
from bot.run import tune_collector
from bot.settings import Settings
from bot.wiring import Services
from engine.club.tournament import Format, PairingResult, swiss
from engine.play.rules import Rules
from engine.play.terms import Terms

PLAYERS = 256
MEDIAN_LIMIT, WORST_LIMIT = 2, 5
"""A turn during pairing, as a multiple of the same figure when idle."""


async def started(services: Services) -> Tournament:
    made = await services.tournaments.create(
        person(0), "Open", Terms(Rules(length=1)), TournamentPlan(), CLUB, Format.SWISS
    )
    for number in range(PLAYERS):
        await services.tournaments.join(made.id, person(number))
    return await Organising(services.tournaments).start(made.id, Caller(person(0), is_manager=True))


async def decide_round(services: Services, tournament: Tournament, rng: Random) -> None:
    waiting = [pairing for pairing in tournament.pairings if not pairing.decision]
    sides = {pairing: rng.randrange(2) for pairing in waiting}
    results = {
        p.number: PairingResult(p.players[side], (1 - side, side)) for p, side in sides.items()
    }
    async with services.db.transaction() as tx:
        await tournaments.decide(tx, tournament.id, results)


async def open_round(services: Services, tournament: Tournament) -> None:
    numbers = [pairing.number for pairing in to_announce(tournament)]
    for at in range(0, len(numbers), CALLED_AT_ONCE):
        seals = dict.fromkeys(numbers[at : at + CALLED_AT_ONCE], "")
        async with services.db.transaction() as tx:
            await services.calling.posted(tx, CalledPairings(tournament.id, CLUB, seals), at)


def report(name: str, times: list[float], idle: list[float]) -> tuple[float, float]:
    ratios = median(times) / median(idle), max(times) / max(idle)
    print(
        f"{len(times):4} turns {name:32} median {median(times) * 1000:5.1f} ms (x{ratios[0]:.1f}), "
        f"worst {max(times) * 1000:5.1f} ms (x{ratios[1]:.1f})"
    )
    return ratios


async def measure(services: Services) -> bool:
    elsewhere, rng, tournament = Club(services, 0), Random(1), await started(services)
    idle, pairing, seconds = [], [], []
    for _ in range(swiss.rounds(tournament.draw) - 1):
        await decide_round(services, tournament, rng)
        start = time.perf_counter()
        task = asyncio.create_task(services.director.advance(tournament.id))
        busy = await elsewhere.turns(lambda _, task=task: not task.done())
        tournament = await task
        seconds.append(time.perf_counter() - start)
        assert len(to_announce(tournament)) == PLAYERS // 2
        pairing += busy
        idle += await elsewhere.turns(lambda done, busy=busy: done < len(busy))
    task = asyncio.create_task(open_round(services, tournament))
    opening = await elsewhere.turns(lambda _: not task.done())
    await task
    print(
        f"{len(seconds)} rounds paired: median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
    )
    report("when idle", idle, idle)
    usual, worst = report("while a round is paired", pairing, idle)
    report("while the last round is opened", opening, idle)
    loaded = "rustworkx" in sys.modules
    print(f"The matching library is {'in' if loaded else 'not in'} the bot's process.")
    if usual > MEDIAN_LIMIT or worst > WORST_LIMIT:
        print(f"FAILS: pairing may cost a turn x{MEDIAN_LIMIT}, and x{WORST_LIMIT} at worst")
        return False
    return not loaded


async def run(folder: Path) -> bool:
    services = Services(Settings(database=folder / "swiss.db"), lambda: NOW)
    try:
        await services.open()
        tune_collector()
        return await measure(services)
    finally:
        await services.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return not asyncio.run(run(Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
