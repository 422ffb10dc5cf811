"""Measures each load target, and exits 1 if one is missed. Linux only: it reads /proc.

A turn's CPU time is compared with a bare discord.py bot's. After each of Barpoint's rounds that
replays the same boards by the same calls, and the run fails if it makes more than Barpoint did.
"""

import argparse
import asyncio
import gc
import json
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from benchmarks.load.crowd import Crowd, Pair, seat
from benchmarks.load.usage import cpu_seconds, megabytes
from tests.support.loopback import Loopback, launch

MOST_CPU = 3.5  # For a typed turn, in times the bare bot's.
MOST_MEGABYTES = 180
PACE = 20
BURST = 450  # Three times the bot's limit on other requests, which does not hold for moves.
SETTINGS = {"BARPOINT_ACTIONS_PER_MINUTE": "180"}
READY_SECONDS = 4  # discord.py waits two seconds for the last server before it is ready.
missed: list[str] = []


def report(text: str, holds: bool = True) -> None:
    print(f"{text}{'' if holds else '  <- MISSED'}", flush=True)
    if not holds:
        missed.append(text)


@dataclass
class Rate:
    """Totals over rounds of one turn in every match, played as fast as they are answered."""

    turns: int = 0
    seconds: float = 0
    cpu: float = 0
    calls: Counter[str] = field(default_factory=Counter)

    async def add_round(self, crowd: Crowd, pairs: list[Pair], pid: int, typed: bool) -> None:
        for pair in pairs if typed else ():
            pair.play = crowd.choose(pair)  # Thinking is not timed.
        calls, cpu = Counter(crowd.discord.calls), cpu_seconds(pid)
        began = time.perf_counter()
        await crowd.each(pairs, crowd.typed_turn if typed else crowd.tapped_turn)
        self.seconds += time.perf_counter() - began
        await asyncio.sleep(0.3)
        self.turns += len(pairs)
        self.cpu += cpu_seconds(pid) - cpu
        self.calls += crowd.discord.calls - calls

    def __str__(self) -> str:
        limited = sum(count for route, count in self.calls.items() if "{token}" not in route)
        cpu, calls = self.cpu / self.turns * 1000, self.calls.total() / self.turns
        return (
            f"{self.turns / self.seconds:.0f} a second, {cpu:.1f} ms of CPU and {calls:.2f} calls "
            f"each, of which {limited / self.turns:.2f} count towards Discord's global limit"
        )


async def hand_over(
    file: Path, ours: Crowd, pairs: list[Pair], bare: Crowd, to: list[Pair]
) -> None:
    """Give the bare bot the boards of each match's latest turn."""
    rest = ours.discord.rest
    boards = [(twin.channel, pair.seen) for pair, twin in zip(pairs, to, strict=True)]
    await asyncio.to_thread(
        file.write_text, json.dumps([rest.uploaded_bytes // rest.uploads, boards])
    )
    assert (await bare.discord.slash(to[0].users[0], to[0].channel, "load")).kind


async def throughput(folder: Path, crowd: Crowd, pairs: list[Pair], pid: int, rounds: int) -> None:
    """The two bots take rounds in turn, so that both meet the same noise from the machine."""
    await crowd.each(pairs, crowd.tapped_turn)  # An opening roll is never a double, so not typical.
    await crowd.each(pairs, crowd.typed_turn)
    async with Loopback(lean=True) as discord:
        bare_pairs, bare_crowd = seat(discord, len(pairs)), Crowd(discord, None)
        file = folder / "boards.json"
        env = {"BARE_BOARDS": str(file)}
        bare = await launch(discord, folder / "none", "benchmarks.load.bare_bot:main", env=env)
        await asyncio.sleep(READY_SECONDS)
        await hand_over(file, crowd, pairs, bare_crowd, bare_pairs)
        await bare_crowd.each(bare_pairs, bare_crowd.typed_turn)
        gc.freeze()  # The simulated servers are not garbage, and scanning them would stall answers.
        for typed in (True, False):
            ours, peer = Rate(), Rate()
            for _ in range(rounds):
                await ours.add_round(crowd, pairs, pid, typed)
                await hand_over(file, crowd, pairs, bare_crowd, bare_pairs)
                await peer.add_round(bare_crowd, bare_pairs, bare.pid, typed)
            ratio = ours.cpu / peer.cpu
            text = f"A {'typed' if typed else 'tapped'} turn: {ratio:.2f} times the bare bot's CPU"
            report(text, ratio <= MOST_CPU or not typed)
            report(f"  Barpoint: {ours}\n  bare discord.py: {peer}")
            if peer.calls.total() > ours.calls.total() or peer.calls.keys() - ours.calls.keys():
                report(f"  The bare bot made more calls: {dict(peer.calls - ours.calls)}", False)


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
    calm = {}
    for name, turn in (("tapped", crowd.tapped_turn), ("typed", crowd.typed_turn)):
        await crowd.paced(pairs, turn, PACE, 1)
        text, in_time, calm[name] = latencies(crowd)
        report(f"A {name} turn per match every {PACE} s: {text}", in_time)

    # Typed turns leave the bot room to spare, so that any slowing shows.
    _, refused = await asyncio.gather(
        crowd.paced(pairs, crowd.typed_turn, PACE, 1), flood(crowd.discord, spare[0], 50, PACE)
    )
    text, in_time, flooded = latencies(crowd)
    holds = in_time and refused > 0 and flooded < calm["typed"] + 0.05
    report(f"  while one user sends {50 * PACE} commands, {refused} of them limited: {text}", holds)

    analysed: list[int] = []
    coach = Crowd(crowd.discord, crowd.database)
    analysing = [asyncio.create_task(coach.keep_analysing(pair, analysed)) for pair in spare[1:]]
    for name, turn in (("Typed", crowd.typed_turn), ("Tapped", crowd.tapped_turn)):
        analysed.clear()
        await crowd.paced(pairs, turn, PACE, rounds)
        text, in_time, _ = latencies(crowd)
        busy = f"{name}, while {len(analysed)} matches are analysed: {text}"
        report(busy, in_time and bool(analysed))
    for task in analysing:
        if not task.cancel():
            task.result()  # It stopped early, so the engine was not kept busy.

    await asyncio.sleep(PACE / 2)  # The analyses in progress end.
    burst = pairs[:BURST]
    await asyncio.gather(*map(crowd.typed_turn, burst))
    text, in_time, _ = latencies(crowd)
    report(f"A move in {len(burst)} matches at the same instant: {text}", in_time)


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


async def measure(folder: Path, matches: int, rounds: int, soak: int, quick: bool) -> None:
    async with Loopback(lean=True) as discord:
        *pairs, a, b, c, d = seat(discord, matches + 4)
        crowd = Crowd(discord, folder / "load.db")
        # Most hosts have this file, and reading it takes memory.
        await asyncio.to_thread((folder / ".env").write_text, "BARPOINT_SHARDS=1\n")
        bot = await launch(discord, crowd.database, env=SETTINGS)
        await asyncio.sleep(READY_SECONDS)
        await crowd.each(pairs, crowd.start)
        await throughput(folder, crowd, pairs, bot.pid, rounds)
        if quick:
            return
        await under_pressure(crowd, pairs, [a, b, c, d], rounds=2)

        sizes = []
        for _ in range(soak):
            await crowd.each(pairs, crowd.tapped_turn)
            sizes.append(megabytes(bot.pid))
        peak = megabytes(bot.pid, "VmHWM")
        trace = ", ".join(f"{size:.0f}" for size in sizes)
        holds = peak < MOST_MEGABYTES and sizes[-1] < sizes[1] * 1.03
        report(f"Resident MB over {soak * matches} more turns: {trace}; peak {peak:.0f}", holds)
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
    parser.add_argument("--rounds", type=int, default=5, help="for each throughput figure")
    parser.add_argument("--soak", type=int, default=10, help="rounds of watching memory")
    parser.add_argument("--quick", action="store_true", help="throughput only")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), **vars(options)))
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
