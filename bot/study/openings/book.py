"""Which parts of the table someone may see: none that bears on their match against a person."""

from random import Random

from bot.coach import fair_play
from bot.core.storage.database import Database
from bot.study.openings.table import OpeningRoll, first_moves, table
from engine.language import tr
from engine.refusals import Refusal


def _gone() -> Refusal:
    return Refusal(tr("That opening is no longer in the table. Use `/study openings`."))


class OpeningBook:
    def __init__(self, db: Database) -> None:
        self._db, self._rng = db, Random()

    async def allowed(self, user_id: int, after: str) -> list[OpeningRoll]:
        """Every roll of the first move or, `after` one, of the reply."""
        if after not in table():
            raise _gone()
        found = table()[after]
        position = found[0].judged.snapshot.position
        await fair_play.check_position(self._db.reader, user_id, position)
        return found

    async def roll(self, user_id: int, key: str) -> OpeningRoll:
        for each in await self.allowed(user_id, key[2:]):
            if each.key == key:
                return each
        raise _gone()

    async def any_first_move(self, user_id: int, other_than: str) -> OpeningRoll:
        found = await self.allowed(user_id, "")
        return self._rng.choice([each for each in found if each.key != other_than])

    async def any_reply(self, user_id: int) -> OpeningRoll:
        for after in self._rng.sample(first_moves(), len(first_moves())):
            try:
                return self._rng.choice(await self.allowed(user_id, after))
            except fair_play.InPlay:
                continue
        raise fair_play.InPlay
