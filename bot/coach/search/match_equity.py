"""What each result pays at a score, worked out from how often a game ends in each."""

from __future__ import annotations

from functools import cache, lru_cache

import numpy as np

from bot.coach.networks.network import DRAW
from bot.coach.search.cubeful import cubeful
from bot.coach.search.evaluator import Evaluator
from bot.coach.stakes import Owner, Stakes
from engine.variants import GAMES

POINTS = range(-DRAW, DRAW + 1)


class MatchEquity:
    """The games to come count as the same game as this one, since a position does not say whether
    its match is tavli."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self.payoffs = lru_cache(maxsize=1024)(self._payoffs)
        self._rates = cache(self._rates_of)
        self._before_game = cache(self._worked_out)

    def _payoffs(self, stakes: Stakes) -> tuple[float, ...]:
        if not stakes.away:
            return tuple(float(points * stakes.cube) for points in POINTS)
        # A game with a cube is never drawn, and without one a draw leaves the score as it is.
        draw = self._after(stakes, 0) if stakes.cube_limit == 1 else 0.0
        return tuple(self._after(stakes, each * stakes.cube) if each else draw for each in POINTS)

    def _after(self, stakes: Stakes, points: int) -> float:
        away, theirs = stakes.away - max(points, 0), stakes.opponent_away + min(points, 0)
        if min(away, theirs) <= 0:
            return 0.5 if away <= 0 else -0.5
        if away == theirs:
            return 0.0
        if away > theirs:
            return -self._after(stakes.flipped(), -points)
        limit = stakes.cube_limit
        crawford = limit > 1 and away == 1 and 1 not in (stakes.away, stakes.opponent_away)
        return self._before_game(
            Stakes(1, Owner.NOBODY, limit, away, theirs, crawford, False, False, stakes.variant)
        )

    def _worked_out(self, stakes: Stakes) -> float:
        rates = self._rates(stakes.variant)
        if stakes.cube_limit > 1:
            return float(cubeful(rates[None], stakes, self.payoffs)[0])
        return float(sum(rates[DRAW + each] * self._after(stakes, each) for each in POINTS if each))

    def _rates_of(self, variant: str) -> np.typing.NDArray[np.float64]:
        """Of each result, between equals. A drawn game is as good as not played."""
        start = self._evaluator([GAMES[variant].start()])[0].astype(np.float64)
        start[DRAW] = 0
        rates: np.typing.NDArray[np.float64] = (start + start[::-1]) / (2 * start.sum())
        return rates
