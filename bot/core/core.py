"""What all features stand on: one database, one clock, the timers and the limits."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from bot.core import timers
from bot.core.admission import Admission
from bot.core.counters import Counters
from bot.core.languages import Languages
from bot.core.play_time import Now, PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage import numbering
from bot.core.storage.backup import COPY_MARK
from bot.core.storage.database import Database, Transaction
from bot.core.storage.errors import StorageError
from bot.core.tasks import Tasks
from bot.settings import Settings
from engine.play.clock import DAY

log = logging.getLogger(__name__)


class Core:
    def __init__(self, settings: Settings, now: Now) -> None:
        self.settings = settings
        self.db = Database(settings.database)
        self.play_time = PlayTime(self.db, now)
        self.languages = Languages(self.db)
        self.tasks = Tasks()
        self.long_tasks = Tasks()
        """Work that a shutdown does not wait for, since the next start picks it up."""
        self.scheduler = Scheduler(self.db, self.play_time, self.tasks)
        self.counters = Counters()
        self.admission = Admission(settings.actions_per_minute, now)
        self.on_ready: list[Callable[[], Coroutine[Any, Any, None]]] = []
        """Each picks up what was left undone, whenever the bot has connected afresh."""
        self.on_channel_gone: list[Callable[[int, int], Awaitable[None]]] = []
        """Each is given the server and the deleted channel or thread."""
        self.after_restore: list[Callable[[Transaction], Awaitable[None]]] = []
        """Each gives up the dice secrets that a backup brought back, before anyone is served."""
        self.on_close: list[Callable[[], Awaitable[None]]] = []

    async def open(self) -> None:
        await self.db.open()
        await self.play_time.load()
        await self.languages.load()
        if await self.db.reader.value("PRAGMA application_id") == COPY_MARK:
            async with self.db.transaction() as tx:
                alive_at, _ = await timers.play_time(tx)  # None in the backup of a first start.
                await numbering.skip(tx, self.play_time.wall() - alive_at if alive_at else DAY)
                for renew in self.after_restore:
                    await renew(tx)
                await tx.run("PRAGMA application_id = 0")

    def connected(self) -> None:
        if not self.admission.closing:
            self.play_time.come_up()
            self.scheduler.start()

    def disconnected(self, seconds_ago: float = 0) -> None:
        self.play_time.go_down(seconds_ago)
        self.scheduler.stop()

    async def close(self) -> None:
        await self.long_tasks.finish(0)
        for close in self.on_close:
            await close()
        try:
            if self.db.is_open:
                await self.play_time.beat()
        except StorageError as error:
            log.error("%s", error)
        finally:
            await self.db.close()
