"""Match equity in tavla and portes, where no cube is ever turned and no win is worth three."""

from collections.abc import Sequence
from functools import cache

MARS_RATE = 0.275
"""The share of games won with a gammon or better, as bgsage judges the opening position."""


@cache
def _before_a_game(away: int, opponent_away: int) -> float:
    if min(away, opponent_away) <= 0:
        return float(away <= 0)
    return match_chance((0.5, MARS_RATE / 2, 0, MARS_RATE / 2, 0), away, opponent_away)


def match_chance(odds: Sequence[float], away: int, opponent_away: int) -> float:
    """`odds` are in bgsage's order."""
    win, gammon, _, lose_gammon, _ = odds
    return (
        (win - gammon) * _before_a_game(away - 1, opponent_away)
        + gammon * _before_a_game(away - 2, opponent_away)
        + (1 - win - lose_gammon) * _before_a_game(away, opponent_away - 1)
        + lose_gammon * _before_a_game(away, opponent_away - 2)
    )
