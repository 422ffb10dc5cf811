"""Draws pictures off the event loop: on a thread, or from the first rush on in a worker process."""

import asyncio
import logging
import math
import os
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Thread

from bot.core.batcher import Batcher
from bot.core.workers.process import WorkerClosed, WorkerFailed, WorkerProcess
from bot.render import forget_strips

log = logging.getLogger(__name__)

Draw = Callable[[], bytes]
"""It must survive pickling."""

# Boards that are finished together are sent together. Taking turns board by board, drawing and
# sending would each keep pushing the other out of the processor's cache.
AT_A_TIME = 16
PATIENCE_SECONDS = 10
REST_SECONDS = 60  # Between starts, should the worker keep failing.


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _outcome(draw: Draw) -> bytes | Exception:
    try:
        return draw()
    except Exception as error:
        return error


class RenderPool:
    """A thread shares the bot's interpreter lock, but a worker costs memory, so only a bot that
    has had a full batch waiting gets one. If the worker fails, the thread takes over.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._batches = Batcher(self._draw_off_loop, AT_A_TIME)
        self._worker = WorkerProcess("drawing", "bot.render.worker", PATIENCE_SECONDS)
        self._worker_ready = False
        self._next_start = -math.inf

    @property
    def worker_pid(self) -> int | None:
        """None until the worker is drawing."""
        return self._worker.pid if self._worker_ready else None

    async def drawn(self, draw: Draw) -> bytes:
        return await self._batches.do(draw)

    async def close(self) -> None:
        """End the worker. The thread draws whatever is still asked for."""
        await asyncio.to_thread(self._worker.close)

    async def _draw_off_loop(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._draw, pictures)

    def _draw(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        if self._worker_ready:
            # What the worker could not draw is tried here, which also gives its exception.
            drawn = self._send(pictures)
            return [png or _outcome(draw) for png, draw in zip(drawn, pictures, strict=True)]
        if len(pictures) == AT_A_TIME and time.monotonic() >= self._next_start and _cores() > 1:
            # Its first job takes it half a second, which nobody waits for.
            self._next_start = time.monotonic() + REST_SECONDS
            Thread(target=self._send, args=[pictures], name="drawing worker", daemon=True).start()
        return [_outcome(draw) for draw in pictures]

    def _send(self, pictures: list[Draw]) -> Sequence[bytes | None]:
        try:
            drawn: list[bytes | None] = self._worker.run(pictures)
        except (WorkerFailed, WorkerClosed):
            self._worker_ready = False
        except Exception:
            log.exception("A picture could not be sent to the drawing worker")
        else:
            if not self._worker_ready:
                forget_strips()  # The worker keeps its own.
            self._worker_ready = True
            return drawn
        return [None] * len(pictures)
