"""Whether the largest import, and its undoing, hold up the turns of another server."""

import asyncio
import sys
import tempfile
import time
from collections.abc import Coroutine
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from benchmarks.club import CLUB, MEDIAN_TURN_LIMIT, NOW, WORST_TURN_LIMIT, Club, person
from bot.settings import Settings
from bot.standings.importing.table import MAX_ROWS
from bot.wiring import Services

PLAYERS = 500


def largest_file() -> bytes:
    """Every date differs and is in a spreadsheet's spelling, which is the slowest to read."""
    rng, lines = Random(1), ["Date;Winner;Loser;Score"]
    for number in range(MAX_ROWS):
        winner, loser = rng.sample(range(PLAYERS), 2)
        at = datetime.fromtimestamp(NOW - 3600 * (number + 1), UTC)
        lines.append(f"{at:%d.%m.%Y %H:%M};@p{winner};@p{loser};7-{rng.randrange(7)}")
    return "\n".join(lines).encode()


async def check(club: Club, name: str, work: Coroutine[Any, Any, Any]) -> bool:
    start, task = time.perf_counter(), asyncio.create_task(work)
    busy = await club.turns(lambda _: not task.done())
    await task
    seconds = time.perf_counter() - start
    idle = await club.turns(lambda done: done < 200)
    figures = (
        f"{median(each) * 1000:.0f} ms, worst {max(each) * 1000:.0f}" for each in (busy, idle)
    )
    holds = (
        median(busy) - median(idle) <= MEDIAN_TURN_LIMIT
        and max(busy) - max(idle) <= WORST_TURN_LIMIT
    )
    text = "{}: {:.1f} s. A turn meanwhile: median {}. When idle: median {}."
    print(text.format(name, seconds, *figures), "" if holds else "FAILS", flush=True)
    return holds


async def measure(folder: Path) -> bool:
    club = Club(Services(Settings(database=folder / "club.db"), lambda: NOW), PLAYERS)
    imports = club.services.imports
    await club.services.open()
    try:
        return all(
            [
                await check(club, "preview", imports.preview(CLUB, largest_file(), None, False)),
                await check(club, "import", imports.confirm(1, person(0))),
                await check(club, "undo", imports.undo(1, person(0))),
            ]
        )
    finally:
        await club.services.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return not asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    sys.exit(main())
