"""Hypergammon solved without the cube, to judge its network: every position's exact equity.

The table is 43 MB and takes minutes: `python -m benchmarks.training.exact_hypergammon FILE.npy`.
"""

import sys
from itertools import combinations_with_replacement

import numpy as np

from benchmarks.training.plays import compiled
from bot.coach.networks.inputs import Floats
from engine.board.position import BAR, HOME, OFF, Position, Side

SIDES = sorted(combinations_with_replacement(range(BAR + 1), 3), key=sum)
"""The points of three checkers, ascending. A step leads to an earlier one; the first has won."""
SETTLED = 2e-5
_INDEX = {side: at for at, side in enumerate(SIDES)}
_A_DIE = np.float32(16)
"""Added for each die played, so that the best play is among those that use the most."""


def equity_after(table: Floats, result: Position) -> float:
    """For the mover, who has just played."""
    return float(table[_index(result.mover), _index(result.opponent)])


def _index(side: Side) -> int:
    points = [point for point, count in enumerate(side, 1) for _ in range(count)]
    return _INDEX[*[OFF] * (3 - len(points)), *points]


def _moved(side: tuple[int, ...], start: int, end: int) -> int:
    points = list(side)
    points[points.index(start)] = end
    return _INDEX[tuple(sorted(points))]


def solve() -> Floats:
    steps = np.full((len(SIDES), 7, 3, 2), -1, np.int32)
    landing = np.tile(np.arange(len(SIDES), dtype=np.int32), (BAR, 1))
    for at, side in enumerate(SIDES):
        rear = side[-1]
        for die in range(1, 7):
            starts = {BAR} if rear == BAR else set(side) - {OFF}
            legal = [s for s in starts if s > die or rear <= (HOME if s == die else s)]
            for place, start in enumerate(legal):
                end = max(start - die, OFF)
                steps[at, die, place] = _moved(side, start, end), end
        for point in set(side) - {OFF, BAR}:
            landing[BAR - point, at] = _moved(side, point, BAR) if side.count(point) == 1 else -1
    won = [1 if side[0] == OFF else 2 if side[-1] < BAR - HOME else 3 for side in SIDES]
    after = np.zeros((len(SIDES), len(SIDES)), np.float32)
    best, before = np.zeros((7, 3, *after.shape), np.float32), np.zeros_like(after)
    while True:
        after[0] = won
        _one_turn_back(after, steps, landing, best, before)
        earlier, after = after, np.ascontiguousarray(-before.T)
        after[0] = won
        if np.abs(after - earlier)[1:, 1:].max() < SETTLED:
            return after


@compiled
def _step(
    then: Floats, steps: np.ndarray, landing: np.ndarray, blocked: Floats, best: Floats
) -> None:
    """Against each opposing side: the best of these steps, each valued by `then`."""
    for theirs in range(len(best)):
        best[theirs] = blocked[theirs]
    for own, end in steps:
        if own >= 0:
            row, met = then[own], landing[end]
            for theirs in range(len(best)):
                left = met[theirs]
                value = row[np.uint32(max(left, 0))] + (_A_DIE if left >= 0 else np.float32(-999))
                best[theirs] = max(best[theirs], value)


@compiled
def _one_turn_back(
    after: Floats, steps: np.ndarray, landing: np.ndarray, best: Floats, before: Floats
) -> None:
    """`best[die, n]` is the worth with that die to play n + 1 times."""
    one, other = np.empty((2, len(after)), np.float32)
    for die in range(1, 7):
        for times in range(3):
            best[die, times, 0] = after[0] + _A_DIE * (times + 1)
    for own in range(1, len(after)):
        stuck, total = after[own], before[own]
        total[:] = 0
        for high in range(1, 7):
            then = after
            for times in range(3):
                _step(then, steps[own, high], landing, stuck, best[high, times, own])
                then = best[high, times]
            _step(then, steps[own, high], landing, stuck, one)
            for theirs in range(len(total)):
                total[theirs] += (one[theirs] - _A_DIE * np.rint(one[theirs] / _A_DIE)) / 36
            for low in range(1, high):
                _step(best[low, 0], steps[own, high], landing, stuck, one)
                _step(best[high, 0], steps[own, low], landing, stuck, other)
                for theirs in range(len(total)):
                    value = max(one[theirs], other[theirs])
                    if value < 1.5 * _A_DIE and one[theirs] > _A_DIE / 2:
                        value = one[theirs]  # Only one die can be played, and the higher must be.
                    total[theirs] += (value - _A_DIE * np.rint(value / _A_DIE)) / 18


if __name__ == "__main__":
    np.save(sys.argv[1], solve())
