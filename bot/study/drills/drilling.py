"""Asks a player their own errors again, and marks the answers."""

from contextlib import suppress

from bot.coach import AnalysisError, Analyst, Judged, Mark, fair_play
from bot.core.play_time import Now
from bot.core.storage.database import Database
from bot.study.drills.spacing import after_answer
from bot.study.drills.store import drills, studied
from bot.study.drills.values import Deck, Drill, StudyReport
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal

MOST_HELD_BACK = 25
REPORT_MATCHES = 100


class Answered(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("You have answered that already. `/study drill` asks the next one."))


class Drills:
    """Where `cube` is None, both kinds of decision are meant."""

    def __init__(self, db: Database, now: Now, analyst: Analyst) -> None:
        self._db, self._now, self._analyst = db, now, analyst

    async def deck(self, user_id: int, cube: bool | None = None) -> Deck:
        return await drills.deck(self._db.reader, user_id, cube, self._now())

    async def next_due(self, user_id: int, cube: bool | None) -> Drill | None:
        """It passes over those that would help in a match in progress."""
        sql = self._db.reader
        for drill in await drills.due(sql, user_id, cube, self._now(), MOST_HELD_BACK):
            with suppress(fair_play.InPlay):
                await fair_play.check_position(sql, user_id, drill.judged.snapshot.position)
                return drill
        return None

    async def open(self, user_id: int, drill_id: int, asked: int) -> Drill:
        """A drill that has had `asked` answers, and that the user may answer now."""
        drill = await drills.get(self._db.reader, user_id, drill_id)
        if drill is None:
            raise Refusal(tr("That is not one of your drills. `/study drill` asks the next one."))
        if drill.asked != asked:
            raise Answered
        await fair_play.check_position(self._db.reader, user_id, drill.judged.snapshot.position)
        return drill

    async def answer(self, drill: Drill, action: Action | None) -> tuple[Mark | None, float]:
        """Its mark, and when the drill comes back. No action is giving up, which is a miss."""
        mark = await self._mark(drill.judged, action) if action else None
        memory = after_answer(drill.memory, bool(mark and mark.is_right), self._now())
        async with self._db.transaction() as tx:
            if not await drills.answer(tx, drill, memory):
                raise Answered
        return mark, memory.due_at

    async def _mark(self, judged: Judged, action: Action) -> Mark:
        """The engine, if it can, judges an answer that the review did not rank."""
        if judged.mark(action).loss is None:
            with suppress(AnalysisError):
                hint = await self._analyst.judge(judged.snapshot, play=action.steps)
                judged = Judged.of(judged.snapshot, hint)
        return judged.mark(action)

    async def report(self, user_id: int) -> StudyReport:
        return StudyReport(
            await studied.performances(self._db.reader, user_id, REPORT_MATCHES),
            await studied.losses(self._db.reader, user_id, REPORT_MATCHES),
        )

    async def remove(self, user_id: int, drill_id: int) -> None:
        async with self._db.transaction() as tx:
            await drills.remove(tx, user_id, drill_id)
