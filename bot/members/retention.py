"""How long a server's data is kept once the bot is not in it."""

import math
from collections.abc import Collection, Sequence

from bot.core import timers
from bot.core.languages import Languages
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.storage.deletions import Deletion
from bot.members.deletions import Deletions, among
from bot.members.store import deletions, privacy
from bot.members.store.privacy import PersonalData
from engine.play.clock import DAY

SERVER_TIMER = "server"
SERVER_KEPT = 30 * DAY
UNUSED_KEPT = 365 * DAY
"""For a server that has only the commands, and for wherever a user's install has played. Discord
never says that either was removed."""
BATCH = 50


class Retention:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        scheduler: Scheduler,
        kept: Sequence[PersonalData],
        languages: Languages,
        deleted: Deletions,
    ) -> None:
        self._db, self._play_time, self._kept = db, play_time, kept
        self._languages, self._deleted = languages, deleted
        self._present: set[int] | None = None
        self._last_used: dict[int, float] = {}
        scheduler.handle(SERVER_TIMER, self._forget_server)

    async def servers_are(self, present: Collection[int]) -> None:
        """Catch up on the servers that were joined or left while the bot was down."""
        self._present, sql = set(present), self._db.reader
        leaving, before = await timers.subjects(sql, SERVER_TIMER), await privacy.memberships(sql)
        absent = await privacy.known_servers(sql, self._kept) - leaving - self._present
        async with self._db.transaction() as tx:
            await privacy.set_memberships(tx, self._present - before, before - self._present)
            for guild_id in absent:
                await self._keep(tx, guild_id, SERVER_KEPT if guild_id in before else UNUSED_KEPT)
            for guild_id in leaving & self._present:
                await timers.clear(tx, SERVER_TIMER, guild_id)

    async def server_left(self, guild_id: int) -> None:
        self._last_used.pop(guild_id, None)
        if self._present is not None:
            self._present.discard(guild_id)
        async with self._db.transaction() as tx:
            await privacy.set_memberships(tx, [], [guild_id])
            await self._keep(tx, guild_id, SERVER_KEPT)

    async def server_joined(self, guild_id: int) -> None:
        if self._present is not None:
            self._present.add(guild_id)
        async with self._db.transaction() as tx:
            await privacy.set_memberships(tx, [guild_id], [])
            await timers.clear(tx, SERVER_TIMER, guild_id)

    async def server_used(self, guild_id: int) -> None:
        """People play there, so its data stays, whether or not the bot is in it."""
        now = self._play_time.now()
        if self._present is None or guild_id in self._present:
            return
        if now - self._last_used.get(guild_id, -math.inf) > DAY:
            self._last_used[guild_id] = now
            async with self._db.transaction() as tx:
                await self._keep(tx, guild_id, UNUSED_KEPT)

    async def _keep(self, tx: Transaction, guild_id: int, seconds: float) -> None:
        await timers.put(tx, SERVER_TIMER, guild_id, self._play_time.now() + seconds)

    async def _forget_server(self, guild_id: int) -> None:
        # Deleting cannot be undone, so make sure that no return was missed.
        if self._present is None or guild_id in self._present:
            async with self._db.transaction() as tx:
                await self._keep(tx, guild_id, DAY)
            return
        await self._forget(guild_id, self._deleted.new("server", guild_id))
        await self._deleted.write_lists()

    async def forget_again(self, owed: Sequence[Deletion]) -> None:
        servers = await privacy.known_servers(self._db.reader, self._kept)
        for guild_id, deletion in among(owed, "server", servers).items():
            await self._forget(guild_id, deletion)

    async def _forget(self, guild_id: int, deletion: Deletion) -> None:
        more = True
        while more:
            async with self._db.transaction() as tx:
                more = await privacy.forget_some_of_server(tx, self._kept, guild_id, BATCH)
                if not more:
                    await deletions.add(tx, deletion)
                    await timers.clear(tx, SERVER_TIMER, guild_id)
        await self._languages.load()
        await self._db.flush_log()
