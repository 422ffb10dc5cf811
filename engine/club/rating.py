"""The FIBS rating formula."""

from __future__ import annotations

import math
from typing import NamedTuple

MAX_GAME_WEIGHT = 4


class Rating(NamedTuple):
    value: float = 1500.0
    experience: int = 0
    """The sum of the lengths of earlier rated results."""


def rate(winner: Rating, loser: Rating, length: int, points: int) -> tuple[Rating, Rating]:
    """Both ratings after a result. `points` counts only in a single game (length 0)."""
    weight = 1 if length else min(points, MAX_GAME_WEIGHT)
    length = max(length, 1)
    root = math.sqrt(length)
    upset = 1 / (10 ** ((winner.value - loser.value) * root / 2000) + 1)
    stake = 4 * root * upset * weight

    def moved(rating: Rating, change: float) -> Rating:
        boost = max(1, 5 - rating.experience / 100)
        return Rating(rating.value + boost * change, rating.experience + length)

    return moved(winner, stake), moved(loser, -stake)
