"""Drawing and encoding a board, against GNU Backgammon's PNG export of the same positions.

uv run --group bench python -m benchmarks.drawing
"""

from __future__ import annotations

import os
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from PIL import Image

from bot.render import render_board
from engine.plays import legal_plays
from engine.position import START, Step
from engine.snapshot import Snapshot

TARGET = 8
BOARDS = 1000
PEER_BOARDS = 25
PEER_SIZE = 8
"""864x656: fewer pixels than ours, which favours the peer."""

Turn = tuple[Snapshot, tuple[Step, ...], str]


def turns(rng: random.Random) -> Iterator[Turn]:
    """Random games, each board with the move before it."""
    while True:
        position, player = START, 0
        steps: tuple[Step, ...] = ()
        said = ""
        while any(position.opponent):
            dice = rng.randint(1, 6), rng.randint(1, 6)
            yield Snapshot(position, player, dice, length=7, score=(2, 3)), steps, said
            steps, said = (), f"{dice[0]}-{dice[1]}: no move"
            if plays := legal_plays(position, dice):
                play = rng.choice(plays)
                position, steps, said = play.result, play.steps, f"{dice[0]}-{dice[1]}: {play}"
            position, player = position.flipped(), 1 - player


def ours(boards: list[Turn]) -> tuple[list[float], int]:
    """CPU seconds for each board, from cold caches and with new names each time; the largest."""
    seconds, largest = [], 0
    for number, (snapshot, steps, said) in enumerate(boards):
        names = f"Annabel {number}", f"Mateo {number}"
        caption = f"{names[1 - snapshot.on_roll]} {said}"
        start = process_time()
        png = render_board(snapshot, names=names, last_move=steps, caption=caption)
        seconds.append(process_time() - start)
        largest = max(largest, len(png))
    return seconds, largest


def peer(gnubg: str, boards: list[Turn]) -> tuple[float, tuple[int, int]]:
    """CPU seconds for one export, net of a run that only sets up the same boards; its size."""
    with tempfile.TemporaryDirectory() as folder:

        def run(export: bool) -> float:
            lines = ["set player 0 human", "new game", f"set export png size {PEER_SIZE}"]
            for number, (snapshot, _, _) in enumerate(boards):
                lines.append(f"set board {snapshot.position.id}")
                if export:
                    lines.append(f"export position png {number}.png")
            before = _children_cpu()
            subprocess.run(
                [gnubg, "-t", "-q", "-r"],
                input="\n".join(lines).encode() + b"\n",
                cwd=folder,
                capture_output=True,
                check=True,
            )
            return _children_cpu() - before

        seconds = run(export=True) - run(export=False)
        pictures = list(Path(folder).glob("*.png"))
        if len(pictures) != len(boards):
            sys.exit(f"gnubg exported {len(pictures)} of {len(boards)} boards.")
        with Image.open(pictures[0]) as picture:
            return seconds / len(boards), picture.size


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    gnubg = shutil.which("gnubg", path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if gnubg is None:
        sys.exit("This benchmark needs GNU Backgammon: apt install gnubg")
    games = turns(random.Random(1))
    boards = [next(games) for _ in range(BOARDS + 1)]
    (first, *seconds), largest = ours(boards)
    theirs, (width, height) = peer(gnubg, boards[1 :: BOARDS // PEER_BOARDS])
    mean, slow = statistics.mean(seconds), statistics.quantiles(seconds, n=100)[-1]
    print(f"barpoint  {mean * 1000:6.2f} ms CPU a board, 99th percentile {slow * 1000:.2f} ms")
    print(f"          first call {first * 1000:.0f} ms, largest of {BOARDS}: {largest:,} bytes")
    print(f"gnubg     {theirs * 1000:6.2f} ms CPU a board at {width}x{height}")
    print(f"ratio     {theirs / mean:6.1f} (target {TARGET})")
    if theirs / mean < TARGET:
        sys.exit("Below the target.")


if __name__ == "__main__":
    main()
