"""Who uses the worker next, and how much anyone may ask of it. Nothing here runs while idle."""

from __future__ import annotations

import asyncio
import heapq
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count
from weakref import WeakValueDictionary

from bot.coach.limits import AnalysisError
from engine.language import tr, tr_count


class Urgency(IntEnum):
    TURN = 0
    HINT = 1
    REVIEW = 2
    BACKGROUND = 3


class PriorityLock:
    """A lock that goes to the most urgent waiter, and among equals to the one who came first."""

    def __init__(self) -> None:
        self._holder: asyncio.Future[None] | None = None
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = count()

    @property
    def waiting(self) -> int:
        return sum(not claim.cancelled() for *_, claim in self._waiting)

    @asynccontextmanager
    async def held(self, urgency: Urgency) -> AsyncIterator[Callable[[], Awaitable[None]]]:
        """Gives a function that lets every waiter who is at least as urgent go first."""
        claim = self._queue(urgency)

        async def give_way() -> None:
            nonlocal claim
            # Queued before letting go, or a less urgent waiter would slip in.
            claim = self._queue(urgency)
            self._pass_on()
            await claim

        if self._holder is None:
            self._pass_on()
        try:
            await claim
            yield give_way
        finally:
            if self._holder is claim:
                self._pass_on()

    def _queue(self, urgency: Urgency) -> asyncio.Future[None]:
        claim = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._tickets), claim))
        return claim

    def _pass_on(self) -> None:
        self._holder = None
        while self._waiting and self._holder is None:
            *_, claim = heapq.heappop(self._waiting)
            if not claim.cancelled():
                claim.set_result(None)
                self._holder = claim


class Quota:
    """Bounds the requests of one kind that are waiting or under way.

    Each user's run one at a time, so that asking for more earns no larger share.
    """

    def __init__(self, *, each: int, in_all: int) -> None:
        self._each = each
        self._in_all = in_all
        self._open: Counter[int] = Counter()
        self._running: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def place(self, user_id: int) -> AsyncIterator[None]:
        if self._open[user_id] >= self._each:
            raise AnalysisError(
                tr_count(
                    "You already have {count} like this on the way. Ask again when it arrives.",
                    "You already have {count} like this on the way. Ask again when one arrives.",
                    self._each,
                )
            )
        if self._open.total() >= self._in_all:
            raise AnalysisError(
                tr(
                    "The queue is full: it holds {most}. Try again in a few minutes.",
                    most=self._in_all,
                )
            )
        self._open[user_id] += 1
        try:
            async with self._running.setdefault(user_id, asyncio.Lock()):
                yield
        finally:
            self._open -= Counter([user_id])
