"""What waits on someone."""

from typing import NamedTuple

from bot.core import places
from bot.core.database import Database
from bot.core.person import Person
from bot.matches.finding import Listed, Matches
from bot.matches.store import challenges
from bot.matches.values import Challenge

MAX_CHALLENGES = 3


class Overview(NamedTuple):
    to_play: list[Listed]
    in_play: int
    challenges: list[Challenge]
    """The latest few."""


class Waiting:
    def __init__(self, db: Database, matches: Matches) -> None:
        self._db, self._matches = db, matches

    async def on(self, person: Person) -> Overview:
        listed = await self._matches.listed_for(person)
        offers = [
            offer
            for offer in await challenges.open_to(self._db.reader, person.user_id)
            if places.is_listed(offer.guild_id, offer.channel_id, person.guild_id)
        ]
        to_play = [each for each in listed if each.view.waits_on(person.user_id)]
        return Overview(to_play, len(listed), offers[:MAX_CHALLENGES])
