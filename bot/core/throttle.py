"""A limit on how much work is under way at once, which work that hangs cannot use up."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Throttle:
    def __init__(self, at_once: int, seconds: float) -> None:
        self._free, self._seconds = asyncio.Semaphore(at_once), seconds

    @asynccontextmanager
    async def place(self) -> AsyncIterator[None]:
        """Wait for a place. It is given up when the block ends, or has had its `seconds`."""
        await self._free.acquire()

        def release() -> None:
            if not lease.cancelled():
                lease.cancel()
                self._free.release()

        lease = asyncio.get_running_loop().call_later(self._seconds, release)
        try:
            yield
        finally:
            release()
