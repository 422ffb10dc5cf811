"""Reviewing the reference matches, against GNU Backgammon's `analyse match`: time and agreement.

BARPOINT_REFERENCE=FOLDER uv run --group bench python -m benchmarks.analysis [--every N | MATCH ...]
"""

from __future__ import annotations

import argparse
import asyncio
import os
import statistics
import sys
from itertools import pairwise
from pathlib import Path
from time import monotonic

from benchmarks.gnubg import ask_gnubg
from bot.coach import Analyst, Review
from engine.files.mat import read_mat
from engine.play.record import Record

MOST_TIME = 0.35
MOST_PR_GAP = 0.67


def cpu_seconds() -> float:
    """Of this process and its finished children."""
    return sum(os.times()[:4])


async def review(record: Record, waits: list[float]) -> Review:
    """In a fresh worker, whose start is part of the cost. `waits` gains each later move's time."""
    analyst = Analyst()
    times: list[float] = []
    try:
        return await analyst.review(record, 0, lambda done, total: times.append(monotonic()))
    finally:
        waits.extend(later - earlier for earlier, later in pairwise(times))
        await analyst.close()


def agreement(name: str, pairs: list[tuple[float, float]]) -> str:
    ours, theirs = zip(*pairs, strict=True)
    gaps = [abs(first - second) for first, second in pairs]
    return (
        f"{name} of {len(pairs)} players: mean {statistics.mean(ours):.2f} against "
        f"{statistics.mean(theirs):.2f}, mean gap {statistics.mean(gaps):.2f}, "
        f"largest {max(gaps):.2f}, correlation {statistics.correlation(ours, theirs):.3f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("matches", nargs="*", metavar="MATCH")
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="the first match by name, and every Nth"
    )
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be 1 or more")
    folder = Path(os.environ.get("BARPOINT_REFERENCE", ""), "matches").resolve()
    paths = [folder / f"{name}.mat" for name in options.matches] or sorted(folder.glob("*.mat"))
    if not paths or not all(path.is_file() for path in paths):
        sys.exit("BARPOINT_REFERENCE must name a folder that has those .mat files in matches/.")
    ours = theirs = 0.0
    prs: list[tuple[float, float]] = []
    luck: list[tuple[float, float]] = []
    waits: list[float] = []
    for path in paths[:: options.every]:
        record = read_mat(path.read_bytes())
        started = cpu_seconds()
        reviewed = asyncio.run(review(record, waits))
        seconds = cpu_seconds() - started
        [peer] = ask_gnubg([{"ask": "analyse", "path": str(path), "jacoby": record.rules.jacoby}])
        ours += seconds
        theirs += peer["seconds"]
        for skill, judged in zip(reviewed.skills, peer["players"], strict=True):
            prs.append((skill.pr or 0.0, judged["pr"]))
            luck.append((skill.luck, judged["luck"]))
        both = ", ".join(f"{pr:.1f} against {judged:.1f}" for pr, judged in prs[-2:])
        print(f"{path.stem:<18} {seconds:5.1f} s against {peer['seconds']:5.1f}; PR {both}")
    print(agreement("PR", prs), agreement("Luck", luck), sep="\n")
    print(
        f"One move's review, which a live turn may wait for, by the wall clock: median "
        f"{statistics.median(waits):.2f} s, longest {max(waits):.2f} s of {len(waits)}"
    )
    print(f"CPU {ours:.1f} s against {theirs:.1f}: ratio {ours / theirs:.2f}, at most {MOST_TIME}")
    gap = statistics.mean(abs(pr - judged) for pr, judged in prs)
    print(f"Mean PR gap {gap:.2f}, at most {MOST_PR_GAP}")
    sys.exit(ours > MOST_TIME * theirs or gap > MOST_PR_GAP)


if __name__ == "__main__":
    main()
