"""Our networks against those of release bfbfd27, and the top level's time for a move.

    python -m benchmarks.opponents [--games 2000] [GAME ...]

Both choose by the network alone, and a draw counts as not won. It needs the git history.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time
from zipfile import ZipFile

from benchmarks.contests import (
    Player,
    Turn,
    at_level,
    choices_met,
    contest,
    network_alone,
    with_error,
)
from bot.coach.search.lookahead import results_of
from bot.coach.search.opponent import LEVELS
from bot.coach.search.search import Search
from engine.board.position import Position, Step

RELEASE = "bfbfd27"
TARGETS = {"nardy": 0.75, "fevga": 0.70, "plakoto": 0.65}
MOST_SECONDS = 0.5
TIMED, WIDEST = 80, 10
"""Moves taken at random from 20 games, and those of them all with the most plays."""
_PARTS = "engine", "assets", "bot/__init__.py", "bot/analysis/networks"
_SCRIPT = Path(__file__).with_name("inside_release.py")


@contextmanager
def released_player() -> Iterator[Player]:
    command = ["git", "archive", "--format=zip", RELEASE, *_PARTS]
    archive = subprocess.check_output(command, cwd=_SCRIPT.parents[1])
    with tempfile.TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        with subprocess.Popen(
            [sys.executable, "-u", "-c", _SCRIPT.read_text()],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def play(turns: Sequence[Turn]) -> list[Position]:
                assert process.stdin
                assert process.stdout
                asked = [(position.id, dice) for position, dice in turns]
                print(json.dumps(asked), file=process.stdin, flush=True)
                answers = zip(turns, json.loads(process.stdout.readline()), strict=True)
                return [each.moved(*map(Step._make, steps)) for (each, _), steps in answers]

            yield play


def move_times(game: str) -> tuple[float, float]:
    """The top level's median and worst CPU seconds, with the bear-off tables already made."""
    player, turns = at_level(Search(), LEVELS[-1]), choices_met(game, network_alone, 20)
    player(turns[-40:])
    widest = sorted(turns, key=lambda turn: len(results_of(*turn)))[-WIDEST:]
    seconds = []
    for turn in Random(game).sample(turns[:-40], TIMED) + widest:
        started = process_time()
        player([turn])
        seconds.append(process_time() - started)
    return median(seconds[:TIMED]), max(seconds)


def measure(game: str, released: Player, games: int) -> bool:
    points = contest(game, network_alone, released, games)
    wins = [100 * (each > 0) for each in points]
    usual, worst = move_times(game)
    met = mean(wins) >= 100 * TARGETS[game] and worst < MOST_SECONDS
    print(
        f"{game:8} won {with_error(wins, 1)}% of {games:,} (target {TARGETS[game]:.0%}), "
        f"{with_error(points, 2)} points a game; the top level takes {usual:.3f} s a move, "
        f"at worst {worst:.3f}  {'met' if met else 'MISSED'}",
        flush=True,
    )
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(TARGETS))
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    if not set(options.names) <= set(TARGETS) or options.games < 2:
        parser.error(f"The games are {', '.join(TARGETS)}, and --games is at least 2.")
    with released_player() as released:
        met = [measure(game, released, options.games) for game in options.names or TARGETS]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
