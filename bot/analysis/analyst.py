"""The bot's one way to the engine."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import Any

from bot.analysis import judge, opponent
from bot.analysis.budget import Budget
from bot.analysis.limits import AnalysisError, check
from bot.analysis.queues import PriorityLock, Quota, Urgency
from bot.analysis.results import Hint, Review
from bot.analysis.review import Ask, check_record, review
from bot.analysis.steps import STEP_SECONDS, Answer, Step
from bot.analysis.support import why_unavailable
from bot.analysis.uploads import Upload
from bot.core.workers.process import WorkerClosed, WorkerFailed, WorkerProcess
from engine import position
from engine.actions import Action
from engine.game import Phase
from engine.language import tr
from engine.match import Match
from engine.plays import legal_plays
from engine.record import Record
from engine.refusals import Refusal
from engine.snapshot import Snapshot

PATIENCE = 20.0
ATTEMPTS = 2
HINTS_EACH, HINTS_IN_ALL = 2, 50
REVIEWS_EACH, REVIEWS_IN_ALL = 2, 20
READS_EACH, READS_IN_ALL = 2, 10

Charge = Callable[[float], None]
"""Is told the seconds of processor time that each piece of a request has used."""


class Analyst:
    """Starts its worker processes on first need. Whatever it cannot answer raises a Refusal.

    `patience` is the seconds after which a worker counts as hung. A `seed` makes the weaker levels'
    mistakes repeatable; it has nothing to do with the dice. When `limited`, each user's hints and
    reads come out of a budget of processor time, which comes back as `clock` counts the seconds.
    """

    def __init__(
        self,
        *,
        patience: float = PATIENCE,
        seed: int | None = None,
        limited: bool = False,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.unavailable: str | None = why_unavailable()
        self._rng = Random(seed)
        self._patience = patience
        self._budget = Budget(clock) if limited else None
        self._worker = WorkerProcess("analysis", "bot.analysis.worker", patience, meek=True)
        self._reader = WorkerProcess("reading", "bot.analysis.uploads", patience, meek=True)
        # A thread for each, so that a turn never queues behind a file or the drawing of boards.
        self._threads = {
            self._worker: ThreadPoolExecutor(1, "analysis"),
            self._reader: ThreadPoolExecutor(1, "reading"),
        }
        self._lock = PriorityLock()
        self._hints = Quota("hints", each=HINTS_EACH, in_all=HINTS_IN_ALL)
        self._reviews = Quota("analyses", each=REVIEWS_EACH, in_all=REVIEWS_IN_ALL)
        self._reads = Quota("uploads", each=READS_EACH, in_all=READS_IN_ALL)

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
        async with self._hints.place(user_id):
            self._check_budget(user_id)
            return await self._asking(Urgency.HINT, self._payer(user_id))(judge.hint, snapshot)

    async def judge(
        self,
        snapshot: Snapshot,
        *,
        play: Sequence[position.Step] | None = None,
        deep: bool = False,
        background: bool = False,
        charge: Charge | None = None,
    ) -> Hint:
        """A hint that no user's quota pays for, so the caller must bound how many it asks.

        A legal `play` comes back as `Hint.played`. `deep` searches one ply further, at about twenty
        times the cost. In the `background` it waits for all other work.
        """
        self._require_engine()
        check(snapshot)
        result = _result_of(play, snapshot) if play else None
        ask = self._asking(Urgency.BACKGROUND if background else Urgency.HINT, charge)
        return await ask(judge.hint, snapshot, judge.DEEP + deep, result)

    async def read(self, upload: bytes, user_id: int) -> Upload:
        """A match file that `review` will accept. Raises BadRecord or AnalysisError."""
        self._require_engine()
        async with self._reads.place(user_id):
            self._check_budget(user_id)
            return await self._read(upload, self._payer(user_id))

    async def read_again(self, upload: bytes) -> Record:
        """For a file that `read` has accepted, so neither a full queue nor a budget refuses it."""
        return (await self._read(upload, None)).record

    async def review(
        self,
        record: Record,
        user_id: int = 0,
        progress: Callable[[int, int], None] = lambda done, total: None,
        *,
        background: bool = False,
        charge: Charge | None = None,
    ) -> Review:
        """After each move, `progress` is given the number of moves done and the total.

        In the `background` it waits for all other work and takes no place in a user's quota.
        `charge` hears of processor time as it is used, so also of a review that never finishes.
        """
        self._require_engine()
        check_record(record)
        if background:
            return await review(record, self._asking(Urgency.BACKGROUND, charge), progress)
        async with self._reviews.place(user_id):
            return await review(record, self._asking(Urgency.REVIEW, charge), progress)

    async def close(self) -> None:
        """End the workers. Requests under way, and any made later, raise AnalysisError."""
        await asyncio.gather(*(asyncio.to_thread(worker.close) for worker in self._threads))

    def _require_engine(self) -> None:
        if self.unavailable:
            raise AnalysisError(self.unavailable)

    def _check_budget(self, user_id: int) -> None:
        if self._budget:
            self._budget.check(user_id)

    def _payer(self, user_id: int) -> Charge | None:
        return partial(self._budget.charge, user_id) if self._budget else None

    async def _read(self, upload: bytes, charge: Charge | None) -> Upload:
        result: Upload | Refusal = (await self._run(self._reader, upload, charge)).result
        if isinstance(result, Refusal):
            raise result
        return result

    def _asking(self, urgency: Urgency, charge: Charge | None = None) -> Ask:
        async def ask(job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            step = Step(job, args, kwargs, STEP_SECONDS)
            async with self._lock.held(urgency) as give_way:
                while (answer := await self._run(self._worker, step, charge)).found:
                    step = step._replace(found=answer.found)
                    await give_way()
            return answer.result

        return ask

    async def _run(self, worker: WorkerProcess, order: object, charge: Charge | None) -> Answer:
        """After a crash or a hang, an order is tried once more in a fresh process."""
        loop, thread = asyncio.get_running_loop(), self._threads[worker]
        for _ in range(ATTEMPTS):
            try:
                # A cancelled caller's order runs on, and the one thread holds the next back.
                answer: Answer = await loop.run_in_executor(thread, worker.run, order)
            except WorkerFailed:
                continue
            except WorkerClosed:
                raise AnalysisError(
                    "The bot is shutting down. Try again when it is back."
                ) from None
            if charge:
                charge(answer.seconds)
            return answer
        # It cannot say what it used, and input that hangs a worker must not come free.
        if charge:
            charge(self._patience)
        raise AnalysisError("The analysis engine crashed or hung twice. Try again in a moment.")


def _result_of(play: Sequence[position.Step], snapshot: Snapshot) -> position.Position:
    result = snapshot.position.moved(*play)
    plays = legal_plays(snapshot.position, snapshot.dice) if snapshot.dice else ()
    if all(legal.result != result for legal in plays):
        raise AnalysisError(tr("That play is not legal in this position."))
    return result
