"""Takes each player's errors and figures from the reviews that are theirs."""

import asyncio

from bot.coach import Review
from bot.core import timers
from bot.core.play_time import Now
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.storage.json_columns import from_json
from bot.study.drills.findings import Findings, findings_of
from bot.study.drills.store import drills, studied
from bot.study.drills.values import ReviewOrigin

MAX_UNASKED, MAX_ASKED, MAX_UPLOADS = 200, 1000, 500
CONVERSION_TIMER = "count-reviews"
"""Set by a migration alone, for each user with a review from before there were drills."""
CONVERTED_AT_ONCE = 20


class Collector:
    def __init__(self, db: Database, now: Now, scheduler: Scheduler) -> None:
        self._db, self._now = db, now
        scheduler.handle(CONVERSION_TIMER, self._convert, at_once=1)

    async def hear(
        self, tx: Transaction, analysis_id: int, user_id: int, seat: int | None, review: Review
    ) -> None:
        if seat is None:
            await self._disown(tx, analysis_id, user_id)
        elif source := await studied.source_of(tx, analysis_id, self._now()):
            await self._count(tx, user_id, source, findings_of(review, seat))

    async def _disown(self, tx: Transaction, analysis_id: int, user_id: int) -> None:
        """The match still counts if they have claimed another upload of it."""
        if copy := await studied.claimed_copy(tx, user_id, analysis_id):
            other_id, seat, review = copy
            await self.hear(tx, other_id, user_id, seat, from_json(review, Review))
        if counted := await studied.of_analysis(tx, user_id, analysis_id):
            await studied.remove(tx, counted.id)

    async def _convert(self, user_id: int) -> None:
        """The timer stays due until none is left. SQL alone cannot read a review's errors."""
        found = await studied.uncounted(self._db.reader, user_id, CONVERTED_AT_ONCE)
        read = await asyncio.to_thread(
            lambda: {source: findings_of(from_json(text, Review), s) for source, s, text in found}
        )
        async with self._db.transaction() as tx:
            # Asked again, since the user or a match may have been deleted meanwhile.
            for source, _, _ in await studied.uncounted(tx, user_id, CONVERTED_AT_ONCE):
                if source in read:
                    await self._count(tx, user_id, source, read[source])
            if found:
                await timers.put(tx, CONVERSION_TIMER, user_id, 0)
            else:
                await timers.clear(tx, CONVERSION_TIMER, user_id)

    async def _count(
        self, tx: Transaction, user_id: int, source: ReviewOrigin, findings: Findings
    ) -> None:
        if earlier := await studied.same_match(tx, user_id, source, findings.digest):
            if earlier.match and not source.match:
                return  # A file of a match that they played here.
            if earlier.seat == findings.seat:
                await studied.move(tx, earlier.id, source)
                return
            await studied.remove(tx, earlier.id)
        studied_id = await studied.add(tx, user_id, source, findings)
        await drills.add(tx, user_id, studied_id, findings.errors, self._now())
        await drills.keep(tx, user_id, MAX_UNASKED, MAX_ASKED)
        if not source.match:
            await studied.keep_uploads(tx, user_id, MAX_UPLOADS)
