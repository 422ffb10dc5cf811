"""From chances without a cube to what a game is worth with one, in bulk.

This is Janowski's model: a mix of a cube that is never turned and one that is always turned just at
the opponent's take point. Those points come from what each result pays, so one reckoning serves
money and every match score.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.coach.networks.network import DRAW
from bot.coach.stakes import Stakes

Numbers = NDArray[np.floating[Any]]
Payoffs = Callable[[Stakes], Sequence[float]]
"""What each of RESULTS pays the player on roll: points, or in a match the chance of winning it less
a half. So the other player's payoff is always the negative."""

WON, LOST = DRAW + 1, DRAW - 1
EFFICIENCY = 0.68
"""The share of the perfect cube in the mix."""
_EFFICIENCIES = {"hypergammon": 0.6}
"""Where one roll changes more, fewer doubles come at the right moment."""
_MOST_RAISED = 16
"""Redoubles beyond this many times the cube move a take point by under a thousandth."""
_TINY = 1e-9


def cubeful(chances: Numbers, stakes: Stakes, payoffs: Payoffs) -> Numbers:
    """The payoff for each row, for the player on roll, who may double first."""
    holding = undoubled(chances, stakes, payoffs)
    if stakes.can_gain_by_doubling:
        taken = undoubled(chances, stakes.taken(), payoffs)
        return np.maximum(holding, np.minimum(taken, payoffs(stakes)[WON]))
    if stakes.dead and (theirs := stakes.flipped()).can_gain_by_doubling:
        # With nothing more to lose, the opponent will not wait for the right moment.
        taken = undoubled(chances, theirs.taken().flipped(), payoffs)
        return np.minimum(holding, np.maximum(taken, payoffs(stakes)[LOST]))
    return holding


def undoubled(chances: Numbers, stakes: Stakes, payoffs: Payoffs) -> Numbers:
    pays = np.array(payoffs(stakes))
    if stakes.jacoby:
        pays = pays.clip(pays[LOST], pays[WON])
    dead: Numbers = chances @ pays
    own, theirs = stakes.can_gain_by_doubling, stakes.flipped().can_gain_by_doubling
    if not (own or theirs):
        return dead
    wins, losses = chances[:, WON:] + (_TINY, 0, 0), chances[:, LOST::-1] + (_TINY, 0, 0)
    win = wins.sum(axis=1)
    wins, losses = wins / win[:, None], losses / losses.sum(axis=1, keepdims=True)
    won, lost = wins @ pays[WON:], losses @ pays[LOST::-1]
    stakes = stakes._replace(cube_limit=min(stakes.cube_limit, _MOST_RAISED * stakes.cube))
    high, cashed = (_cash_point(wins, losses, stakes, payoffs), pays[WON]) if own else (1, won)
    low, dropped = (
        (1 - _cash_point(losses, wins, stakes.flipped(), payoffs), pays[LOST])
        if theirs
        else (0, lost)
    )
    live = (
        lost
        + (dropped - lost) * _along(win, 0, low)
        + (cashed - dropped) * _along(win, low, high)
        + (won - cashed) * _along(win, high, 1)
    )
    mixed: Numbers = dead + _EFFICIENCIES.get(stakes.variant, EFFICIENCY) * (live - dead)
    return mixed


def _cash_point(wins: Numbers, losses: Numbers, stakes: Stakes, payoffs: Payoffs) -> Any:
    """The chance of winning at which a take and a drop cost the opponent the same.

    `wins` and `losses` are the shares of each that are worth 1, 2 and 3.
    """
    taken = stakes.taken()
    pays, theirs = payoffs(taken), taken.flipped()
    lost: Any
    if theirs.can_gain_by_doubling:
        low, lost = 1 - _cash_point(losses, wins, theirs, payoffs), pays[LOST]
    else:
        low, lost = 0, losses @ pays[LOST::-1]
    return low + (1 - low) * _along(payoffs(stakes)[WON], lost, wins @ pays[WON:])


def _along(at: Any, start: Any, end: Any) -> Any:
    """How much of the way from start to end, from 0 to 1."""
    return np.minimum(np.maximum((at - start) / np.maximum(end - start, _TINY), 0), 1)
