"""Points lost a move in hypergammon against exact play, without the cube.

    uv run --group train python -m benchmarks.hypergammon TABLE.npy [--games 100]

`benchmarks.training.exact_hypergammon` makes the table. The positions are from the network's
games against itself, without the forced moves.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from statistics import mean

import numpy as np

from benchmarks.contests import at_level, choices_met, network_alone, with_error
from benchmarks.training.exact_hypergammon import equity_after
from bot.coach.networks.inputs import Floats
from bot.coach.networks.network import result_of
from bot.coach.search.lookahead import SHARES, results_of
from bot.coach.search.opponent import LEVELS
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS
from engine.board.position import Dice, Position

TARGET = 0.005
MOST_DISAGREEMENT = 1e-4


def best(table: Floats, position: Position, dice: Dice) -> float:
    return max(equity_after(table, result) for result in results_of(position, dice))


def disagreement(table: Floats, result: Position) -> float:
    """Between an entry and what follows from the engine's own plays and results, a roll later."""
    wanted: float | None = result_of(result)
    if wanted is None:
        wanted = -float(SHARES @ [best(table, result.flipped(), dice) for dice in ROLLS])
    return abs(equity_after(table, result) - wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    table, met = np.load(options.table), True
    turns = choices_met("hypergammon", network_alone, options.games)
    for name, player in ("network", network_alone), ("top level", at_level(Search(), LEVELS[-1])):
        results = player(turns)
        losses = [
            best(table, *turn) - equity_after(table, result)
            for turn, result in zip(turns, results, strict=True)
        ]
        worst = max(disagreement(table, result) for result in results[::4])
        good = mean(losses) < TARGET and worst < MOST_DISAGREEMENT
        met &= good
        print(
            f"{name:9} loses {with_error(losses, 4)} a move (target {TARGET}) in {len(losses):,}; "
            f"the table is within {worst:.6f} of the engine  {'met' if good else 'MISSED'}",
            flush=True,
        )
    sys.exit(not met)


if __name__ == "__main__":
    main()
