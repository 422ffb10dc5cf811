"""Limits on how much work is under way at once, and on how often it begins."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class Allowance:
    """So many uses in any so many seconds, for each key."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._uses: deque[tuple[float, int]] = deque()
        self._counts: Counter[int] = Counter()

    def has_room(self, key: int) -> bool:
        self._forget_old_uses()
        return self._counts[key] < self._most

    async def wait_for_room(self, key: int) -> None:
        while not self.has_room(key):
            oldest = next(at for at, used in self._uses if used == key)
            await asyncio.sleep(oldest + self._seconds - asyncio.get_running_loop().time())

    def use(self, key: int) -> None:
        self._uses.append((self._forget_old_uses(), key))
        self._counts[key] += 1

    def _forget_old_uses(self) -> float:
        now = asyncio.get_running_loop().time()
        while self._uses and self._uses[0][0] <= now - self._seconds:
            _, key = self._uses.popleft()
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]
        return now


class Throttle:
    """Work that hangs cannot use up its places."""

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
