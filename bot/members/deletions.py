"""Makes each deletion outlast a restore."""

import asyncio
import logging
from collections.abc import Iterable
from pathlib import Path

from bot.core.play_time import Now
from bot.core.storage import deletions as lists
from bot.core.storage.database import Database
from bot.core.storage.deletions import Deletion, Whose
from bot.core.storage.errors import explained
from bot.members.store import deletions
from engine.play.clock import DAY

log = logging.getLogger(__name__)

LEAVES_BACKUPS_IN = 30 * DAY


class Deletions:
    """A deletion is written in its transaction, and listed before anyone is told of it."""

    def __init__(self, db: Database, wall: Now, backup_folder: Path | None) -> None:
        self._db, self._wall = db, wall
        self._beside, self._with_backups = lists.lists_of(db.path, backup_folder)
        self._writing = asyncio.Lock()

    def new(self, whose: Whose, discord_id: int) -> Deletion:
        return lists.new(whose, discord_id, int(self._wall() // DAY))

    async def write_lists(self) -> set[Deletion]:
        """Bring both lists up to date, and return all that is on them."""
        async with self._writing:
            return await asyncio.to_thread(self._merge, await deletions.done(self._db.reader))

    def _merge(self, known: set[Deletion]) -> set[Deletion]:
        with explained():
            known |= lists.read(self._beside)
            try:
                known |= lists.read(self._with_backups)
                lists.add(self._with_backups, known)
            except OSError as error:  # A backup disk that is away must stop nobody's deletion.
                log.error("The backups' list of deletions is behind: %s", error)
            lists.add(self._beside, known)
        return known

    async def owed(self) -> list[Deletion]:
        """Those that a restore has undone, the earliest first."""
        done = {each.token for each in await deletions.done(self._db.reader)}
        listed = await self.write_lists()
        return sorted((each for each in listed if each.token not in done), key=lambda d: d.day)

    async def settle(self, owed: Iterable[Deletion]) -> None:
        async with self._db.transaction() as tx:
            for deletion in owed:
                await deletions.add(tx, deletion)


def among(owed: Iterable[Deletion], whose: Whose, ids: Iterable[int]) -> dict[int, Deletion]:
    """Those of the ids that were deleted, each with its last deletion."""
    wanted = {deletion.fingerprint: deletion for deletion in owed}
    return {each: found for each in ids if (found := wanted.get(lists.fingerprint(whose, each)))}
