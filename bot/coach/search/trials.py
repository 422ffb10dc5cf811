"""One batch of a rollout, over any evaluator. Its trials advance together, a turn at a time.

A trial adds up, for each turn, how far looking a roll ahead corrects the evaluator. That is the
value of where it ends, less the luck of every roll on the way.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import cycle, islice, product
from random import Random

import numpy as np

from bot.coach.networks.network import RESULTS, result_of
from bot.coach.search.cubeful import WON, Numbers, Payoffs
from bot.coach.search.lookahead import SHARES, Lookahead, Replies, results_of, scale
from bot.coach.stakes import ROLLS, Stakes, Value
from engine.board.position import Position

TURNS = 5
"""The most that a trial plays, at depth 1. The evaluator judges the rest."""
FEWEST_TURNS = 3
"""With fewer, every batch would have the same dice."""
_BATCH_PLAYS = 65_000
"""Trials are cut short where a batch would evaluate more plays than this."""
_THROWS = [ROLLS.index((max(dice), min(dice))) for dice in product(range(1, 7), repeat=2)]


@dataclass
class _Trial:
    """`paid` and `chances` are the sums so far, for whoever was on roll at the start."""

    position: Position
    stakes: Stakes
    rolls: list[int]
    chances: Numbers
    paid: float = 0.0
    is_over: bool = False

    def play(self, turn: int, replies: Replies, payoffs: Payoffs) -> None:
        side = -1 if turn % 2 else 1
        picks, paid, chances = replies.best(self.stakes, payoffs)
        expected, cash = SHARES @ paid, payoffs(self.stakes)[WON]
        if turn and self.stakes.can_gain_by_doubling:
            doubled = replies.best(self.stakes.taken(), payoffs)
            take = SHARES @ doubled[1]
            if expected <= cash <= take:
                expected, self.is_over = cash, True
            elif expected < take < cash:
                expected, self.stakes, (picks, paid, chances) = take, self.stakes.taken(), doubled
        self.paid += side * float(expected)
        self.chances = self.chances + (SHARES @ chances)[::side]
        if self.is_over or turn == len(self.rolls):
            return
        roll = self.rolls[turn]
        result = results_of(self.position, ROLLS[roll])[picks[roll]]
        self.is_over = result_of(result) is not None
        if not self.is_over:
            self.paid -= side * float(paid[roll])
            self.chances = self.chances - chances[roll, ::side]
            self.position, self.stakes = result.flipped(), self.stakes.flipped()


def plays_in_batch(width: int, turns: int) -> int:
    """About how many are evaluated. The trials share their first position, and a roll's second."""
    return width * (1 + len(ROLLS) + len(_THROWS) * (turns - 2))


def turns_at(width: int) -> int:
    fitting = (each for each in range(TURNS + 1) if plays_in_batch(width, each) <= _BATCH_PLAYS)
    return max(FEWEST_TURNS, *fitting)


def roll_out(
    ahead: Lookahead, position: Position, stakes: Stakes, trials: int, seed: int, turns: int
) -> tuple[Value, float]:
    """Before the roll: the value without a double, and the equity after a double and a take.

    The trials begin with each of the 36 rolls in turn, and both cube actions get the same dice.
    """
    rng = Random(seed)
    dice = [[first, *rng.choices(_THROWS, k=turns - 2)] for first in islice(cycle(_THROWS), trials)]
    actions = [stakes, stakes.taken()] if stakes.may_double else [stakes]
    groups = [
        [_Trial(position, each, rolls, np.zeros(len(RESULTS))) for rolls in dice]
        for each in actions
    ]
    for turn in range(turns):
        going = [trial for group in groups for trial in group if not trial.is_over]
        if not going:
            break
        positions = list(dict.fromkeys(trial.position for trial in going))
        replies = dict(zip(positions, ahead.replies(positions), strict=True))
        for trial in going:
            trial.play(turn, replies[trial.position], ahead.payoffs)
    paid = np.array([[trial.paid for trial in group] for group in groups]).mean(axis=1)
    chances = np.mean([trial.chances for trial in groups[0]], axis=0, keepdims=True)
    middle, unit = scale(ahead.payoffs(stakes))
    return ahead.values(paid[:1], chances, stakes)[0], float(paid[-1] - middle) / unit
