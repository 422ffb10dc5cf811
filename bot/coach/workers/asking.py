"""One worker process, with the queue of those who wait for it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Protocol, TypeVar

from bot.coach.limits import AnalysisError
from bot.coach.search.steps import STEP_SECONDS, Answer, JobStep
from bot.coach.support import has_bgsage
from bot.coach.workers.queues import PriorityLock, Urgency
from bot.core.workers.process import WorkerClosed, WorkerFailed, WorkerProcess
from engine.language import tr

if TYPE_CHECKING:
    from bot.coach.search.search import Search

ATTEMPTS = 2

Charge = Callable[[float], None]
"""Is told the seconds of processor time that each piece of a request has used."""

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Ask(Protocol):
    """Runs a job in a worker process."""

    def __call__(
        self, job: Callable[Concatenate[Search, _P], _T], /, *args: _P.args, **kwargs: _P.kwargs
    ) -> Awaitable[_T]: ...


class Worker:
    """`patience` is the seconds after which the process counts as hung."""

    def __init__(self, name: str, module: str, patience: float) -> None:
        self._new_process = partial(WorkerProcess, name, module, patience, meek=True)
        self._process = self._new_process()
        self._patience = patience
        # A thread of its own, so that a turn never queues behind a file or the drawing of boards.
        self._thread = ThreadPoolExecutor(1, name)
        self._lock = PriorityLock()
        self._borrowers = 0
        self._closed = False

    @property
    def pid(self) -> int | None:
        return self._process.pid

    @property
    def waiting(self) -> int:
        return self._lock.waiting

    def asking(
        self, urgency: Urgency, charge: Charge | None = None, *, networks_only: bool = False
    ) -> Ask:
        async def ask(job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            with_bgsage = has_bgsage() and not networks_only
            step = JobStep(job, args, kwargs, STEP_SECONDS, with_bgsage=with_bgsage)
            async with self._lock.held(urgency) as give_way:
                while (answer := await self.run(step, charge)).found:
                    step = step._replace(found=answer.found)
                    await give_way()
            return answer.result

        return ask

    @contextmanager
    def borrowed(self, urgency: Urgency, charge: Charge | None) -> Iterator[Ask]:
        """For a worker that is seldom needed: it ends, and frees its memory, when nobody has it."""
        self._borrowers += 1
        try:
            yield self.asking(urgency, charge)
        finally:
            self._borrowers -= 1
            if not self._borrowers and not self._closed:
                self._thread.submit(self._process.close)
                self._process = self._new_process()

    async def run(self, order: object, charge: Charge | None) -> Answer:
        """After a crash or a hang, an order is tried once more in a fresh process."""
        loop, process = asyncio.get_running_loop(), self._process

        def attempt() -> Answer | None:
            answer: Answer | None = None
            for _ in range(ATTEMPTS):
                with suppress(WorkerFailed):
                    answer = process.run(order)
                    break
            if charge:
                # From the thread, since a cancelled caller's order runs on. A worker that hung
                # cannot say what it used, and must not come free.
                loop.call_soon_threadsafe(charge, answer.seconds if answer else self._patience)
            return answer

        try:
            answer = await loop.run_in_executor(self._thread, attempt)
        except WorkerClosed:
            raise AnalysisError(
                tr("The bot is shutting down. Try again when it is back.")
            ) from None
        if answer is None:
            raise AnalysisError(
                tr("The analysis engine crashed or hung twice. Try again in a moment.")
            )
        return answer

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._process.close)
