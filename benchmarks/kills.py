"""Kills the real bot again and again, and after each restart checks that nothing was lost."""

import argparse
import asyncio
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from tests.faults.kills import AT_RANDOM, MOMENTS, STARTING, kill_in_migration, kill_in_play
from tests.faults.witness import Broken
from tests.support.released import FORMATS

KILLS_PER_DATABASE = 15
MIGRATION_SHARE = 0.1
IN_PLAY = [*MOMENTS, *[AT_RANDOM] * 10, *[STARTING] * 2]
KILLS = {*IN_PLAY, "in a migration"}

Run = Callable[[], Awaitable[Counter[str]]]


def plan(folder: Path, kills: int, seed: int, *, shows_first: bool) -> dict[str, Run]:
    """The seed fixes the moments and the players' choices. Dice and timing differ each time."""
    rng, migrations = random.Random(seed), 0 if shows_first else int(kills * MIGRATION_SHARE)
    moments = list(islice(cycle(rng.sample(IN_PLAY, len(IN_PLAY))), kills - migrations))
    rng.shuffle(moments)
    runs: dict[str, Run] = {}
    for start in range(0, len(moments), KILLS_PER_DATABASE):
        name, some = f"play-{len(runs)}", moments[start : start + KILLS_PER_DATABASE]
        runs[name] = partial(
            kill_in_play, folder / name, rng.getrandbits(32), some, shows_first=shows_first
        )
    for version in islice(cycle(FORMATS), migrations):
        name = f"format{version}-{len(runs)}"
        runs[name] = partial(kill_in_migration, folder / name, rng.getrandbits(32), version)
    return runs


async def carry_out(runs: dict[str, Run], at_once: int) -> tuple[Counter[str], int]:
    totals: Counter[str] = Counter()
    room = asyncio.Semaphore(at_once)

    async def fails(name: str, run: Run) -> bool:
        async with room:
            try:
                totals.update(await run())
            except (Broken, TimeoutError):
                print(f"{name}: BROKEN: {traceback.format_exc()}", flush=True)
                return True
            print(f"{name}: held", flush=True)
            return False

    return totals, sum(await asyncio.gather(*(fails(*run) for run in runs.items())))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="at least this many")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at-once", type=int, default=4, help="bots that run side by side")
    parser.add_argument(
        "--show-first", action="store_true", help="swap saving and showing: the run should fail"
    )
    options = parser.parse_args()
    if min(options.kills, options.at_once) < 1:
        parser.error("--kills and --at-once must be at least 1")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        runs = plan(Path(folder), options.kills, options.seed, shows_first=options.show_first)
        totals, broken = asyncio.run(carry_out(runs, options.at_once))
    for name in sorted(totals, key=lambda name: (name not in KILLS, name)):
        print(f"{totals[name]:7,}  {'killed ' if name in KILLS else ''}{name}")
    kills, seconds = sum(totals[name] for name in KILLS), time.monotonic() - began
    print(f"{kills} kills held; {broken} of {len(runs)} databases broke; {seconds:.0f} s")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())
