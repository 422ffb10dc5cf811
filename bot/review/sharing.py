"""Who may post a match's result picture. Anyone who can see the match may save it."""

from dataclasses import dataclass

from bot.core.person import Person
from bot.core.storage.database import Database
from bot.matches.values import PublicMatch
from bot.members.store import people
from bot.review.store import shared
from engine.language import tr
from engine.refusals import Refusal


def has_result(match: PublicMatch) -> bool:
    outcome = match.match.outcome
    return bool(outcome and outcome.winner is not None and not match.voided)


@dataclass
class Sharing:
    db: Database

    async def may_post(self, person: Person, match: PublicMatch) -> bool:
        """A player, once, where it was played, unless another has left or blocked them."""
        seat = match.seat_of(person.user_id)
        if seat is None or not has_result(match) or not 0 != person.guild_id == match.guild_id:
            return False
        sql = self.db.reader
        for other in {each.player.user_id for each in match.everyone} - {person.user_id}:
            if other is None or person.user_id in await people.blocked_by(sql, other):
                return False
        return not await shared.has(sql, match.id)

    async def claim(self, person: Person, match: PublicMatch) -> None:
        """Comes before the post, so that two presses at once make one."""
        if await self.may_post(person, match):
            async with self.db.transaction() as tx:
                if await shared.add(tx, match.id):
                    return
        raise Refusal(tr("That picture is already posted, or cannot be. You can still save it."))

    async def release(self, match_id: int) -> None:
        async with self.db.transaction() as tx:
            await shared.remove(tx, match_id)
