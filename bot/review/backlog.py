"""Reviews every finished match, one at a time, behind all other work and within a budget."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.core.storage.database import Database, Transaction
from bot.core.tasks import Tasks
from bot.matches.values import StoredMatch
from bot.review.reviews import Reviews
from bot.review.store import backlog
from engine.refusals import Refusal

log = logging.getLogger(__name__)

MAX_WAITING = 1000


class Backlog:
    """`percent` is the share of one processor core that it may use. With 0 it does nothing."""

    def __init__(self, db: Database, reviews: Reviews, tasks: Tasks, percent: int) -> None:
        self.on_reviewed: list[Callable[[int], Awaitable[None]]] = []
        """Each is given the match's id. A restart at that moment calls it again."""
        self._db, self._reviews, self._tasks, self._percent = db, reviews, tasks, percent
        self._started = self._working = self._woken = False

    async def add(self, tx: Transaction, stored: StoredMatch) -> None:
        terms = stored.terms
        if self._percent and not stored.match.is_reported:
            # A chouette makes game after game, which must not hold up the rated matches.
            can_wait = bool(terms.level or stored.chouette)
            await backlog.add(tx, stored.id, practice=can_wait, limit=MAX_WAITING)
            tx.after_commit.append(self._wake)

    async def catch_up(self) -> None:
        self._started = bool(self._percent)
        self._wake()

    def _wake(self) -> None:
        self._woken = True
        if self._started and not self._working:
            self._working = True
            self._tasks.start(self._work())

    async def _work(self) -> None:
        try:
            while self._woken:
                self._woken = False
                while match_id := await backlog.first(self._db.reader):
                    used = await self._review(match_id)
                    await asyncio.sleep(used * (100 / self._percent - 1))
        finally:
            self._working = False

    async def _review(self, match_id: int) -> float:
        """The processor seconds that it took. A match that fails must not hold up the rest."""
        used: list[float] = []
        try:
            await self._reviews.review_unasked(match_id, used.append)
            for tell in self.on_reviewed:
                await tell(match_id)
        except Refusal as reason:
            log.info("Match %d gets no automatic review: %s", match_id, reason)
        except Exception:
            log.exception("Match %d's automatic review failed", match_id)
        async with self._db.transaction() as tx:
            await backlog.remove(tx, match_id)
        return sum(used)
