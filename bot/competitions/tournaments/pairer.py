"""Pairs a round in a process that lasts only that long.

The matching library holds the interpreter lock while it works, and its memory for good.
"""

import asyncio
import os
import sys
from dataclasses import replace

from bot.core.workers.process import WorkerProcess
from bot.core.workers.serve import serve
from engine.club.tournament import Draw, Slot, System

PATIENCE_SECONDS = 60
NICENESS = 5


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    serve(lambda job: job[0].next_round(job[1]))


class Pairer:
    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    async def next_round(self, system: System, draw: Draw) -> list[Slot]:
        async with self._one_at_a_time:
            worker = WorkerProcess("pairing", __name__, PATIENCE_SECONDS, meek=True)
            try:
                # A copy leaves behind what the draw has cached.
                slots: list[Slot] = await asyncio.to_thread(worker.run, (system, replace(draw)))
            finally:
                await asyncio.to_thread(worker.close)
        return slots
