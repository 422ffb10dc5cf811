"""Who uses the worker next, and how much anyone may ask of it. Nothing here runs while idle."""

from __future__ import annotations

import asyncio
import heapq
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from itertools import count

from bot.analysis.limits import AnalysisError


class Urgency(IntEnum):
    TURN = 0
    HINT = 1
    REVIEW = 2


class Turnstile:
    """A lock that goes to the most urgent waiter, and among equals to the one who came first."""

    def __init__(self) -> None:
        self._held = False
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = count()

    async def enter(self, urgency: Urgency) -> None:
        if not self._held:
            self._held = True
            return
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._tickets), admitted))
        try:
            await admitted
        except asyncio.CancelledError:
            if not admitted.cancelled():
                self.leave()
            raise

    def leave(self) -> None:
        while self._waiting:
            *_, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                admitted.set_result(None)
                return
        self._held = False


class Quota:
    """Bounds the requests of one kind that are waiting or under way."""

    def __init__(self, what: str, *, each: int, in_all: int) -> None:
        self._what = what
        self._each = each
        self._in_all = in_all
        self._open: Counter[int] = Counter()

    @contextmanager
    def place(self, user_id: int) -> Iterator[None]:
        if self._open[user_id] >= self._each:
            raise AnalysisError(
                f"You already have {self._each} {self._what} on the way, which is the limit. "
                "Ask again when one has arrived."
            )
        if self._open.total() >= self._in_all:
            raise AnalysisError(
                f"The queue is full, with {self._in_all} {self._what} on the way. "
                "Try again in a few minutes."
            )
        self._open[user_id] += 1
        try:
            yield
        finally:
            self._open -= Counter([user_id])
