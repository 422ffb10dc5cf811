"""A person's right to see and delete their data."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.core.languages import Languages
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.members import my_data
from bot.members.store import privacy, waits
from bot.members.store.privacy import PersonalData
from engine.play.clock import DAY

WAIT_AFTER_DELETING = 30 * DAY


class Privacy:
    """Each feature registers what it keeps, and what has to happen when someone goes."""

    def __init__(self, db: Database, scheduler: Scheduler, languages: Languages) -> None:
        self.kept: list[PersonalData] = [privacy.MEMBERS]
        self.on_leaving: list[Callable[[int], Awaitable[None]]] = []
        """Each takes a user out of whatever they are in the middle of. The last goes first."""
        self.on_forgetting: list[Callable[[Transaction, int], Awaitable[None]]] = []
        """Each may refuse, or impose a wait, in the transaction that deletes the user."""
        self._db, self._languages = db, languages
        scheduler.handle(waits.WAIT_TIMER, self._lift_wait)

    async def export(self, user_id: int) -> bytes:
        about = await privacy.about(self._db.reader, self.kept, user_id)
        columns = await privacy.player_columns(self._db.reader)
        ids = await asyncio.to_thread(my_data.players_in, about, columns)
        names = await privacy.names_of(self._db.reader, ids)
        return await asyncio.to_thread(my_data.as_json, about, columns, names)

    async def forget(self, user_id: int) -> None:
        for leave in reversed(self.on_leaving):
            await leave(user_id)
        async with self._db.transaction() as tx:
            for prepare in self.on_forgetting:
                await prepare(tx, user_id)
            await privacy.forget(tx, self.kept, user_id)
        await self._languages.load()
        await self._db.flush_log()

    async def _lift_wait(self, wait_id: int) -> None:
        async with self._db.transaction() as tx:
            await waits.lift(tx, wait_id)
