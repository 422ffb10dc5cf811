"""Wakes when the next timer row is due and hands it to its handler."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable

from bot.core import timers
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database
from bot.core.tasks import Tasks
from engine.play.clock import DAY, HOUR, MINUTE

log = logging.getLogger(__name__)

AT_ONCE = 8
"""Of each kind, so that no other work can hold up the timers that end a match."""
RETRY_SECONDS = 60
SHORTEST_HEARTBEAT = 5

Handler = Callable[[int], Awaitable[None]]
"""Given a timer's subject. It clears or moves the row in the transaction that does the work,
which is what makes a timer fire exactly once."""


def _heartbeat(until_due: float) -> float:
    """A crash gives players up to this much too long, so it shrinks as a deadline nears."""
    longest = 30 * MINUTE if until_due < 4 * DAY else 12 * HOUR
    return max(SHORTEST_HEARTBEAT, min(until_due / 4, longest))


class Scheduler:
    def __init__(self, db: Database, play_time: PlayTime, tasks: Tasks) -> None:
        self.handlers: dict[str, Handler] = {}
        self._at_once: dict[str, int] = {}
        self._db, self._play_time, self._now, self._tasks = db, play_time, play_time.now, tasks
        self._beat_at = -math.inf
        self._started = False
        self._alarm: asyncio.TimerHandle | None = None
        self._firing: set[tuple[str, int]] = set()
        self._resting: dict[tuple[str, int], float] = {}
        self._looking = asyncio.Lock()
        db.on_timer = self._expect

    def handle(self, kind: str, handler: Handler, at_once: int = AT_ONCE) -> None:
        if kind in self.handlers:
            raise ValueError(f"The timer {kind!r} has two handlers")
        self.handlers[kind], self._at_once[kind] = handler, at_once

    def start(self) -> None:
        self._started, self._beat_at = True, -math.inf
        self._wake_by(self._now())

    def stop(self) -> None:
        self._started = False
        self._disarm()

    def _expect(self, due_at: float) -> None:
        """Wake when a timer is due, and for heartbeats on the way to it."""
        self._wake_by(min(due_at, self._now() + _heartbeat(due_at - self._now())))

    def _wake_by(self, due_at: float) -> None:
        if not self._started or due_at >= self._play_time.awake_by:
            return
        self._disarm()
        delay = due_at - self._now()
        if delay <= 0:
            self._wake()
        else:
            self._play_time.awake_by = due_at
            # A millisecond late, so that rounding cannot wake us just before the row is due.
            self._alarm = asyncio.get_running_loop().call_later(delay + 0.001, self._wake)

    def _disarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._play_time.awake_by = None, math.inf

    def _wake(self) -> None:
        self._now()  # Before the alarm is forgotten, so that a late one counts as downtime.
        self._disarm()
        self._tasks.start(self._look())

    async def _look(self) -> None:
        async with self._looking:
            now = self._now()
            self._resting = {timer: until for timer, until in self._resting.items() if until > now}
            busy = self._firing | set(self._resting)
            self._wake_by(min(self._resting.values(), default=math.inf))
            try:
                if now >= self._beat_at + SHORTEST_HEARTBEAT:
                    await self._play_time.beat()
                    self._beat_at = now
                rows = await timers.soonest(
                    self._db.reader, list(self.handlers), len(busy) + AT_ONCE + 1
                )
            except Exception:
                self._wake_by(now + RETRY_SECONDS)
                raise
            for kind, subject, due_at in rows:
                if not self._started:
                    return
                if due_at > now:
                    self._expect(due_at)
                    return
                has_room = sum(firing == kind for firing, _ in self._firing) < self._at_once[kind]
                if has_room and (kind, subject) not in busy:
                    self._firing.add((kind, subject))
                    self._tasks.start(self._fire(kind, subject))

    async def _fire(self, kind: str, subject: int) -> None:
        try:
            await self.handlers[kind](subject)
        except Exception:
            self._resting[kind, subject] = self._now() + RETRY_SECONDS
            log.exception("The %s timer for %d failed and will be tried again", kind, subject)
        finally:
            self._firing.discard((kind, subject))
        self._wake_by(self._now())

    async def later(self, kind: str, subject: int, seconds: float) -> None:
        async with self._db.transaction() as tx:
            await timers.put(tx, kind, subject, self._now() + seconds)

    async def clear(self, kind: str, subject: int) -> None:
        async with self._db.transaction() as tx:
            await timers.clear(tx, kind, subject)
