"""Bearing off once contact is over, worked out from the dice instead of judged by a network.

No game's own rules on pins, blocks or the head still apply then, so one table serves them all.
With few checkers left, both sides are searched together to the end, which is exact. Otherwise each
side is taken alone, for its chance of being off within each number of rolls.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache, reduce
from itertools import chain, combinations_with_replacement
from math import comb

import numpy as np

from bot.coach.networks.network import RESULTS, Floats
from bot.coach.stakes import ROLLS
from engine.board.position import BAR, CHECKERS, HOME, Position, Side, pips, rearmost

MOST_PAIRS = 260_000
"""Of the two sides' arrangements, for an exact search: five checkers each at home, and every race
in hypergammon."""
MOST_ARRANGEMENTS = comb(CHECKERS + HOME, HOME)
MOST_ROLLS = 20
"""Fifteen checkers on the 6-point need more about once in a million games."""
PIPS_A_ROLL = 49 / 6
_SAME = 1e-6


class Arrangements:
    """Every way to have at most so many checkers, none beyond a point. The first is the empty."""

    def __init__(self, checkers: int, points: int) -> None:
        ways = combinations_with_replacement(range(points + 1), checkers)
        stands = np.fromiter(chain.from_iterable(ways), np.int8).reshape(-1, checkers)
        self._digits = np.array([0, *((checkers + 1) ** point for point in range(points))])
        keys = self._digits[stands].sum(axis=1)
        order = keys.argsort()
        self._keys, stands = keys[order], stands[order]
        self.left, self.rearmost = (stands > 0).sum(axis=1), stands[:, -1]
        held = [(stands == point).any(axis=1) for point in range(points + 1)]
        self._steps = {}
        for die in range(1, 7):
            after = np.zeros((points, len(stands)), np.int32)
            for start in range(1, points + 1):
                legal = held[start]
                if start <= die:
                    legal = legal & (self.rearmost <= (HOME if start == die else start))
                change = self._digits[max(start - die, 0)] - self._digits[start]
                after[start - 1, legal] = self._keys.searchsorted(self._keys[legal] + change) + 1
            # Where there are fewer legal steps than rows, one of them fills the rest.
            after = np.sort(after, axis=0)[-checkers:]
            self._steps[die] = np.maximum(np.where(after, after, after[-1]) - 1, 0)

    def index(self, side: Side) -> int:
        return int(self._keys.searchsorted(self._digits[1:] @ side[: len(self._digits) - 1]))

    def before_roll(self, worth: Floats) -> Floats:
        """Given what each arrangement is worth after a play: its worth with the roll to come."""

        def best(die: int, worth: Floats) -> Floats:
            after = (worth.take(step, axis=0) for step in self._steps[die])
            most: Floats = reduce(np.maximum, after)
            return most

        last = {die: best(die, worth) for die in self._steps}
        total = np.zeros_like(worth)
        for high, low in ROLLS:
            if high == low:
                total += best(high, best(high, best(high, last[high])))
            else:
                total += 2 * np.maximum(best(high, last[low]), best(low, last[high]))
        return total / np.float32(36)

    @cached_property
    def all_off(self) -> Floats:
        """For each arrangement, the best chance of that within 0, 1, 2... rolls."""
        return self._within(self.left == 0)

    @cached_property
    def one_off(self) -> Floats:
        """Likewise, of escaping a mars."""
        return self._within(self.left < CHECKERS)

    def _within(self, reached: np.typing.NDArray[np.bool_]) -> Floats:
        chances = [reached.astype(np.float32)]
        for _ in range(MOST_ROLLS):
            certain = chances[-1].min() > 1 - _SAME
            chances.append(chances[-1] if certain else self.before_roll(chances[-1]))
        return np.stack(chances, axis=1)


_arrangements = lru_cache(maxsize=8)(Arrangements)


@lru_cache(maxsize=1)
def _at_home() -> Arrangements:
    return Arrangements(CHECKERS, HOME)


def best_result(results: Sequence[Position], worth: Floats) -> int | None:
    """Which of the positions that a roll can lead to is best, given the `worth` of each of RESULTS.

    None while there is contact, or too far to go: that is for the network.
    """
    if any(result.has_contact for result in results):
        return None
    sides, opponent = [result.mover for result in results], results[0].opponent
    if finished := [at for at, side in enumerate(sides) if not any(side)]:
        return finished[0]
    own, theirs = _extent(sides), _extent([opponent])
    if _count(*own) * _count(*theirs) <= MOST_PAIRS:
        table = _arrangements(*own)
        equities = _exact(results[0], table, _arrangements(*theirs), worth)
        equities = equities[[table.index(side) for side in sides]]
    elif own[1] <= HOME or _count(*own) <= MOST_ARRANGEMENTS:
        table = _at_home() if own[1] <= HOME else _arrangements(*own)
        equities = _one_sided(table, sides, opponent, worth)
    elif home := [at for at, side in enumerate(sides) if rearmost(side) <= HOME]:
        # The roll that brings the last checker home may also have to escape a mars.
        equities = np.full(len(sides), -np.inf, np.float32)
        equities[home] = _one_sided(_at_home(), [sides[at] for at in home], opponent, worth)
    else:
        return None
    # In a game that is decided either way, it still plays as if it mattered.
    best = np.flatnonzero(equities >= equities.max() - _SAME).tolist()
    return int(min(best, key=lambda at: (sum(sides[at]), pips(sides[at]), rearmost(sides[at]))))


def _extent(sides: Sequence[Side]) -> tuple[int, int]:
    return max(map(sum, sides)), max(map(rearmost, sides))


def _count(checkers: int, points: int) -> int:
    return comb(checkers + points, points)


def _exact(game: Position, own: Arrangements, theirs: Arrangements, worth: Floats) -> Floats:
    """The equity of each of the mover's arrangements, with the opponent of `game` to roll."""

    def points_lost(side: Arrangements) -> np.typing.NDArray[np.int_]:
        mars = side.left == sum(game.set_up)
        return np.array(1 + mars + (mars & game.has_triple & (side.rearmost >= BAR - HOME)))

    draw = len(RESULTS) // 2
    won, lost = worth[draw + points_lost(theirs)], worth[draw - points_lost(own)]
    played = np.zeros((len(own.left), len(theirs.left)), np.float32)
    played[0] = won
    # Each round settles the pairs that are one more turn from the end.
    while True:
        replied = own.before_roll(played)
        replied[:, 0] = lost
        earlier, played = played, -theirs.before_roll(-replied.T.copy()).T.copy()
        played[0] = won
        if np.abs(played - earlier).max() < _SAME:
            return played[:, theirs.index(game.opponent)]


def _one_sided(table: Arrangements, sides: Sequence[Side], opponent: Side, worth: Floats) -> Floats:
    rows = [table.index(side) for side in sides]
    all_off, one_off = table.all_off[rows], table.one_off[rows]
    their_all, their_one = _opponents_rolls(opponent)
    finishing = np.diff(all_off, axis=1)
    win, mars = finishing @ (1 - their_all[1:]), finishing @ (1 - their_one[1:])
    lose_mars = (1 - one_off[:, :-1]) @ np.diff(their_all)
    _, two_lost, lost, _, won, two_won, _ = worth
    equities: Floats = win * (won - lost) + mars * (two_won - won) + lose_mars * (two_lost - lost)
    return equities


def _opponents_rolls(side: Side) -> tuple[Floats, Floats]:
    """Checkers outside count as on the 6-point, after the average time to get there."""
    home = (*side[: HOME - 1], sum(side[HOME - 1 :]))
    table, rolls = _at_home(), np.arange(MOST_ROLLS + 1)
    spent = rolls - (pips(side) - pips(home)) / PIPS_A_ROLL
    all_off, one_off = (
        np.interp(spent, rolls, chances[table.index(home)]).astype(np.float32)
        for chances in (table.all_off, table.one_off)
    )
    return all_off, one_off
