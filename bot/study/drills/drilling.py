"""Asks a player their own errors again, and marks the answers."""

from contextlib import suppress

from bot.coach import Coach, InPlay, Judged, JudgedBy, Mark
from bot.core.person import Person
from bot.core.play_time import Now
from bot.core.storage.database import Database
from bot.core.storage.json_columns import from_json
from bot.members.my_data import Rows
from bot.study.drills.spacing import after_answer
from bot.study.drills.store import drills, studied
from bot.study.drills.values import Deck, Drill, StudyReport
from bot.study.marking import ranked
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

    def __init__(self, db: Database, now: Now, coach: Coach) -> None:
        self._db, self._now, self._coach = db, now, coach

    async def deck(self, user_id: int, cube: bool | None = None) -> Deck:
        return await drills.deck(self._db.reader, user_id, cube, self._now())

    async def next_due(self, person: Person, cube: bool | None) -> Drill | None:
        """It passes over those that would help in a match in progress."""
        sql = self._db.reader
        for drill in await drills.due(sql, person.user_id, cube, self._now(), MOST_HELD_BACK):
            with suppress(InPlay):
                await self._coach.allow(person, drill.judged.snapshot)
                return drill
        return None

    async def open(self, person: Person, drill_id: int, asked: int) -> Drill:
        """A drill that has had `asked` answers, and that the user may answer now."""
        drill = await drills.get(self._db.reader, person.user_id, drill_id)
        if drill is None:
            raise Refusal(tr("That is not one of your drills. `/study drill` asks the next one."))
        if drill.asked != asked:
            raise Answered
        await self._coach.allow(person, drill.judged.snapshot)
        return drill

    async def answer(
        self, person: Person, drill: Drill, action: Action | None
    ) -> tuple[Mark | None, float]:
        """Its mark, and when the drill comes back. No action is giving up, which is a miss."""
        mark = (
            (await ranked(self._coach, person, drill.judged, action)).mark(action)
            if action
            else None
        )
        memory = after_answer(drill.memory, bool(mark and mark.is_right), self._now())
        async with self._db.transaction() as tx:
            if not await drills.answer(tx, drill, memory):
                raise Answered
        return mark, memory.due_at

    async def hold_back(self, user_id: int, about: Rows) -> None:
        """From an export, the answers that bear on a live match."""
        ids = [from_json(row["details"], Judged).id for row in about["drills"]]
        closed = await self._coach.closed_among(user_id, ids)
        for row, each in zip(about["drills"], ids, strict=True):
            if each in closed:
                row["details"] = row["loss"] = None

    async def report(self, user_id: int, judge: JudgedBy | None = None) -> StudyReport:
        """Of one judge's matches: unless it says, the judge of the latest."""
        judges = await studied.judges(sql := self._db.reader, user_id)
        if judge is None or judge not in judges:
            judge = next(iter(judges), JudgedBy.BGSAGE)
        return StudyReport(
            await studied.performances(sql, user_id, REPORT_MATCHES, judge),
            await studied.losses(sql, user_id, REPORT_MATCHES, judge),
            judge,
            next((each for each in judges if each is not judge), None),
        )

    async def remove(self, user_id: int, drill_id: int) -> None:
        async with self._db.transaction() as tx:
            await drills.remove(tx, user_id, drill_id)
