"""Draws pictures off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from bot.batcher import Batcher

Draw = Callable[[], bytes]

# Boards that are finished together are sent together. Taking turns board by board, drawing and
# sending would each keep pushing the other out of the processor's cache.
AT_A_TIME = 50
# Drawing mostly holds the interpreter lock: a second thread is no quicker, and costs memory.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="drawing")


def _outcome(draw: Draw) -> bytes | Exception:
    try:
        return draw()
    except Exception as error:
        return error


async def _draw_all(pictures: list[Draw]) -> list[bytes | Exception]:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_THREAD, lambda: [_outcome(draw) for draw in pictures])


drawn = Batcher(_draw_all, AT_A_TIME).do
