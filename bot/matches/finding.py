"""Finding matches: by number, by player, and the one that a command means."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.core import places
from bot.core.pages import MAX_CHOICES, Page, clamp_page
from bot.core.person import Person
from bot.core.storage.database import Database
from bot.matches.store import boards, matches, seats
from bot.matches.store.boards import BoardRecord
from bot.matches.values import PublicMatch, StoredMatch
from bot.matches.views import View, Views, view_of, views_of
from engine.play.chouette_record import chouette_record
from engine.play.dice import commitment
from engine.play.record import Record, record_of

Likely = Callable[[StoredMatch, int], bool]
"""Whether a match is one that this user's command would make sense in."""


class Listed(NamedTuple):
    view: View
    board: BoardRecord
    event: str | None


class Matches:
    def __init__(self, db: Database) -> None:
        self.events: list[Callable[[Sequence[int]], Awaitable[dict[int, str]]]] = []
        """Each is given some matches, and names the event of those that belong to one."""
        self._db = db

    async def get(self, match_id: int) -> StoredMatch | None:
        return await matches.get(self._db.reader, match_id)

    async def views(self, match_id: int) -> Views | None:
        return views_of(stored) if (stored := await self.get(match_id)) else None

    async def seal_of(self, match_id: int) -> str:
        """The commitment to the dice that are in use. A reported result has none."""
        if not (stored := await self.get(match_id)) or not stored.cup.secret:
            return ""
        return commitment(
            stored.cup.reseals[-1].secret if stored.cup.reseals else stored.cup.secret
        )

    async def with_board(
        self, match_id: int, view: View | None = None
    ) -> tuple[View, BoardRecord] | None:
        """Anyone's view, unless that is given, and the board in the channel."""
        if view is None and (stored := await self.get(match_id)):
            view = view_of(stored)
        board = (await boards.of_matches(self._db.reader, [match_id])).get(match_id)
        return (view, board) if view and board else None

    async def own_boards(self, match_id: int) -> list[tuple[View, BoardRecord]]:
        """Of a match between servers: each player's view, and their board in their DM."""
        views, sat = await self.views(match_id), await seats.of_match(self._db.reader, match_id)
        return [(views.by_place[seat], each.board) for seat, each in sat.items()] if views else []

    async def board_for(self, view: View, board: BoardRecord, seat: int) -> BoardRecord:
        """The board to which one player is pointed. `board` is the match's own."""
        sat = await seats.of_match(self._db.reader, view.id) if view.between_servers else {}
        return sat[seat].board if seat in sat else board

    async def is_out_of_reach(self, match: PublicMatch, seat: int) -> bool:
        """Whether a match between servers waits for this player, who cannot be sent its board."""
        sat = (await seats.of_match(self._db.reader, match.id)).get(seat)
        return bool(sat and sat.board.undeliverable and match.waits_on(sat.user_id))

    async def record_of(self, stored: PublicMatch) -> Record:
        """The games that are over."""
        log = await matches.log(self._db.reader, stored.id)
        rules, names = stored.terms.rules, (stored.players[0].name, stored.players[1].name)
        if stored.chouette:
            players = len(stored.participants)
            return await asyncio.to_thread(chouette_record, rules, players, names, log)
        return await asyncio.to_thread(record_of, rules, names, log)

    async def boards_of(self, found: Sequence[PublicMatch]) -> dict[int, BoardRecord]:
        return await boards.of_matches(self._db.reader, [stored.id for stored in found])

    async def board_of(self, stored: PublicMatch) -> BoardRecord:
        return (await self.boards_of([stored]))[stored.id]

    async def live_of(self, person: Person) -> list[StoredMatch]:
        """Those that wait on the person first, and then the longest idle."""
        found = await matches.live_of(self._db.reader, person.guild_id, person.user_id)
        return sorted(found, key=lambda m: (not m.waits_on(person.user_id), m.updated_at, m.id))

    async def listed_for(self, person: Person) -> list[Listed]:
        """In the order of `live_of`. In the bot's own DM, those of every server are among them."""
        if person.guild_id:
            found = await self.live_of(person)
        else:
            found = await matches.live_everywhere(self._db.reader, person.user_id)
            found.sort(key=lambda each: (not each.waits_on(person.user_id), each.updated_at))
        return [
            each
            for each in await self._listed(found)
            if places.is_listed(each.view.guild_id, each.board.channel_id, person.guild_id)
        ]

    async def in_server(self, guild_id: int, number: int, size: int) -> Page[Listed]:
        sql = self._db.reader
        number, count = clamp_page(number, await matches.count_in_server(sql, guild_id), size)
        found = await matches.live_in_server(sql, guild_id, number * size, size)
        return Page(await self._listed(found), number, count)

    async def _listed(self, found: Sequence[StoredMatch]) -> list[Listed]:
        board = await self.boards_of(found)
        event: dict[int, str] = {}
        for name_events in self.events:
            event |= await name_events(list(board))
        return [Listed(view_of(stored), board[stored.id], event.get(stored.id)) for stored in found]

    async def meant_by(
        self, person: Person, channel_id: int, likely: Likely, *, watching: bool = False
    ) -> list[StoredMatch]:
        """The matches that a command could mean: one when it is obvious.

        Matches in this channel come before others, and then the `likely` ones. Someone who may be
        only `watching` means their own match that has no board, or else one that is played here.
        A match between servers is played in every channel.
        """
        own = await self.live_of(person)
        if len(own) < 2 and not watching:
            return own
        board = await self.boards_of(own)
        found = [stored for stored in own if board[stored.id].channel_id == channel_id]
        everywhere = [stored for stored in own if stored.between_servers]
        if everywhere:
            found = found + everywhere if found else own
        if watching:
            lost = [stored for stored in own if board[stored.id].undeliverable]
            found = lost + everywhere if lost else found
            found = found or await matches.live_in(self._db.reader, channel_id, MAX_CHOICES)
        found = found or own
        return [stored for stored in found if likely(stored, person.user_id)] or found

    async def rematch_in_play(self, finished: StoredMatch, person: Person) -> StoredMatch | None:
        return next((m for m in await self.live_of(person) if m.is_rematch_of(finished)), None)
