"""Draws pictures off the event loop: on a thread, or from the first rush on in a worker process."""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.batcher import Batcher
from bot.workers.process import WorkerClosed, WorkerFailed, WorkerProcess

Draw = Callable[[], bytes]
"""It must survive pickling."""

# Boards that are finished together are sent together. Taking turns board by board, drawing and
# sending would each keep pushing the other out of the processor's cache.
AT_A_TIME = 16
PATIENCE_SECONDS = 10
REST_SECONDS = 60


def _outcome(draw: Draw) -> bytes | Exception:
    try:
        return draw()
    except Exception as error:
        return error


class Easel:
    """A thread shares the interpreter lock with the bot, and a worker costs a second interpreter's
    memory. So only a bot that has had a full batch waiting gets one. Its loss loses nothing.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._batches = Batcher(self._draw_off_loop, AT_A_TIME)
        self._worker = WorkerProcess("drawing", "bot.render.worker", PATIENCE_SECONDS)
        self._failed_at: float | None = None

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid

    async def drawn(self, draw: Draw) -> bytes:
        return await self._batches.do(draw)

    async def close(self) -> None:
        """End the worker. The thread draws whatever is still asked for."""
        await asyncio.to_thread(self._worker.close)

    async def _draw_off_loop(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._draw, pictures)

    def _draw(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        if self.worker_pid or self._is_rush(pictures):
            try:
                drawn: list[bytes] = self._worker.run(pictures)
                return drawn
            except WorkerFailed:
                self._failed_at = time.monotonic()
            except WorkerClosed:
                pass
        return [_outcome(draw) for draw in pictures]

    def _is_rush(self, pictures: list[Draw]) -> bool:
        rested = self._failed_at is None or time.monotonic() > self._failed_at + REST_SECONDS
        return len(pictures) == AT_A_TIME and rested and (os.cpu_count() or 1) > 1
