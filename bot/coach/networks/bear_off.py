"""Bearing off once contact is over, worked out from the dice instead of judged by a network.

No game's own rules on pins, blocks or the head still apply then, so one table serves them all.
With few checkers left, both sides are searched together to the end, which is exact. Otherwise each
side is taken alone, for its chance of being off within each number of rolls.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache, reduce
from itertools import chain, combinations_with_replacement
from math import sqrt
from typing import Any

import numpy as np

from bot.coach.networks.coming_home import FAR, NEAR
from bot.coach.networks.inputs import Floats
from bot.coach.networks.network import RESULTS
from bot.coach.networks.rolling import before_roll
from bot.coach.networks.stored import stored
from engine.board.position import BAR, CHECKERS, HOME, Position, Side, pips, rearmost

EXACT_CHECKERS = 4
"""On each side, all at home, for the search of both together."""
STRAGGLERS = 3
"""So few checkers have a table wherever they stand, which covers every race in hypergammon."""
MOST_ROLLS = 20
"""Fifteen checkers on the 6-point need more about once in a million games."""
PIPS_A_ROLL = 49 / 6
_SPREAD = 0.53
"""The standard deviation of a roll's pips, in average rolls."""
_SAME = 1e-6
_ROLLS = np.arange(MOST_ROLLS + 1)


class Arrangements:
    """Every way to have at most so many checkers, none beyond a point. The first is the empty."""

    def __init__(self, checkers: int, points: int) -> None:
        self._checkers = checkers
        ways = combinations_with_replacement(range(points + 1), checkers)
        stands = np.fromiter(chain.from_iterable(ways), np.int8).reshape(-1, checkers)
        self._digits = np.array([0, *((checkers + 1) ** point for point in range(points))])
        keys = self._digits[stands].sum(axis=1)
        order = keys.argsort()
        self._keys, self._stands = keys[order], stands[order]
        self.left, self.rearmost = (self._stands > 0).sum(axis=1), self._stands[:, -1]

    @cached_property
    def _steps(self) -> dict[int, np.typing.NDArray[np.intp]]:
        """By die: rows of the arrangements that one step can lead to."""
        stands, points = self._stands, len(self._digits) - 1
        held = [(stands == point).any(axis=1) for point in range(points + 1)]
        steps = {}
        for die in range(1, 7):
            after = np.zeros((points, len(stands)), np.intp)
            for start in range(1, points + 1):
                legal = held[start]
                if start <= die:
                    legal = legal & (self.rearmost <= (HOME if start == die else start))
                change = self._digits[max(start - die, 0)] - self._digits[start]
                after[start - 1, legal] = self._keys.searchsorted(self._keys[legal] + change) + 1
            # Where there are fewer legal steps than rows, one of them fills the rest.
            after = np.sort(after, axis=0)[-self._checkers :]
            steps[die] = np.maximum(np.where(after, after, after[-1]) - 1, 0)
        return steps

    def index(self, side: Side) -> int:
        return int(self._keys.searchsorted(self._digits[1:] @ side[: len(self._digits) - 1]))

    def best(self, die: int, worth: Floats) -> Floats:
        """Given what each arrangement is worth after a step: its worth with this die to play."""
        most: Floats = reduce(np.maximum, (worth.take(step, axis=0) for step in self._steps[die]))
        return most

    @cached_property
    def all_off(self) -> Floats:
        """For each arrangement, the best chance of that within 0, 1, 2... rolls."""
        return self._within(self.left == 0)

    @cached_property
    def one_off(self) -> Floats:
        """Likewise, of escaping a mars."""
        return self._within(self.left < self._checkers)

    @cached_property
    def clear(self) -> Floats:
        """Likewise, of escaping a backgammon."""
        return self._within((self.left < self._checkers) | (self.rearmost < BAR - HOME))

    def _within(self, reached: np.typing.NDArray[np.bool_]) -> Floats:
        chances = [reached.astype(np.float32)]
        for _ in range(MOST_ROLLS):
            certain = chances[-1].min() > 1 - _SAME
            chances.append(chances[-1] if certain else before_roll(self.best, chances[-1]))
        table = np.stack(chances, axis=1)
        table[table > 1 - _SAME] = 1
        return table


_arrangements = cache(Arrangements)


def in_tables(checkers: Any, rear: Any) -> Any:
    """Whether a side with so many checkers, and this rearmost point, has a table. Or many sides."""
    return (rear <= HOME) | (checkers <= STRAGGLERS)


def is_on(position: Position) -> bool:
    """Whether the player on roll is bearing off, with contact over."""
    return rearmost(position.mover) <= HOME and not position.has_contact


def chances(positions: Sequence[Position]) -> Floats:
    """An evaluator of positions without contact. What no table holds is estimated."""
    game = positions[0]
    terms = sum(game.set_up), game.has_triple
    own = np.array([_rolls(each.mover, *terms) for each in positions])
    theirs = np.array([_rolls(each.opponent, *terms) for each in positions])
    # The opponent rolls first, so has had as many rolls when the mover finishes.
    wins = np.einsum("pr,pgr->pg", np.diff(own[:, 0], prepend=0), 1 - theirs)
    losses = np.einsum("pr,pgr->pg", np.diff(theirs[:, 0]), 1 - own[:, :, :-1])
    for row, each in enumerate(positions):
        if (first := _exact_index(each.mover)) and (second := _exact_index(each.opponent)):
            wins[row, 0] = _exact()[first, second]
    losses[:, 0] = 1 - wins[:, 0]
    found = np.zeros((len(positions), len(RESULTS)), np.float32)
    found[:, 4:], found[:, 2::-1] = (-np.diff(each, append=0) for each in (wins, losses))
    return found.clip(0, 1)


@lru_cache(maxsize=4096)
def _rolls(side: Side, checkers: int, has_triple: bool) -> Floats:
    """Within 0, 1, 2... rolls: the chance of being off, and of escaping a mars and a triple."""
    left, rear = sum(side), rearmost(side)
    found = np.ones((3, len(_ROLLS)), np.float32)
    at_risk = has_triple and left == checkers and rear >= BAR - HOME
    if left <= STRAGGLERS:
        table = _arrangements(STRAGGLERS, BAR)
        row = table.index(side)
        found[0] = table.all_off[row]
        if left == checkers:
            found[1] = table.one_off[row]
        if at_risk:
            found[2] = table.clear[row]
        return found
    if rear <= HOME:
        row = _arrangements(CHECKERS, HOME).index(side)
        found[0] = stored("all_off")[row]
        if left == checkers:
            found[1] = stored("one_off")[row]
        return found
    # Checkers outside count as on the 6-point, after the time that it takes to get there.
    home = (*side[: HOME - 1], sum(side[HOME - 1 :]), *[0] * (BAR - HOME))
    at_home, outside = _rolls(home, checkers, False), pips(side) - pips(home)
    found[0] = _delayed(at_home[0], outside)
    if left == checkers and FAR.holds(side):
        within = (NEAR if NEAR.holds(side) else FAR).one_off(side)
        found[1, : len(within)] = within
    elif left == checkers:
        found[1] = _delayed(at_home[1], outside)
    if at_risk:
        found[2] = np.maximum(found[1], _cleared(side))
    return found


def _cleared(side: Side) -> Any:
    """Within 0, 1, 2... rolls, the chance of having left the opponent's home."""
    back = side[BAR - HOME - 1 :]
    if (spare := STRAGGLERS - sum(back)) < 0:
        return _delayed(_ROLLS > 0, pips(back) - HOME)
    # The table reads a missing checker as borne off, so the spare ones stand on the 1-point.
    table = _arrangements(STRAGGLERS, BAR)
    return table.clear[table.index((spare, *[0] * (BAR - HOME - 2), *back))]


def _delayed(within: Any, distance: int) -> Any:
    """By the rolls that so many pips take. Three points stand in for their bell curve."""
    mean = max(distance, 0) / PIPS_A_ROLL
    wide = _SPREAD * sqrt(3 * mean)
    spent = np.maximum([[mean - wide], [mean], [mean + wide]], 0)
    return np.array([1, 4, 1]) @ np.interp(_ROLLS - spent, _ROLLS, within) / 6


@lru_cache(maxsize=4096)
def _exact_index(side: Side) -> int:
    """0 for a side that is off, or that the exact table does not hold."""
    is_held = sum(side) <= EXACT_CHECKERS and rearmost(side) <= HOME
    return _arrangements(EXACT_CHECKERS, HOME).index(side) if is_held else 0


@cache
def _exact() -> Floats:
    """The chance of winning, by the arrangement of who has just played and then the other's."""
    table = _arrangements(EXACT_CHECKERS, HOME)
    played = np.zeros((len(table.left),) * 2, np.float32)
    played[0] = 1
    # Each round settles the pairs that are one more turn from the end.
    while True:
        earlier, played = played, np.ascontiguousarray(1 - before_roll(table.best, played).T)
        played[0] = 1
        if np.abs(played - earlier).max() < _SAME:
            return played.round(6)
