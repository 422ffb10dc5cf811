"""A person's right to see and delete their data, and the end of a server's."""

import asyncio
import json
from collections.abc import Collection
from contextlib import suppress

from bot.services.intents import WalkOut
from bot.services.play_time import PlayTime
from bot.services.tournaments import withdraw_player
from bot.services.turns import MatchIsOver, Turns
from bot.store import matches, privacy, timers, tournaments
from bot.store.database import Database
from bot.store.timers import Timer
from engine.clock import DAY
from engine.refusals import Refusal

SERVER_KEPT = 30 * DAY
BATCH = 50


class Privacy:
    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def export(self, user_id: int) -> bytes:
        about = await privacy.about(self._db.reader, user_id)
        return (await asyncio.to_thread(json.dumps, about, indent=1, ensure_ascii=False)).encode()

    async def forget(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            for tournament_id in await tournaments.entered_by(tx, user_id):
                if tournament := await tournaments.get(tx, tournament_id):
                    await withdraw_player(tx, tournament, user_id, self._play_time.now())
        for stored in await matches.live_everywhere(self._db.reader, user_id):
            with suppress(MatchIsOver):
                await self._turns.submit(
                    stored.id, None, None, WalkOut(stored.seat_of(user_id) or 0)
                )
        async with self._db.transaction() as tx:
            if await matches.live_everywhere(tx, user_id):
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
            await timers.put(tx, Timer.SERVER, guild_id, self._play_time.now() + SERVER_KEPT)

    async def server_joined(self, guild_id: int) -> None:
        async with self._db.transaction() as tx:
            await timers.clear(tx, Timer.SERVER, guild_id)

    async def forget_server(self, guild_id: int) -> None:
        more = True
        while more:
            async with self._db.transaction() as tx:
                more = await privacy.forget_some_of_server(tx, guild_id, BATCH)
        await self._db.flush_log()
