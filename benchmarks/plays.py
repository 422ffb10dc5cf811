"""Listing legal plays, as a ratio to compiled gnubg-nn on the same positions in the same run.

BARPOINT_REFERENCE=FOLDER uv run --group bench python -m benchmarks.plays
"""

from __future__ import annotations

import gzip
import importlib
import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine import Position, legal_plays, parse_play
from engine.board.position import Dice
from engine.text.typed import suggest

TARGET = 20
"""Listing may take at most this many times as long as gnubg-nn."""
ROUNDS = 7


def best_times(*jobs: Callable[[], object]) -> list[float]:
    """Each job's least processor time in seconds. Jobs take turns, so they meet the same load."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(ROUNDS):
        for job, taken in zip(jobs, times, strict=True):
            start = time.process_time()
            job()
            taken.append(time.process_time() - start)
    return [min(taken) for taken in times]


def load_cases() -> list[tuple[Position, Dice]]:
    path = Path(os.environ.get("BARPOINT_REFERENCE", "")) / "legal_plays.jsonl.gz"
    if not path.is_file():
        sys.exit("Set BARPOINT_REFERENCE to the folder that holds legal_plays.jsonl.gz.")
    with gzip.open(path) as lines:
        records = [json.loads(line) for line in lines]
    return [(Position.from_id(record["position"]), tuple(record["dice"])) for record in records]


def autocomplete(text: str, position: Position, dice: Dice) -> list[str]:
    return [str(play) for play in suggest(text, position, dice)]


def main() -> None:
    cases = load_cases()
    peer_moves = importlib.import_module("gnubg_nn").moves
    boards = [([list(at.opponent), list(at.mover)], *dice) for at, dice in cases]
    counts = [len(legal_plays(*case)) for case in cases]
    agreed = sum(
        len(peer_moves(*board)) == count for board, count in zip(boards, counts, strict=True)
    )
    print(
        f"{len(cases):,} positions, {sum(counts):,} plays; gnubg-nn counts the same in {agreed:,}"
    )

    peer, listed, built = best_times(
        lambda: sum(len(peer_moves(*board)) for board in boards),
        lambda: sum(len(legal_plays(*case)) for case in cases),
        lambda: sum(len([play.result for play in legal_plays(*case)]) for case in cases),
    )
    for name, seconds in (
        ("gnubg-nn", peer),
        ("legal_plays", listed),
        ("legal_plays and every result", built),
    ):
        print(
            f"  {name:<34}{len(cases) / seconds:>9,.0f} a second  {seconds / peer:5.1f}x its time"
        )

    most = counts.index(max(counts))
    position, dice = cases[most]
    last = str(legal_plays(position, dice)[-1])
    jobs: dict[str, Callable[[], object]] = {
        "gnubg-nn": partial(peer_moves, *boards[most]),
        "legal_plays": partial(legal_plays, position, dice),
        "parse_play": partial(parse_play, last, position, dice),
    }
    for text in ("", "1", last.split()[0], last):
        jobs[f"suggest {text!r}"] = partial(autocomplete, text, position, dice)
    print(f"The roll with most plays: {counts[most]}, for {dice[0]}-{dice[1]} in {position.id}")
    times = best_times(*jobs.values())
    for name, seconds in zip(jobs, times, strict=True):
        print(f"  {name:<34}{seconds * 1000:>9.2f} ms        {seconds / times[0]:5.1f}x its time")

    if listed > TARGET * peer:
        sys.exit(f"legal_plays takes more than {TARGET} times as long as gnubg-nn.")


if __name__ == "__main__":
    main()
