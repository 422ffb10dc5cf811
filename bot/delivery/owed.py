"""Boards that are owed while the database cannot take the timer that would say so."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.services.hub import Services
from bot.store.errors import PassingStorageError
from bot.store.timers import Timer

RETRY_SECONDS = 2


class Owed:
    """Memory is enough: after a restart, `Boards.catch_up` finds the same matches."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._matches: set[int] = set()

    async def add(self, match_id: int) -> None:
        """Have the match's board brought up to date as soon as that can be recorded."""
        if self._matches:
            self._matches.add(match_id)
            return
        with suppress(PassingStorageError), self.if_storage_fails(match_id):
            await self._services.scheduler.later(Timer.BOARD, match_id, 0)

    @contextmanager
    def if_storage_fails(self, match_id: int) -> Iterator[None]:
        """A disk can fill between saving a move and posting its board."""
        try:
            yield
        except PassingStorageError:
            if not self._matches:
                self._services.long_tasks.start(self._set_timers())
            self._matches.add(match_id)
            raise

    async def _set_timers(self) -> None:
        while self._matches:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(PassingStorageError):
                for match_id in list(self._matches):
                    await self._services.scheduler.later(Timer.BOARD, match_id, 0)
                    self._matches.discard(match_id)
