"""Looking ahead through the dice, over any evaluator.

A depth of 1 is the evaluator alone, and each one more adds a roll: 3 is GNU Backgammon's 2-ply.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from bot.coach.networks.network import DRAW, result_of
from bot.coach.search.cubeful import LOST, WON, Numbers, Payoffs, cubeful, undoubled
from bot.coach.search.evaluator import Evaluator
from bot.coach.stakes import ROLLS, Stakes, Value
from engine.board.plays import legal_plays
from engine.board.position import Dice, Position, pips

Recall = Callable[[object, Callable[[], Value]], Value]
"""Gives the answer to a question, and works it out only if the job has not done so before."""

SHARES = np.array([1 if high == low else 2 for high, low in ROLLS]) / 36
FEW_CHECKERS = 6
"""On both sides together. Only such a race is searched to depth 3 while somebody waits."""
MOST_REPLIES = 12_000
"""To all the plays that one choice searches at depth 2."""
WIDEST = 5000
"""A position whose `width` is more than this is not searched to depth 3, nor rolled out."""
_PLACES = 6
"""Of an equity, beyond which two differ only by rounding."""
_NUDGE = 1e-5


class Replies(NamedTuple):
    """Every play of every roll from one position."""

    chances: Numbers
    starts: Sequence[int]
    """The first row of each of ROLLS, and then the number of rows."""

    def best(self, stakes: Stakes, payoffs: Payoffs) -> tuple[list[int], Numbers, Numbers]:
        """For each of ROLLS: which of its plays is best, the payoff after that, and the chances."""
        paid = -cubeful(self.chances[:, ::-1], stakes.flipped(), payoffs)
        # Plays that all lead to a cash tie, and the payoff without a cube parts them.
        order = paid + _NUDGE * (self.chances @ payoffs(stakes))
        spans = zip(self.starts, self.starts[1:], strict=False)
        picks = [int(order[start:end].argmax()) for start, end in spans]
        rows = np.add(self.starts[:-1], picks)
        return picks, paid[rows], self.chances[rows]


class Lookahead:
    """Every value is for the player on roll in the position and stakes passed in."""

    def __init__(self, evaluator: Evaluator, payoffs: Payoffs, recall: Recall) -> None:
        self.evaluator, self.payoffs, self._recall = evaluator, payoffs, recall
        # The cube, the luck and the search of the play before all ask for the same ones.
        self._replies = lru_cache(maxsize=128)(lambda position: self.replies([position])[0])
        self._best = lru_cache(maxsize=16)(self._best_replies)

    def before_roll(self, position: Position, stakes: Stakes, depth: int) -> Value:
        """With the player on roll still free to double."""
        # Janowski's model would have the cube be of use even after the last roll.
        least = 2 if _is_short_race(position) else 1
        return self._searched(position, stakes, max(least, self.reach(position, depth)))

    def without_double(self, position: Position, stakes: Stakes) -> Value:
        """At depth 1, if the player on roll does not double now."""
        chances = self.evaluator([position.flipped()])[:, ::-1]
        return self.values(undoubled(chances, stakes, self.payoffs), chances, stakes)[0]

    def after_plays(
        self, position: Position, results: Sequence[Position], stakes: Stakes, depth: int
    ) -> list[Value]:
        if depth == 1:
            values = self._judged(results, stakes) if results else []
        else:
            values = [self._played(each, stakes, self.reach(each, depth)) for each in results]
        # In a game that is decided either way, it still plays as if it mattered.
        left = (sum(result.mover) + pips(result.mover) / 100 for result in results)
        return [
            value._replace(cubeless=value.cubeless - _NUDGE * each)
            for value, each in zip(values, left, strict=True)
        ]

    def after_roll(self, position: Position, dice: Dice, stakes: Stakes, depth: int) -> Value:
        """After the play of these dice that looks best at depth 1."""
        roll = ROLLS.index((max(dice), min(dice)))
        picks, values = self._best(position, stakes)
        if depth <= 1:
            return values[roll]
        result = results_of(position, ROLLS[roll])[picks[roll]]
        return self._played(result, stakes, self.reach(result, depth))

    def reach(self, position: Position, depth: int) -> int:
        """The depth to which a search from this position really goes, whoever is on roll."""
        if depth <= 2:
            return depth
        is_deep = depth > 3 and self.width(position) <= WIDEST
        return 3 if is_deep or _is_short_race(position) else 2

    def width(self, position: Position) -> int:
        """The plays of all the rolls, which one look ahead evaluates: the mean of both sides'."""
        return sum(len(self._replies(side).chances) for side in (position, position.flipped())) // 2

    def breadth(self, result: Position, most: int) -> int:
        """How many plays like this one, of the `most` that are wanted, there is time to search."""
        if result_of(result) is not None:
            return most
        return min(most, max(2, MOST_REPLIES // len(self._replies(result.flipped()).chances)))

    def replies(self, positions: Sequence[Position]) -> list[Replies]:
        """With one call to the evaluator."""
        listed = [[results_of(position, dice) for dice in ROLLS] for position in positions]
        found = self.evaluator([each for rolls in listed for roll in rolls for each in roll])
        starts = [list(accumulate(map(len, rolls), initial=0)) for rolls in listed]
        parts = np.split(found, list(accumulate(each[-1] for each in starts))[:-1])
        return list(map(Replies, parts, starts))

    def values(self, paid: Numbers, chances: Numbers, stakes: Stakes) -> list[Value]:
        """A draw counts as half a win."""
        pays = self.payoffs(stakes)
        middle, unit = scale(pays)
        columns = (
            ((paid - middle) / unit).round(_PLACES),
            ((chances @ pays - middle) / unit).round(_PLACES),
            (chances[:, WON:].sum(axis=1) + chances[:, DRAW] / 2).round(_PLACES),
            chances[:, WON + 1 :].sum(axis=1),
            chances[:, :LOST].sum(axis=1),
            chances[:, -1],
            chances[:, 0],
        )
        table = np.stack(columns, axis=1)
        table[:, 2:] = table[:, 2:].clip(0, 1)
        return list(map(Value._make, table.tolist()))

    def _judged(self, results: Sequence[Position], stakes: Stakes) -> list[Value]:
        chances = self.evaluator(results)
        paid = -cubeful(chances[:, ::-1], stakes.flipped(), self.payoffs)
        return self.values(paid, chances, stakes)

    def _best_replies(self, position: Position, stakes: Stakes) -> tuple[list[int], list[Value]]:
        picks, paid, chances = self._replies(position).best(stakes, self.payoffs)
        return picks, self.values(paid, chances, stakes)

    def _played(self, result: Position, stakes: Stakes, depth: int) -> Value:
        if result_of(result) is not None:
            return self._judged([result], stakes)[0]
        return self._searched(result.flipped(), stakes.flipped(), depth).flipped()

    def _searched(self, position: Position, stakes: Stakes, depth: int) -> Value:
        if depth <= 1:
            return self._judged([position.flipped()], stakes.flipped())[0].flipped()
        question = self.evaluator, position, stakes, depth
        return self._recall(question, partial(self._with_cube_action, position, stakes, depth))

    def _with_cube_action(self, position: Position, stakes: Stakes, depth: int) -> Value:
        def rolled(stakes: Stakes) -> Value:
            values = [self.after_roll(position, dice, stakes, depth - 1) for dice in ROLLS]
            return Value._make((SHARES @ values).round(_PLACES).tolist())

        holding = rolled(stakes)
        if not stakes.can_gain_by_doubling:
            return holding
        taken = stakes.taken()
        take = rescaled(rolled(taken).equity, self.payoffs(taken), to=self.payoffs(stakes))
        return holding._replace(equity=max(holding.equity, min(take, 1.0)))


def _is_short_race(position: Position) -> bool:
    return sum(position.mover + position.opponent) <= FEW_CHECKERS and not position.has_contact


def results_of(position: Position, dice: Dice) -> list[Position]:
    """At least one: a roll that cannot be played leaves the position as it is."""
    return [play.result for play in legal_plays(position, dice)] or [position]


def scale(pays: Sequence[float]) -> tuple[float, float]:
    """The payoff at an equity of 0, and what an equity of 1 adds to it."""
    return (pays[WON] + pays[LOST]) / 2, (pays[WON] - pays[LOST]) / 2


def rescaled(equity: float, pays: Sequence[float], to: Sequence[float]) -> float:
    """An equity at one value of the cube, in units of another."""
    (middle, unit), (new_middle, new_unit) = scale(pays), scale(to)
    return (middle + equity * unit - new_middle) / new_unit
