"""The engine's advice on one position."""

from bot.coach import Analyst, Hint, Rollout, check_variant, fair_play
from bot.coach.rollouts import Progress
from bot.core.person import Person
from bot.core.storage.database import Database
from engine import InvalidId, Snapshot
from engine.refusals import Refusal


def read_id(text: str) -> Snapshot:
    try:
        return Snapshot.from_id(text)
    except InvalidId as error:
        raise Refusal(str(error)) from None


class Hints:
    def __init__(self, db: Database, analyst: Analyst) -> None:
        self._db, self._analyst = db, analyst

    async def hint(self, person: Person, snapshot: Snapshot) -> Hint:
        check_variant(snapshot.position.variant)
        await fair_play.check_position(self._db.reader, person.user_id, snapshot.position)
        return await self._analyst.hint(snapshot, person.user_id)

    async def roll_out(self, person: Person, snapshot: Snapshot, progress: Progress) -> Rollout:
        await fair_play.check_position(self._db.reader, person.user_id, snapshot.position)
        rollout = await self._analyst.roll_out(snapshot, person.user_id, progress)
        # It takes long enough for a match to have reached the position.
        await fair_play.check_position(self._db.reader, person.user_id, snapshot.position)
        return rollout
