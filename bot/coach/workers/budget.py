"""How much of the workers' time one user may take."""

from __future__ import annotations

from collections.abc import Callable
from math import floor

from bot.coach.limits import AnalysisError
from engine.language import tr_count

SECONDS_A_MINUTE = 10
"""Of processor time. An ordinary hint takes about half a second."""


class Budget:
    """A user may spend a minute's allowance at once, and it comes back at an even rate.

    A cost is known only afterwards, so a request may overspend. The wait is then that much longer.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._whole_again: dict[int, float] = {}
        """By user: when all that they have spent will have come back."""

    def check(self, user_id: int) -> None:
        now = self._clock()
        self._whole_again = {user: at for user, at in self._whole_again.items() if at > now}
        wait = self._whole_again.get(user_id, now) - now - 60
        if wait > 0:
            raise AnalysisError(
                tr_count(
                    "You have used up your {allowance} seconds a minute of the engine's time. "
                    "Try again in {count} second.",
                    "You have used up your {allowance} seconds a minute of the engine's time. "
                    "Try again in {count} seconds.",
                    max(2, floor(wait) + 1),
                    allowance=SECONDS_A_MINUTE,
                )
            )

    def charge(self, user_id: int, seconds: float) -> None:
        now = self._clock()
        start = max(now, self._whole_again.get(user_id, now))
        self._whole_again[user_id] = start + seconds * 60 / SECONDS_A_MINUTE
