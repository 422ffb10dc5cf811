"""When a rollout's batches have settled which of two choices is the better.

Two standard errors will not do. A few batches say little about their own spread, and a gap that is
looked at after every batch crosses such a line by luck far more often than one looked at once.
This is a sequential t-test, whose risk of a wrong call holds however many times it is applied.
"""

from collections.abc import Sequence
from math import sqrt

from bot.coach.results import DIGITS

FEWEST = 3
"""No fewer batches can settle anything."""
_ODDS = 20
"""Between equal choices, the odds on a gap ever reach this at most once in so many rollouts."""
_PRIOR = 0.1
"""The precision of the normal prior on the gap, in the batches' standard deviations."""


def is_settled(gaps: Sequence[float]) -> bool:
    """Whether the sign of the mean gap is known, or every batch agrees that there is no gap."""
    if len(gaps) < FEWEST:
        return False
    if not any(round(gap, DIGITS) for gap in gaps):
        return True
    weight = len(gaps) + _PRIOR
    unexplained = 1 - sum(gaps) ** 2 / (weight * sum(gap * gap for gap in gaps))
    return bool(sqrt(_PRIOR / weight) >= _ODDS * unexplained ** (len(gaps) / 2))
