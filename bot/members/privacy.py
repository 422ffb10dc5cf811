"""A person's right to see and delete their data."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.core.languages import Languages
from bot.core.play_time import Now
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.storage.deletions import Deletion
from bot.members import my_data
from bot.members.deletions import Deletions, among
from bot.members.store import deletions, privacy, waits
from bot.members.store.privacy import PersonalData
from engine.play.clock import DAY

WAIT_AFTER_DELETING = 30 * DAY


class Privacy:
    """Each feature registers what it keeps, and what has to happen when someone goes."""

    def __init__(
        self,
        db: Database,
        scheduler: Scheduler,
        languages: Languages,
        deleted: Deletions,
        wall: Now,
    ) -> None:
        self.kept: list[PersonalData] = [privacy.MEMBERS]
        self.on_exporting: list[Callable[[int, my_data.Rows], Awaitable[None]]] = []
        """Each may blank what the user must not see yet."""
        self.on_leaving: list[Callable[[int], Awaitable[None]]] = []
        """Each takes a user out of whatever they are in the middle of. The last goes first."""
        self.on_forgetting: list[Callable[[Transaction, int], Awaitable[None]]] = []
        """Each may refuse, or impose a wait, in the transaction that deletes the user."""
        self._db, self._languages, self._deleted, self._wall = db, languages, deleted, wall
        scheduler.handle(waits.WAIT_TIMER, self._lift_wait)

    async def export(self, user_id: int) -> bytes:
        about = await privacy.about(self._db.reader, self.kept, user_id)
        for hold_back in self.on_exporting:
            await hold_back(user_id, about)
        columns = await privacy.player_columns(self._db.reader)
        ids = await asyncio.to_thread(my_data.players_in, about, columns)
        names = await privacy.names_of(self._db.reader, ids)
        return await asyncio.to_thread(my_data.as_json, about, columns, names)

    async def forget(self, user_id: int) -> None:
        await self._forget(user_id, self._deleted.new("person", user_id))
        await self._deleted.write_lists()

    async def forget_again(self, owed: Sequence[Deletion]) -> None:
        users = await deletions.possible_users(self._db.reader)
        for user_id, deletion in among(owed, "person", users).items():
            await self._forget(user_id, deletion)

    async def _forget(self, user_id: int, deletion: Deletion) -> None:
        for leave in reversed(self.on_leaving):
            await leave(user_id)
        async with self._db.transaction() as tx:
            began = self._wall()
            for prepare in self.on_forgetting:
                await prepare(tx, user_id)
            if (since := began - (deletion.day + 1) * DAY) > 0:
                # A wait counts from the deletion, and not from the restore that repeats it.
                ending = began + WAIT_AFTER_DELETING, self._wall() + WAIT_AFTER_DELETING
                await waits.backdate(tx, user_id, ending, since)
            await privacy.forget(tx, self.kept, user_id)
            await deletions.add(tx, deletion)
        await self._languages.load()
        await self._db.flush_log()

    async def _lift_wait(self, wait_id: int) -> None:
        async with self._db.transaction() as tx:
            await waits.lift(tx, wait_id)
