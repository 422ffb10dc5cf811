"""Measures each load target, and exits 1 if one is missed. Linux only: it reads /proc."""

import argparse
import asyncio
import gc
import os
import re
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.load.crowd import Crowd, Pair, seat
from tests.support.loopback import Loopback, launch

PACE = 20
SETTINGS = {"BARPOINT_ACTIONS_PER_MINUTE": "180"}
READY_SECONDS = 4  # discord.py waits two seconds for the last server before it is ready.
missed: list[str] = []


def report(text: str, holds: bool = True) -> None:
    print(f"{text}{'' if holds else '  <- MISSED'}", flush=True)
    if not holds:
        missed.append(text)


def megabytes(pid: int, field: str = "VmRSS") -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found is not None
    return int(found[1]) / 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Rate(NamedTuple):
    turns: float
    """A second."""
    cpu: float
    calls: float
    limited_calls: float
    """Those that count towards Discord's 50 a second."""
    taps: float
    picture: int


async def rates(crowd: Crowd, pairs: list[Pair], pid: int, seconds: float) -> dict[str, Rate]:
    found, discord = {}, crowd.discord
    await crowd.flat_out(pairs, crowd.typed_turn, 2)
    for name, turn in (("typed", crowd.typed_turn), ("tapped", crowd.tapped_turn)):
        before, cpu, crowd.taps = Counter(discord.calls), cpu_seconds(pid), 0
        turns, taken = await crowd.flat_out(pairs, turn, seconds)
        await asyncio.sleep(0.5)
        calls = discord.calls - before
        found[name] = Rate(
            turns / taken,
            (cpu_seconds(pid) - cpu) / turns,
            calls.total() / turns,
            sum(count for route, count in calls.items() if "{token}" not in route) / turns,
            crowd.taps / turns,
            discord.rest.uploaded_bytes // discord.rest.uploads,
        )
    return found


async def bare_rates(folder: Path, matches: int, like: Rate, seconds: float) -> dict[str, Rate]:
    async with Loopback(lean=True) as discord:
        pairs, crowd = seat(discord, matches), Crowd(discord, None)
        shape = {"BARE_BYTES": str(like.picture), "BARE_TAPS": str(like.taps)}
        bot = await launch(discord, folder / "none", "benchmarks.load.bare_bot:main", env=shape)
        await asyncio.sleep(READY_SECONDS)
        await crowd.each(pairs, crowd.start)
        return await rates(crowd, pairs, bot.pid, seconds)


def latencies(crowd: Crowd) -> tuple[str, bool, float]:
    """A summary of the answers since the last one, whether none was late, and their median."""
    answers, crowd.answers = crowd.answers, []
    times = sorted(latency for latency, _ in answers if latency is not None)
    deferred = sum(str(kind).startswith("deferred") for _, kind in answers)
    text = (
        f"{len(answers)} interactions, {len(answers) - len(times)} late, {deferred} deferred, "
        f"{crowd.turned_away} turned away; median {median(times) * 1000:.0f} ms, 99th percentile "
        f"{times[len(times) * 99 // 100] * 1000:.0f} ms, worst {times[-1] * 1000:.0f} ms"
    )
    crowd.turned_away = 0
    return text, len(times) == len(answers), median(times)


async def flood(discord: Loopback, pair: Pair, per_second: int, seconds: int) -> int:
    """How many of one user's commands were refused as too fast."""
    sent = []
    for _ in range(per_second * seconds):
        sent.append(asyncio.create_task(discord.slash(pair.users[0], pair.channel, "help")))
        await asyncio.sleep(1 / per_second)
    answers = await asyncio.gather(*sent)
    return sum(bool(answer.message and "Too fast" in answer.message.content) for answer in answers)


async def under_pressure(crowd: Crowd, pairs: list[Pair], spare: list[Pair], rounds: int) -> None:
    latencies(crowd)
    await crowd.paced(pairs, PACE, 1)
    text, in_time, calm = latencies(crowd)
    report(f"A tapped turn per match every {PACE} s: {text}", in_time)

    _, refused = await asyncio.gather(
        crowd.paced(pairs, PACE, 1), flood(crowd.discord, spare[0], 50, PACE)
    )
    text, in_time, flooded = latencies(crowd)
    holds = in_time and refused > 0 and flooded < calm + 0.05
    report(f"  while one user sends {50 * PACE} commands, {refused} of them limited: {text}", holds)

    analysed: list[int] = []
    coach = Crowd(crowd.discord, crowd.database)
    analysing = [asyncio.create_task(coach.keep_analysing(pair, analysed)) for pair in spare[1:]]
    await crowd.paced(pairs, PACE, rounds)
    for task in analysing:
        task.cancel()
    text, in_time, _ = latencies(crowd)
    report(f"  while {len(analysed)} matches are analysed: {text}", in_time and bool(analysed))

    await asyncio.gather(*map(crowd.typed_turn, pairs))
    text, in_time, _ = latencies(crowd)
    report(f"A move in every match at the same instant: {text}", in_time)


def copy_finished(database: Path, total: int) -> None:
    """Fill the database to `total` stored matches, with finished copies of a real one."""
    with closing(sqlite3.connect(database)) as db, db:
        columns = ", ".join(
            row[1] for row in db.execute("PRAGMA table_info(matches)") if row[1] != "id"
        )
        count, last = db.execute("SELECT count(*), max(id) FROM matches").fetchone()
        (model,) = db.execute("SELECT id FROM matches WHERE over ORDER BY logged DESC").fetchone()
        copy = f"INSERT INTO matches ({columns}) SELECT {columns} FROM matches WHERE id = ?"
        db.executemany(copy, [[model]] * (total - count))
        db.execute(
            """INSERT INTO actions SELECT m.id, number, action FROM matches m, actions
               WHERE m.id > ? AND match = ?""",
            (last, model),
        )
        # Spread over everyone, so that each player's own history grows too.
        db.execute(
            """UPDATE matches SET (guild_id, player0, player1, channel_id) = (
                   SELECT guild_id, player0, player1, channel_id FROM matches live
                   WHERE live.id = 1 + matches.id % ?1) WHERE id > ?2""",
            (min(count, 1000), last),
        )


async def start_and_turn(crowd: Crowd, pairs: list[Pair]) -> tuple[float, float]:
    """The best start-up of three, to the first answer, and the median turn with nothing else on."""
    assert crowd.database is not None
    starts, turns = [], []
    for _ in range(3):
        began = time.perf_counter()
        bot = await launch(crowd.discord, crowd.database, env=SETTINGS)
        await crowd.typed_turn(pairs[0])
        starts.append(time.perf_counter() - began)
        await asyncio.sleep(READY_SECONDS)
        for pair in pairs[:200]:
            began = time.perf_counter()
            await crowd.typed_turn(pair)
            turns.append(time.perf_counter() - began)
        await bot.stop()
    return min(starts), median(turns)


async def measure(folder: Path, matches: int, seconds: float, soak: int, quick: bool) -> None:
    async with Loopback(lean=True) as discord:
        *pairs, a, b, c, d = seat(discord, matches + 4)
        crowd = Crowd(discord, folder / "load.db")
        bot = await launch(discord, crowd.database, env=SETTINGS)
        await asyncio.sleep(READY_SECONDS)
        await crowd.each(pairs, crowd.start)
        gc.freeze()  # The simulated servers are not garbage, and scanning them would stall answers.
        ours = await rates(crowd, pairs, bot.pid, seconds)
        peer = await bare_rates(folder, matches, ours["tapped"], seconds)
        for name, rate in ours.items():
            ratio = rate.turns / peer[name].turns
            report(
                f"{name} turns a second in {matches} matches: {rate.turns:.0f}, bare discord.py "
                f"{peer[name].turns:.0f}, ratio {ratio:.2f}; CPU a turn {rate.cpu * 1000:.1f} ms "
                f"against {peer[name].cpu * 1000:.1f}; calls a turn {rate.calls:.2f} against "
                f"{peer[name].calls:.2f}, {rate.limited_calls:.2f} of them globally limited",
                ratio >= 0.5,
            )
        if quick:
            return
        await under_pressure(crowd, pairs, [a, b, c, d], rounds=3)

        sizes, turns = [], 0
        for _ in range(6):
            turns += (await crowd.flat_out(pairs, crowd.tapped_turn, soak / 6))[0]
            sizes.append(megabytes(bot.pid))
        peak = megabytes(bot.pid, "VmHWM")
        trace = ", ".join(f"{size:.0f}" for size in sizes)
        holds = peak < 200 and sizes[-1] < sizes[1] * 1.03
        report(f"Resident MB over {turns} more turns: {trace}; peak {peak:.0f}", holds)
        report(
            f"Requests that Discord would refuse: {len(discord.violations)}", not discord.violations
        )
        await bot.stop()

        timings = []
        for stored in (10 * matches, 100 * matches):
            copy_finished(folder / "load.db", stored)
            timings.append(await start_and_turn(crowd, pairs))
        for name, small, large in zip(("Start-up", "A turn"), *timings, strict=True):
            text = f"{small * 1000:.1f} ms with {10 * matches} stored matches"
            report(
                f"{name}: {text}; {large / small:.2f} times that with ten times as many",
                large <= 1.5 * small,
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=20, help="for each throughput figure")
    parser.add_argument("--soak", type=int, default=180, help="seconds of watching memory")
    parser.add_argument("--quick", action="store_true", help="throughput only")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), **vars(options)))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
