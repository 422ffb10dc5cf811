"""Does like jobs together, when several are waiting."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def outcome_of(call: Callable[[], Result]) -> Result | Exception:
    try:
        return call()
    except Exception as error:
        return error


class Batcher(Generic[Job, Result]):
    """Hands `work` up to `most` jobs at a time, in order. A job that comes alone waits for none.

    `work` returns each job's result or exception. If it raises, the whole batch fails.
    """

    def __init__(
        self, work: Callable[[list[Job]], Awaitable[Sequence[Result | Exception]]], most: int
    ) -> None:
        self._work, self._most = work, most
        self._waiting: deque[tuple[Job, asyncio.Future[Result]]] = deque()
        self._runner: asyncio.Task[None] | None = None

    async def do(self, job: Job) -> Result:
        """Cancelling this drops the job, unless its batch has begun."""
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run())
        return await future

    async def _run(self) -> None:
        while self._waiting:
            taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), self._most))]
            if wanted := [(job, future) for job, future in taken if not future.done()]:
                await self._run_batch(wanted)

    async def _run_batch(self, batch: list[tuple[Job, asyncio.Future[Result]]]) -> None:
        try:
            outcomes = await self._work([job for job, _ in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if future.done():
                continue
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)
