"""Draws pictures on a thread, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.core.batcher import Batcher

Draw = Callable[[], bytes]

# Boards that are finished together are sent together. Taking turns board by board, drawing and
# sending would each keep pushing the other out of the processor's cache.
AT_A_TIME = 16


def _outcome(draw: Draw) -> bytes | Exception:
    try:
        return draw()
    except Exception as error:
        return error


class Drawing:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._batches = Batcher(self._draw, AT_A_TIME)

    async def drawn(self, draw: Draw) -> bytes:
        return await self._batches.do(draw)

    async def _draw(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, list, map(_outcome, pictures))
