"""The steps between the levels in each game, played by our networks without the cube.

    python -m benchmarks.levels [--positions 300] [--games 0] [GAME ...]

Every level plays the same positions, and the top level's search judges each play that is made, so
the top level itself is not measured here. With --games, neighbouring levels also play each other.
"""

from __future__ import annotations

import argparse
import sys
from itertools import pairwise
from random import Random
from statistics import mean

from benchmarks.contests import Turn, at_level, choices_met, contest, match_at, with_error
from benchmarks.strength import NEAR, TARGETS
from bot.coach.search.opponent import LEVELS
from bot.coach.search.search import Search
from bot.coach.stakes import Stakes
from engine.board.position import Position

NAMES = "backgammon", "hypergammon", "plakoto", "fevga", "nardy"
TRIES = 4
"""By each level at each position, since its errors are random."""
POSITIONS_A_GAME = 5


def losses_at(search: Search, turn: Turn, played: list[Position], best: Position) -> list[float]:
    results = list(dict.fromkeys([best, *played]))
    values = search.after_plays(turn[0], results, Stakes.of(match_at(*turn).snapshot), 2)
    equities = {result: value.equity for result, value in zip(results, values, strict=True)}
    return [max(equities.values()) - equities[result] for result in played]


def measure(search: Search, game: str, positions: int) -> bool:
    *weaker, top = (at_level(search, level) for level in LEVELS)
    met = choices_met(game, at_level(search, "intermediate"), positions // POSITIONS_A_GAME)
    rows = []
    for turn in Random(game).sample(met, min(positions, len(met))):
        played = [result for player in weaker for result in player([turn] * TRIES)]
        losses = losses_at(search, turn, played, *top([turn]))
        rows.append([500 * mean(losses[at : at + TRIES]) for at in range(0, len(losses), TRIES)])
    prs = dict(zip(LEVELS, zip(*rows, strict=True), strict=False))
    near = all(abs(mean(prs[level]) - TARGETS[level]) <= NEAR * TARGETS[level] for level in prs)
    steps = [
        [one - other for one, other in zip(*pair, strict=True)] for pair in pairwise(prs.values())
    ]
    print(
        f"{game:12} PR {', '.join(with_error(each, 1) for each in prs.values())}; "
        f"steps {', '.join(with_error(each, 1) for each in steps)}  {'met' if near else 'MISSED'}",
        flush=True,
    )
    return near


def head_to_head(search: Search, game: str, games: int) -> None:
    for weaker, stronger in pairwise(LEVELS):
        points = contest(game, at_level(search, stronger), at_level(search, weaker), games)
        print(f"{game:12} {stronger} v {weaker}: {with_error(points, 2)} points a game", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(NAMES))
    parser.add_argument("--positions", type=int, default=300)
    parser.add_argument("--games", type=int, default=0)
    options = parser.parse_args()
    if not set(options.names) <= set(NAMES) or options.positions < POSITIONS_A_GAME:
        parser.error(
            f"The games are {', '.join(NAMES)}; --positions is {POSITIONS_A_GAME} or more."
        )
    search, met = Search(with_bgsage=False), []
    print(f"Targets: {', '.join(f'{level} {TARGETS[level]:g}' for level in LEVELS[:-1])}")
    for game in options.names or NAMES:
        met.append(measure(search, game, options.positions))
        if options.games > 1:
            head_to_head(search, game, options.games)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
