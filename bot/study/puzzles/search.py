"""The deeper search, behind all other work: for posed positions, and for tomorrow's puzzle."""

import asyncio
import logging

from bot.coach import Analyst, Judged, Review
from bot.coach.door import with_candidates
from bot.core.languages import Languages
from bot.core.storage.database import Database
from bot.core.storage.json_columns import from_json, to_json
from bot.core.tasks import Tasks
from bot.study.puzzles.choosing import CLEAR, is_clear, is_past_opening
from bot.study.puzzles.store import puzzles, servers
from bot.study.puzzles.upcoming import Upcoming, upcoming
from bot.study.puzzles.values import Puzzle
from engine import Snapshot
from engine.refusals import Refusal

log = logging.getLogger(__name__)

SEARCHES_A_DAY = 3
"""Matches searched for each server that uses puzzles. Each costs at most one deep search."""
ERRORS_A_MATCH = 5


class Search:
    """One task does it all, from rows, so a restart picks up what was left."""

    def __init__(self, db: Database, analyst: Analyst, languages: Languages, tasks: Tasks) -> None:
        self._db, self._analyst, self._languages, self._tasks = db, analyst, languages, tasks
        self._task: asyncio.Task[None] | None = None
        self._started = self._woken = False

    def wake(self) -> None:
        self._woken = True
        if self._started and (self._task is None or self._task.done()):
            self._task = self._tasks.start(self._work())

    async def start(self) -> None:
        """Nothing is searched until the bot has connected."""
        self._started = True
        self.wake()

    async def _work(self) -> None:
        while self._woken:
            self._woken = False
            if posed := await puzzles.next_to_deepen(self._db.reader):
                await self._deepen(posed)
                self._woken = True
            elif server := await servers.next_to_search(self._db.reader):
                await self._search_a_match(server.guild_id)
                self._woken = True

    async def _solve(self, snapshot: Snapshot, *, deep: bool) -> Judged | None:
        try:
            hint = await self._analyst.judge(snapshot, deep=deep, background=True)
        except Refusal as reason:
            log.warning("%s could not be searched for a puzzle: %s", snapshot.xgid, reason)
            return None
        return Judged.of(snapshot, hint)

    async def _deepen(self, posed: Puzzle) -> None:
        judged = await self._solve(posed.judged.snapshot, deep=True)
        async with self._db.transaction() as tx:
            # Read again, for the answers that have been ranked meanwhile.
            before = (await puzzles.get(tx, posed.id) or posed).judged
            given = dict(await puzzles.vote(tx, posed.id))
            kept = [each for each in before.candidates if each.answer in given]
            await puzzles.set_deepened(tx, posed.id, with_candidates(judged or before, kept))

    async def _search_a_match(self, guild_id: int) -> None:
        wanted = await upcoming(self._db.reader, self._languages, guild_id)
        unsearched = await servers.unsearched_review(self._db.reader, guild_id, wanted.game)
        found = unsearched and await self._confirmed(from_json(unsearched[1], Review), wanted)
        async with self._db.transaction() as tx:
            if unsearched:
                await servers.note_searched(tx, guild_id, unsearched[0])
            if found or not unsearched:
                await servers.end_search(tx, guild_id, to_json(found) if found else None)

    async def _confirmed(self, review: Review, wanted: Upcoming) -> Judged | None:
        """The worst error that has a clear answer, if the deeper search agrees."""
        errors = [
            error
            for error in review.blunders
            if error.loss >= CLEAR and wanted.allows(error.judged) and is_past_opening(error.before)
        ]
        for error in errors[:ERRORS_A_MATCH]:
            usual = await self._solve(error.before, deep=False)
            if usual and is_clear(usual.gap):
                deeper = await self._solve(error.before, deep=True)
                # A position that is too costly to search deeper gives the same figures again.
                if deeper is None or deeper == usual or not wanted.allows(deeper):
                    return None
                return deeper if deeper.best == usual.best and is_clear(deeper.gap) else None
        return None
