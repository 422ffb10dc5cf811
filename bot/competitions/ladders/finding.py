"""Finding a ladder, or a page of one, for whoever asks."""

from collections.abc import Sequence

from bot.competitions.ladders.store import ladders
from bot.competitions.ladders.values import Ladder, LadderPage, Place
from bot.competitions.organising import meant
from bot.competitions.values import Summary
from bot.core.database import Database, Sql
from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from engine.language import tr
from engine.refusals import Refusal

PAGE_SIZE = 10


async def ladder_in(sql: Sql, ladder_id: int, person: Person) -> Ladder:
    ladder = await ladders.get(sql, ladder_id)
    if ladder is None or ladder.guild_id != person.guild_id:
        raise Refusal(tr("There is no such ladder in this server."))
    return ladder


async def open_ladder(sql: Sql, ladder_id: int, person: Person) -> Ladder:
    ladder = await ladder_in(sql, ladder_id, person)
    if ladder.closed:
        raise Refusal(tr("That ladder is closed."))
    return ladder


async def place_on(sql: Sql, ladder: Ladder, user_id: int) -> Place:
    place = await ladders.place_of_user(sql, ladder, user_id)
    if place is None:
        raise Refusal(
            tr(
                "{player} is not on this ladder. Players enter with `/ladder join`.",
                player=f"<@{user_id}>",
            )
        )
    return place


class LadderPages:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def listed(self, person: Person) -> list[Summary]:
        return await ladders.of_server(self._db.reader, person)

    async def names_by_match(self, match_ids: Sequence[int]) -> dict[int, str]:
        return await ladders.names_by_match(self._db.reader, match_ids)

    async def meant_by(self, person: Person, number: int | None) -> Ladder:
        if number is None:
            if not (known := await self.listed(person)):
                raise Refusal(tr("This server has no ladder. A manager can use `/ladder create`."))
            number = meant(known)
        return await ladder_in(self._db.reader, number, person)

    async def page(self, ladder: Ladder, user_id: int, number: int | None = None) -> LadderPage:
        """The page that the person is on, unless another is named."""
        sql = self._db.reader
        own = await ladders.place_of_user(sql, ladder, user_id)
        if number is None:
            number = (own.number - 1) // PAGE_SIZE if own else 0
        number, count = clamp_page(number, await ladders.size(sql, ladder.id), PAGE_SIZE)
        above = number * PAGE_SIZE
        shown = await ladders.places(sql, ladder.id, above + 1, above + PAGE_SIZE)
        return LadderPage(ladder, Page(shown, number, count), own)
