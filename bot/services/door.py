"""Decides whether a request is taken on now, later or not at all."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.services.common import Now
from bot.services.flood import FloodLimit
from engine.refusals import Refusal

# These are cleared in about a second, well inside Discord's three.
MAX_AT_WORK = 120
# The rest wait their turn. Turning them away would cost more, since they would keep trying.
MAX_IN_FLIGHT = 1100
MAX_WAIT_SECONDS = 30
MAX_IN_FLIGHT_PER_USER = 10
REMEMBERED = 10_000
_BUSY = "I am too busy just now, so that did nothing. Try again in a moment."

Defer = Callable[[], Awaitable[None]]


class TurnedAway(Refusal):
    def __init__(self, outcome: str, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Door:
    def __init__(self, actions_per_minute: int, now: Now) -> None:
        self.closing = False
        self._limit = FloodLimit(actions_per_minute, now)
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._inside: list[int] = []
        self._places = asyncio.Semaphore(MAX_AT_WORK)

    def is_repeat(self, interaction_id: int) -> bool:
        """A resumed gateway can deliver an interaction twice."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False

    @asynccontextmanager
    async def admit(self, user_id: int, defer: Defer) -> AsyncIterator[None]:
        """Holds a place for the length of a request, or raises TurnedAway.

        `defer` is called first if the request has to wait for its place.
        """
        self._refuse_if_closing()
        self._refuse_if_too_many(user_id)
        self._inside.append(user_id)
        try:
            await self._take_a_place(defer)
            try:
                self._refuse_if_closing()
                yield
            finally:
                self._places.release()
        finally:
            self._inside.remove(user_id)

    async def _take_a_place(self, defer: Defer) -> None:
        if not self._places.locked():
            await self._places.acquire()
            return
        await defer()
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS):
                await self._places.acquire()
        except TimeoutError:
            raise TurnedAway("busy", _BUSY) from None

    def _refuse_if_closing(self) -> None:
        if self.closing:
            raise TurnedAway("busy", "I am restarting, so that did nothing. Try again in a moment.")

    def _refuse_if_too_many(self, user_id: int) -> None:
        limit = self._limit.per_minute
        if self._limit.is_passed_by(user_id):
            raise TurnedAway(
                "limited", f"Too fast: the limit is {limit} actions a minute. Wait a moment."
            )
        if limit and self._inside.count(user_id) >= MAX_IN_FLIGHT_PER_USER:
            raise TurnedAway(
                "limited", "Too fast: I am still working on your last few. Wait a moment."
            )
        if len(self._inside) >= MAX_IN_FLIGHT:
            raise TurnedAway("busy", _BUSY)
