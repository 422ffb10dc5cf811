"""The FIBS rating formula, and how much a result that was not played out counts."""

from __future__ import annotations

import math
from typing import NamedTuple

MAX_GAME_WEIGHT = 4
ROLLS_A_POINT = 8
"""A match with fewer for each point of its length was hardly played. Real ones have about 30."""
MOST_UNPLAYED = 10
"""The largest lead that unplayed results give one player over another, in `size_of`'s units."""


class Rating(NamedTuple):
    value: float = 1500.0
    experience: int = 0
    """The sum of the lengths of earlier rated results."""


def size_of(length: int, points: int) -> float:
    """How far a result moves ratings, as a multiple of what a 1-point match does."""
    return math.sqrt(length) if length else min(points, MAX_GAME_WEIGHT)


def is_unplayed(length: int, rolls: int) -> bool:
    return rolls < ROLLS_A_POINT * max(length, 1)


def unplayed_weight(size: float, lead: float) -> float:
    """An unplayed result takes its winner at most half of the way from `lead` to the limit.

    `lead` is the weighted size of their recent unplayed wins over this loser, less their losses.
    """
    return round(min(1, max(0, MOST_UNPLAYED - lead) / (2 * size)), 4)


def rate(
    winner: Rating, loser: Rating, length: int, points: int, weight: float = 1
) -> tuple[Rating, Rating]:
    """Both ratings after a result. `points` counts only in a single game (length 0)."""
    weight *= 1 if length else min(points, MAX_GAME_WEIGHT)
    length = max(length, 1)
    root = math.sqrt(length)
    upset = 1 / (10 ** ((winner.value - loser.value) * root / 2000) + 1)
    stake = 4 * root * upset * weight

    def moved(rating: Rating, change: float) -> Rating:
        boost = max(1, 5 - rating.experience / 100)
        return Rating(rating.value + boost * change, rating.experience + length)

    return moved(winner, stake), moved(loser, -stake)
