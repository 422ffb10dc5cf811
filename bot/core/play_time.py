"""Play time: a clock that stands still while the bot is down or disconnected."""

import math
from collections.abc import Callable

from bot.core import timers
from bot.core.storage.database import Database

OVERSLEPT = 60

Now = Callable[[], float]
"""The one clock, in seconds since 1970."""


class PlayTime:
    """Every deadline is kept in play time, so giving an outage back changes one number."""

    def __init__(self, db: Database, wall: Now) -> None:
        self.wall = wall
        self.downtime = 0.0
        self.awake_by = math.inf
        """When the next alarm rings. Being far past it means that the whole machine was asleep."""
        self.on_change: list[Callable[[], None]] = []
        """Each is told when play time stops, and when it goes on."""
        self._db = db
        self._down_since: float | None = None
        self._ever_up = False

    def now(self) -> float:
        now = (self._down_since or self.wall()) - self.downtime
        if now > self.awake_by + OVERSLEPT:
            self.downtime += now - self.awake_by
            return self.awake_by
        return now

    @property
    def stands_still(self) -> bool:
        return self._down_since is not None

    def time_of_day(self, moment: float) -> float:
        return moment + self.downtime

    async def load(self) -> None:
        """After a crash the outage counts from the last heartbeat, in the players' favour."""
        alive_at, self.downtime = await timers.play_time(self._db.reader)
        self._down_since = alive_at or self.wall()

    def go_down(self, seconds_ago: float = 0) -> None:
        self.now()  # Counts any sleep that has just ended.
        self._down_since = self._down_since or self.wall() - seconds_ago
        for tell in self.on_change:
            tell()

    def come_up(self) -> None:
        if self._down_since:
            self.downtime += max(0, self.wall() - self._down_since)
        self._down_since, self._ever_up = None, True
        for tell in self.on_change:
            tell()

    async def beat(self) -> None:
        """Record how far play time has got."""
        if self._ever_up:
            async with self._db.transaction() as tx:
                await timers.set_uptime(tx, self._down_since or self.wall(), self.downtime)
