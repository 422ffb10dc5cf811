"""Draws pictures on a thread, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from bot.core.batcher import Batcher, outcome_of

Draw = Callable[[], bytes]

# Board by board, drawing and sending keep pushing each other out of the processor's cache, and a
# turn under load takes a fifth more CPU. Batches larger than this save no more.
AT_A_TIME = 16


class Drawing:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._batches = Batcher(self._draw, AT_A_TIME)

    async def drawn(self, draw: Draw) -> bytes:
        return await self._batches.do(draw)

    async def _draw(self, pictures: list[Draw]) -> Sequence[bytes | Exception]:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, list, map(outcome_of, pictures))
