"""Which parts of the table someone may see: none that bears on their match against a person."""

from random import Random

from bot.coach import Coach, InPlay
from bot.core.person import Person
from bot.study.marking import ranked
from bot.study.openings.table import OpeningRoll, Score, first_moves, table
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal


def _gone() -> Refusal:
    return Refusal(tr("That opening is no longer in the table. Use `/study openings`."))


class OpeningBook:
    def __init__(self, coach: Coach) -> None:
        self._coach, self._rng = coach, Random()

    async def allowed(self, person: Person, page: str) -> list[OpeningRoll]:
        """Every roll of the first move at a score, or of the reply to one."""
        if page not in table():
            raise _gone()
        found = table()[page]
        await self._coach.allow(person, found[0].judged.snapshot)
        return found

    async def roll(self, person: Person, key: str) -> OpeningRoll:
        for each in await self.allowed(person, key[2:]):
            if each.key == key:
                return each
        raise _gone()

    async def ranking(self, person: Person, opening: OpeningRoll, action: Action) -> OpeningRoll:
        return opening._replace(judged=await ranked(self._coach, person, opening.judged, action))

    async def any_first_move(self, person: Person, score: Score, other_than: str) -> OpeningRoll:
        found = await self.allowed(person, score)
        return self._rng.choice([each for each in found if each.key != other_than])

    async def any_reply(self, person: Person) -> OpeningRoll:
        for after in self._rng.sample(first_moves(), len(first_moves())):
            try:
                return self._rng.choice(await self.allowed(person, after))
            except InPlay:
                continue
        raise InPlay
