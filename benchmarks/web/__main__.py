"""Measures the page's size and speed, and exits 1 if a target is missed. Linux only.

Barpoint and a bare relay take turns under the same players, so that both meet the same noise.
"""

import argparse
import asyncio
import gc
import json
import math
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles

from benchmarks.load.__main__ import READY_SECONDS, SETTINGS, missed, report
from benchmarks.load.crowd import Crowd, Pair, seat
from benchmarks.load.usage import cpu_seconds, megabytes
from benchmarks.web import players
from benchmarks.web.players import Seat
from benchmarks.web.size import MOST_KB, page_kilobytes
from bot.web.match.tables import RELOAD_SECONDS
from tests.support.loopback import Loopback, launch, link_in
from tests.support.loopback.process import BARPOINT
from tests.support.web import Browser, page_on

MOST_SECONDS = 0.05
MOST_TIMES_RELAY = 3
MOST_SLOWING = 1.5
ON_PAGE_FOR_EACH_IN_DISCORD = 20
SPAWN = multiprocessing.get_context("spawn")

Tables = list[tuple[Seat, Seat]]


def p95(seconds: list[float]) -> float:
    return quantiles(seconds, n=20, method="inclusive")[-1]


def spread(seconds: list[float]) -> str:
    middle, high, worst = (1000 * figure(seconds) for figure in (median, p95, max))
    return f"median {middle:.1f} ms, 95th percentile {high:.1f} ms, worst {worst:.0f} ms"


async def until_quiet(discord: Loopback) -> None:
    """Opening a tab changes its match's board in the channel, and so does closing one."""
    await asyncio.sleep(RELOAD_SECONDS)
    while True:
        calls = discord.calls.total()
        await asyncio.sleep(1)
        if discord.calls.total() == calls:
            return


@dataclass
class Server:
    """Totals over its spells under the players."""

    discord: Loopback
    every: float
    rounds: int
    seconds: list[float] = field(default_factory=list)
    cpu: float = 0

    async def add_spell(
        self, tables: Tables, pid: int, meanwhile: Callable[[], Awaitable[None]]
    ) -> list[str]:
        """Returns two of the views that it sent."""
        with SPAWN.Manager() as manager, ProcessPoolExecutor(1, SPAWN) as pool:
            go = manager.Barrier(2)
            playing = pool.submit(players.play, tables, self.every, self.rounds, go)
            try:
                await asyncio.to_thread(go.wait)  # Everyone has sat down.
                await until_quiet(self.discord)
                await asyncio.to_thread(go.wait)
                cpu = cpu_seconds(pid)
                await meanwhile()
                await asyncio.to_thread(go.wait)  # Everyone has moved.
                self.cpu += cpu_seconds(pid) - cpu
            finally:
                timings = await asyncio.wrap_future(playing)
        self.seconds += timings.seconds
        await until_quiet(self.discord)
        return timings.views

    def __str__(self) -> str:
        moves = len(self.seconds)
        return (
            f"{moves} moves, {spread(self.seconds)}; {self.cpu / moves * 1000:.2f} ms of CPU each"
        )


async def sign_in(crowd: Crowd, pairs: list[Pair], url: str) -> Tables:
    tables = []

    async def open_board(pair: Pair, user: int) -> Seat:
        answer = await crowd.discord.click(user, pair.board, "Open board")
        browser = await Browser(url).follow(link_in(answer.message))
        cookie = "; ".join(f"{each.key}={each.value}" for each in browser.http.cookie_jar)
        await browser.close()
        return Seat(f"{browser.prefix}socket", {"Origin": url, "Cookie": cookie}, browser.route)

    async def both(pair: Pair) -> None:
        tables.append(
            (await open_board(pair, pair.users[0]), await open_board(pair, pair.users[1]))
        )

    await crowd.each(pairs, both)
    return tables


@asynccontextmanager
async def relay(folder: Path, views: list[str], matches: int) -> AsyncIterator[tuple[Tables, int]]:
    await asyncio.to_thread((folder / "views.json").write_text, json.dumps(views))
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "benchmarks.web.relay", folder / "relay.db", folder / "views.json"),
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        assert process.stdout
        port = int(await process.stdout.readline())
        seats = (Seat(f"http://127.0.0.1:{port}/{match}", {}, "") for match in range(matches))
        yield [(each, each) for each in seats], process.pid
    finally:
        process.kill()
        await process.wait()


async def measure(
    folder: Path, matches: int, every: float, rounds: int, spells: int, target: str
) -> None:
    async with Loopback(lean=True) as discord:
        pairs, url = (
            seat(discord, matches + math.ceil(matches / ON_PAGE_FOR_EACH_IN_DISCORD)),
            page_on()["web_url"],
        )
        on_page, in_discord = pairs[:matches], pairs[matches:]
        crowd = Crowd(discord, folder / "web.db")
        bot = await launch(
            discord, crowd.database, target, env=SETTINGS | {"BARPOINT_WEB_URL": url}
        )
        await asyncio.sleep(READY_SECONDS)
        await crowd.each(pairs, crowd.start)
        await crowd.each(in_discord, crowd.typed_turn)  # The first board of all is slow to draw.
        tables = await sign_in(crowd, on_page, url)
        gc.freeze()

        async def type_turns(seconds: list[float]) -> None:
            async def timed(pair: Pair) -> None:
                pair.play, began = crowd.choose(pair), time.perf_counter()
                await crowd.typed_turn(pair)
                seconds.append(time.perf_counter() - began)

            await crowd.paced(in_discord, timed, every, rounds)

        ours, peer = Server(discord, every, rounds), Server(discord, every, rounds)
        calm: list[float] = []
        busy: list[float] = []
        for _ in range(spells):
            cpu = cpu_seconds(bot.pid)
            await type_turns(calm)
            ours.cpu -= cpu_seconds(bot.pid) - cpu  # What as many turns will cost in the spell.
            views = await ours.add_spell(tables, bot.pid, lambda: type_turns(busy))
            async with relay(folder, views, matches) as (bare_tables, pid):
                await peer.add_spell(bare_tables, pid, lambda: asyncio.sleep(0))

        load = f"{matches} matches on {2 * matches} sockets, a move in each every {every:g} s"
        report(f"{load}\n  Barpoint: {ours}", p95(ours.seconds) < MOST_SECONDS)
        report(f"  bare relay: {peer}")
        ratio = p95(ours.seconds) / p95(peer.seconds)
        report(f"  95th percentile: {ratio:.2f} times the relay's", ratio <= MOST_TIMES_RELAY)
        slowing = median(busy) / median(calm)
        report(
            f"A typed turn in Discord takes {slowing:.2f} times as long", slowing <= MOST_SLOWING
        )
        report(f"  alone: {len(calm)} turns, {spread(calm)}\n  meanwhile: {spread(busy)}")
        report(f"Peak memory: {megabytes(bot.pid, 'VmHWM'):.0f} MB")
        errors = bot.output.count("ERROR") + len(discord.violations)
        report(f"Errors logged, and requests that Discord would refuse: {errors}", not errors)
        await bot.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500)
    parser.add_argument("--every", type=float, default=5, help="seconds between a match's moves")
    parser.add_argument("--rounds", type=int, default=5, help="moves of each match in a spell")
    parser.add_argument("--spells", type=int, default=2, help="for each server")
    parser.add_argument("--target", default=BARPOINT, help="MODULE:FUNCTION, such as a profiler")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    size = page_kilobytes()
    report(f"The page, compressed, with the longest catalog's words: {size:.0f} KB", size < MOST_KB)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), **vars(options)))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
