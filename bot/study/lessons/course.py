"""A person's way through the lessons, which is the same in every server."""

from dataclasses import dataclass, replace

from bot.core.storage.database import Database
from bot.members.store import people
from bot.study.lessons import store
from bot.study.lessons.syllabus import course_for, lessons
from engine.play.actions import Action


@dataclass
class Course:
    db: Database

    async def passed(self, user_id: int) -> set[str]:
        return await store.passed(self.db.reader, user_id)

    async def resume(self, user_id: int, variant: str) -> str | None:
        """The first lesson not yet passed. A newcomer gets the simple board, the first time."""
        async with self.db.transaction() as tx:
            if await store.begin(tx, user_id) and not await store.has_finished_a_match(tx, user_id):
                preferences, vacation = await people.get(tx, user_id)
                await people.put(tx, user_id, replace(preferences, simple=True), vacation)
        passed = await self.passed(user_id)
        return next((name for name in course_for(variant) if name not in passed), None)

    async def answer(self, user_id: int, name: str, action: Action) -> str | None:
        """What is wrong with it, not yet translated, or None once the lesson is passed."""
        fault = lessons()[name].fault(action)
        if fault is None:
            async with self.db.transaction() as tx:
                await store.add_passed(tx, user_id, name)
        return fault
