"""A person's right to see and delete their data, and the end of a server's."""

import asyncio
import json
from collections.abc import Collection

from bot.services.matches import Matches
from bot.services.tournaments import walking_out, withdraw_player
from bot.services.uptime import Uptime
from bot.store import matches, privacy, timers, tournaments
from bot.store.database import Database
from bot.store.timers import Timer
from bot.store.values import Table
from engine.clock import DAY
from engine.refusals import Refusal

SERVER_KEPT = 30 * DAY
BATCH = 50


class Privacy:
    def __init__(self, db: Database, uptime: Uptime, matches: Matches) -> None:
        self._db, self._uptime, self._matches = db, uptime, matches

    async def export(self, user_id: int) -> bytes:
        about = await privacy.about(self._db.reader, user_id)
        return (await asyncio.to_thread(json.dumps, about, indent=1, ensure_ascii=False)).encode()

    async def leave_tournaments(self, user_id: int) -> list[int]:
        """Withdraw from all of them. Returns the person's matches that are still in play."""
        async with self._db.transaction() as tx:
            for tournament_id in await tournaments.entered_by(tx, user_id):
                if tournament := await tournaments.get(tx, tournament_id):
                    await withdraw_player(tx, tournament, user_id, self._uptime.now())
            return await matches.live_ids_of(tx, user_id)

    async def give_up(self, table: Table, user_id: int) -> Table:
        seat = table.seat_of(user_id)
        if seat is None or table.match.outcome:
            return table
        return await self._matches.apply(table, walking_out(table, seat))

    async def forget(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            if await matches.live_ids_of(tx, user_id):
                raise Refusal("A match of yours has just started. Press Delete again.")
            await privacy.forget(tx, user_id)
        await self._db.flush_log()

    async def servers_are(self, present: Collection[int]) -> None:
        """Catch up on the servers that were joined or left while the bot was down."""
        leaving = await timers.subjects(self._db.reader, Timer.SERVER)
        for guild_id in await privacy.known_servers(self._db.reader) - leaving - set(present):
            await self.server_left(guild_id)
        for guild_id in leaving.intersection(present):
            await self.server_joined(guild_id)

    async def server_left(self, guild_id: int) -> None:
        async with self._db.transaction() as tx:
            await timers.put(tx, Timer.SERVER, guild_id, self._uptime.now() + SERVER_KEPT)

    async def server_joined(self, guild_id: int) -> None:
        async with self._db.transaction() as tx:
            await timers.clear(tx, Timer.SERVER, guild_id)

    async def forget_server(self, guild_id: int) -> None:
        more = True
        while more:
            async with self._db.transaction() as tx:
                more = await privacy.forget_some_of_server(tx, guild_id, BATCH)
        await self._db.flush_log()
