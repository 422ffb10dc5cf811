"""A server's leaderboard."""

from bot.services.common import Page, clamp_page
from bot.store import results
from bot.store.database import Database
from bot.store.results import Standing
from bot.store.values import Person

PAGE_SIZE = 10


class Standings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def page(self, person: Person, number: int) -> tuple[Page[Standing], Standing | None]:
        """One page of the leaderboard, and the person's own place on it."""
        sql, guild_id = self._db.reader, person.guild_id
        number, count = clamp_page(number, await results.count_ranked(sql, guild_id), PAGE_SIZE)
        rows = await results.standings(sql, guild_id, number * PAGE_SIZE, PAGE_SIZE)
        return Page(rows, number, count), await results.standing_of(sql, guild_id, person.user_id)
