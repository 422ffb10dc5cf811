"""Drawing and encoding a board, against GNU Backgammon's PNG export of the same positions.

Each of ours has letters and the last move's arrows, and every theme gets new games.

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
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from time import process_time
from typing import NamedTuple

from PIL import Image

from bot.render import render_board, theme_names
from engine.board.plays import legal_plays
from engine.board.position import START, Position, Step
from engine.play.snapshot import Snapshot

TARGET = 25
BOARDS = 500
PEER_BOARDS = 25
PEER_SIZE = 8
"""864x656: fewer pixels than ours, which favours the peer."""


class Board(NamedTuple):
    snapshot: Snapshot
    last_move: tuple[Step, ...]
    last_mover: int
    said: str
    letters: dict[int, str]
    spent: tuple[int, ...] = ()


def games(rng: random.Random) -> tuple[list[Board], list[Board]]:
    """Boards from random games: just after the roll, and with the move half made."""
    rolled: list[Board] = []
    half_made: list[Board] = []
    while len(half_made) < BOARDS:
        position, player = START, 0
        steps: tuple[Step, ...] = ()
        said = ""
        while any(position.opponent):
            dice = rng.randint(1, 6), rng.randint(1, 6)
            snapshot = Snapshot(position, player, dice, length=7, score=(2, 3))
            plays = legal_plays(position, dice)
            rolled.append(Board(snapshot, steps, 1 - player, said, _letters(position)))
            steps, said = (), f"{dice[0]}-{dice[1]}: no move"
            if plays:
                play = rng.choice(plays)
                position, steps, said = play.result, play.steps, f"{dice[0]}-{dice[1]}: {play}"
            if len(steps) > 1:
                half_made.append(_half_made(snapshot, steps, said, rng.randrange(1, len(steps))))
            position, player = position.flipped(), 1 - player
    return rolled[:BOARDS], half_made[:BOARDS]


def _half_made(snapshot: Snapshot, steps: tuple[Step, ...], said: str, made: int) -> Board:
    dice, done = snapshot.dice or (), steps[:made]
    spent = tuple(min(die for die in dice if die >= step.start - step.end) for step in done)
    position = snapshot.position.moved(*done)
    after = replace(snapshot, position=position)
    return Board(after, done, snapshot.on_roll, said, _letters(position), spent)


def _letters(position: Position) -> dict[int, str]:
    """Every occupied point has one, which is the most there can be to draw."""
    points = [point for point, count in enumerate(position.mover, 1) if count]
    return dict(zip(reversed(points), ascii_uppercase, strict=False))


def ours(boards: list[Board], themes: list[str]) -> tuple[list[float], int]:
    """CPU seconds for each board, with new names each time, and the largest file's bytes.

    Themes and directions take turns. Filling the caches is part of the time.
    """
    seconds, largest = [], 0
    for number, board in enumerate(boards):
        names = f"Annabel {number}", f"Mateo {number}"
        start = process_time()
        png = render_board(
            board.snapshot,
            names=names,
            last_move=board.last_move,
            last_mover=board.last_mover,
            caption=f"{names[board.last_mover]} {board.said}",
            theme=themes[number % len(themes)],
            mirrored=number // len(themes) % 2 == 1,
            movable=board.letters.keys(),
            letters=board.letters,
            spent=board.spent,
        )
        seconds.append(process_time() - start)
        largest = max(largest, len(png))
    return seconds, largest


def peer(gnubg: str, boards: list[Board]) -> tuple[float, tuple[int, int]]:
    """CPU seconds for one export, net of a run that only sets up the same boards; its size."""
    with tempfile.TemporaryDirectory() as folder:

        def run(export: bool) -> float:
            lines = ["set player 0 human", "new game", f"set export png size {PEER_SIZE}"]
            for number, board in enumerate(boards):
                lines.append(f"set board {board.snapshot.position.id}")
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
    rng = random.Random(1)
    print(f"{'theme':14} {'boards':10} mean ms  99th ms  slowest ms  largest KB  gnubg ms  ratio")
    before = _peak_megabytes()
    ratios = []
    for label, themes in [*((name, [name]) for name in theme_names()), ("mixed", theme_names())]:
        rolled, half_made = games(rng)
        for kind, boards in (("rolled", rolled), ("half-made", half_made)):
            # The peer runs beside each row, as a machine's speed drifts within a minute.
            theirs, (width, height) = peer(gnubg, boards[:: BOARDS // PEER_BOARDS])
            seconds, largest = ours(boards, themes)
            mean, slow = statistics.mean(seconds), statistics.quantiles(seconds, n=100)[-1]
            ratios.append(theirs / mean)
            print(
                f"{label:14} {kind:10} {mean * 1000:7.2f} {slow * 1000:8.2f}"
                f" {max(seconds) * 1000:11.0f} {largest / 1000:11.0f}"
                f" {theirs * 1000:9.1f} {ratios[-1]:6.1f}"
            )
    print(f"Times are CPU time for one board. gnubg drew at {width}x{height}.")
    print(f"Drawing raised peak memory by {_peak_megabytes() - before:.0f} MB.")
    print(f"Lowest ratio {min(ratios):.1f} (target {TARGET})")
    if min(ratios) < TARGET:
        sys.exit("Below the target.")


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    main()
