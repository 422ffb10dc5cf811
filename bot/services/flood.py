"""The limit on how fast one person may act."""

from bot.services.common import Now
from engine.clock import MINUTE


class FloodLimit:
    """Counts each person's requests in the current minute, and then forgets them all."""

    def __init__(self, per_minute: int, now: Now) -> None:
        self.per_minute = per_minute
        self._now = now
        self._since = 0.0
        self._counts: dict[int, int] = {}

    def is_passed_by(self, user_id: int) -> bool:
        """Count a request, and say whether it is one too many."""
        if not self.per_minute:
            return False
        if not 0 <= self._now() - self._since < MINUTE:
            self._since, self._counts = self._now(), {}
        self._counts[user_id] = self._counts.get(user_id, 0) + 1
        return self._counts[user_id] > self.per_minute
