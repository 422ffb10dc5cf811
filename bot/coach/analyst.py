"""The bot's one way to the engine."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from random import Random

from bot.coach.limits import AnalysisError, check
from bot.coach.results import Hint, JudgedBy, Rollout, Upload
from bot.coach.review import check_record, review
from bot.coach.reviewed import Review
from bot.coach.rollouts import Progress, budget_for, roll_out
from bot.coach.search import judge, opponent
from bot.coach.support import judge_of, judge_of_variant
from bot.coach.workers.asking import Charge, Worker
from bot.coach.workers.budget import Budget
from bot.coach.workers.queues import Quota, Urgency
from engine.board import position
from engine.board.plays import legal_plays
from engine.language import language, tr
from engine.play.actions import Action
from engine.play.game import Phase
from engine.play.match import Match
from engine.play.record import Record
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal

PATIENCE = 20.0
SLOW = 6
"""The slow worker is given this many times the patience."""
HINTS_EACH, HINTS_IN_ALL = 2, 50
REVIEWS_EACH, REVIEWS_IN_ALL = 2, 20
READS_EACH, READS_IN_ALL = 2, 10
ROLLOUTS_EACH, ROLLOUTS_IN_ALL = 1, 5


class Analyst:
    """Starts its worker processes on first need. Whatever it cannot answer raises a Refusal.

    `patience` is the seconds after which a worker counts as hung. A `seed` makes the weaker levels'
    mistakes repeatable; it has nothing to do with the dice. When `limited`, each user's hints,
    rollouts and reads come out of a budget of processor time, which comes back as `clock` counts.
    """

    def __init__(
        self,
        *,
        patience: float = PATIENCE,
        seed: int | None = None,
        limited: bool = False,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._rng = Random(seed)
        self._budget = Budget(clock) if limited else None
        self._worker = Worker("analysis", "bot.coach.workers.worker", patience)
        self._slow = Worker("rollout", "bot.coach.workers.slow_worker", SLOW * patience)
        self._reader = Worker("reading", "bot.coach.uploads", patience)
        self._hints = Quota(each=HINTS_EACH, in_all=HINTS_IN_ALL)
        self._reviews = Quota(each=REVIEWS_EACH, in_all=REVIEWS_IN_ALL)
        self._reads = Quota(each=READS_EACH, in_all=READS_IN_ALL)
        self._rollouts = Quota(each=ROLLOUTS_EACH, in_all=ROLLOUTS_IN_ALL)

    @property
    def waiting(self) -> int:
        """The jobs that are queued behind those under way."""
        workers = self._worker, self._slow, self._reader
        return sum(worker.waiting for worker in workers)

    @property
    def worker_pid(self) -> int | None:
        """None while no worker has been started."""
        return self._worker.pid

    async def decide(self, match: Match, level: str) -> Action:
        """The action of `match.turn`. A roll comes without dice.

        A match waits for one decision at a time, so the limits on matches bound this queue.
        """
        if level not in opponent.LEVELS:
            raise AnalysisError(tr("The levels are {levels}.", levels=", ".join(opponent.LEVELS)))
        if match.game.phase is Phase.OPENING and not match.game.offer:
            raise AnalysisError(tr("There is nothing to decide before the opening roll."))
        seed = self._rng.getrandbits(64)
        check(match.snapshot)
        return await self._worker.asking(Urgency.TURN)(opponent.decide, match, level, seed)

    async def hint(
        self, snapshot: Snapshot, user_id: int, play: Sequence[position.Step] = ()
    ) -> Hint:
        """A legal `play` comes back as `Hint.played`."""
        check(snapshot)
        result = _result_of(play, snapshot) if play else None
        async with self._hints.place(user_id):
            self._check_budget(user_id)
            return await self._worker.asking(Urgency.HINT, self._payer(user_id))(
                judge.hint, snapshot, including=result
            )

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

        A legal `play` comes back as `Hint.played`. `deep` searches one ply further, which takes
        seconds, in a process that no turn waits for. In the `background` it waits for other work.
        """
        check(snapshot)
        result = _result_of(play, snapshot) if play else None
        urgency = Urgency.BACKGROUND if background else Urgency.HINT
        if not deep:
            return await self._worker.asking(urgency, charge)(
                judge.hint, snapshot, including=result
            )
        with self._slow.borrowed(urgency, charge) as ask:
            return await ask(judge.hint, snapshot, judge.DEEP + 1, result)

    async def roll_out(self, snapshot: Snapshot, user_id: int, progress: Progress) -> Rollout:
        """`progress` is given the batches done and the total: (0, 1) as soon as it is accepted."""
        check(snapshot)
        async with self._rollouts.place(user_id):
            self._check_budget(user_id)
            await progress(0, 1)
            with self._slow.borrowed(Urgency.HINT, self._payer(user_id)) as ask:
                budget = await ask(budget_for, snapshot.position)
                rollout = await roll_out(snapshot, ask, progress, budget)
        return replace(rollout, hint=replace(rollout.hint, judged_by=judge_of(snapshot.position)))

    async def read(self, upload: bytes, user_id: int) -> Upload:
        """A match file that `review` will accept. Raises BadRecord or AnalysisError."""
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
        check_record(record)
        urgency = Urgency.BACKGROUND if background else Urgency.REVIEW
        judged_by = judge_of_variant(record.rules.variant)
        ask = self._worker.asking(urgency, charge, networks_only=judged_by is JudgedBy.NETWORKS)
        async with nullcontext() if background else self._reviews.place(user_id):
            return await review(record, ask, progress, judged_by)

    async def close(self) -> None:
        """End the workers. Requests under way, and any made later, raise AnalysisError."""
        await asyncio.gather(
            *(worker.close() for worker in (self._worker, self._slow, self._reader))
        )

    def _check_budget(self, user_id: int) -> None:
        if self._budget:
            self._budget.check(user_id)

    def _payer(self, user_id: int) -> Charge | None:
        return partial(self._budget.charge, user_id) if self._budget else None

    async def _read(self, upload: bytes, charge: Charge | None) -> Upload:
        result: Upload | Refusal = (await self._reader.run((language(), upload), charge)).result
        if isinstance(result, Refusal):
            raise result
        return result


def _result_of(play: Sequence[position.Step], snapshot: Snapshot) -> position.Position:
    result = snapshot.position.moved(*play)
    plays = legal_plays(snapshot.position, snapshot.dice) if snapshot.dice else ()
    if all(legal.result != result for legal in plays):
        raise AnalysisError(tr("That play is not legal in this position."))
    return result
