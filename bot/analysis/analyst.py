"""The bot's one way to the engine."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any
from weakref import WeakValueDictionary

from bot.analysis import judge, opponent
from bot.analysis.limits import AnalysisError, check
from bot.analysis.queues import Quota, Turnstile, Urgency
from bot.analysis.results import Hint, Review
from bot.analysis.review import Ask, check_record, review
from bot.analysis.support import why_unavailable
from bot.workers.process import WorkerClosed, WorkerFailed, WorkerProcess
from engine.actions import Action
from engine.game import Phase
from engine.match import Match
from engine.record import Record
from engine.snapshot import Snapshot

PATIENCE = 20.0
ATTEMPTS = 2
HINTS_EACH, HINTS_IN_ALL = 2, 50
REVIEWS_EACH, REVIEWS_IN_ALL = 2, 20


class Analyst:
    """Starts its worker process on first need. Whatever it cannot answer raises AnalysisError.

    `patience` is the seconds after which a job counts as hung. A `seed` makes the weaker levels'
    mistakes repeatable; it has nothing to do with the dice.
    """

    def __init__(self, *, patience: float = PATIENCE, seed: int | None = None) -> None:
        self.unavailable: str | None = why_unavailable()
        self._rng = Random(seed)
        self._worker = WorkerProcess("analysis", "bot.analysis.worker", patience, meek=True)
        # A thread of its own, so that a turn never queues behind the drawing of boards.
        self._thread = ThreadPoolExecutor(1, "analysis")
        self._turnstile = Turnstile()
        self._hints = Quota("hints", each=HINTS_EACH, in_all=HINTS_IN_ALL)
        self._reviews = Quota("analyses", each=REVIEWS_EACH, in_all=REVIEWS_IN_ALL)
        self._reviewing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @property
    def worker_pid(self) -> int | None:
        """None while no worker has been started."""
        return self._worker.pid

    async def decide(self, match: Match, level: str) -> Action:
        """The action of `match.turn`. A roll comes without dice.

        A match waits for one decision at a time, so the limits on matches bound this queue.
        """
        self._require_engine()
        if level not in opponent.LEVELS:
            raise AnalysisError(f"The levels are {', '.join(opponent.LEVELS)}.")
        check(match.snapshot)
        if match.game.phase is Phase.OPENING and not match.game.offer:
            raise AnalysisError("There is nothing to decide before the opening roll.")
        seed = self._rng.getrandbits(64)
        return await self._asking(Urgency.TURN)(opponent.decide, match, level, seed)

    async def hint(self, snapshot: Snapshot, user_id: int) -> Hint:
        self._require_engine()
        check(snapshot)
        with self._hints.place(user_id):
            return await self._asking(Urgency.HINT)(judge.hint, snapshot)

    async def review(
        self, record: Record, user_id: int, progress: Callable[[int, int], None]
    ) -> Review:
        """After each move, `progress` is given the number of moves done and the total."""
        self._require_engine()
        check_record(record)
        with self._reviews.place(user_id):
            # One at a time for each user, so that asking for more earns no larger share.
            async with self._reviewing.setdefault(user_id, asyncio.Lock()):
                return await review(record, self._asking(Urgency.REVIEW), progress)

    async def close(self) -> None:
        """End the worker. Requests under way, and any made later, raise AnalysisError."""
        await asyncio.to_thread(self._worker.close)

    def _require_engine(self) -> None:
        if self.unavailable:
            raise AnalysisError(self.unavailable)

    def _run(self, order: object) -> Any:
        """After a crash or a hang, a job is tried once more in a fresh process."""
        for _ in range(ATTEMPTS):
            try:
                return self._worker.run(order)
            except WorkerFailed:
                continue
            except WorkerClosed:
                raise AnalysisError(
                    "The bot is shutting down. Try again when it is back."
                ) from None
        raise AnalysisError("The analysis engine crashed or hung twice. Try again in a moment.")

    def _asking(self, urgency: Urgency) -> Ask:
        async def ask(job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            await self._turnstile.enter(urgency)
            try:
                # A cancelled caller's job runs on, and the one thread holds the next back.
                return await asyncio.get_running_loop().run_in_executor(
                    self._thread, self._run, (job, args, kwargs)
                )
            finally:
                self._turnstile.leave()

        return ask
