"""Backups on request and on a schedule, and putting one back."""

import asyncio
import logging
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core.storage import backup
from bot.core.storage.checks import beside, examine
from bot.core.storage.errors import StorageError, naming
from bot.hosting.errors import BackupError
from bot.hosting.lock import sole_use
from bot.settings import Settings

log = logging.getLogger(__name__)

STAMP = "%Y%m%dT%H%M%SZ"
# The schedule looks at the clock this often, since a sleep stands still while the host does.
LOOK_SECONDS = 60
RETRY_SECONDS = 600


def folder_of(settings: Settings) -> Path:
    return settings.backup_folder or backup.default_folder(settings.database)


def _stamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime(STAMP)


def _unused(folder: Path, prefix: str) -> Path:
    moment = time.time()
    while True:
        path = folder / f"{prefix}-{_stamp(moment)}.db"
        if not any(beside(path, ending).exists() for ending in ("", *backup.LOGS)):
            return path
        moment += 1


def back_up_now(settings: Settings, target: Path | None) -> Path:
    database = settings.database.resolve()
    if not database.is_file():
        raise BackupError(f"There is no database at {database}. Check BARPOINT_DATABASE.")
    if target is None or target.is_dir():
        target = _unused(target or folder_of(settings), database.stem)
    if target.resolve() in {beside(database, ending) for ending in ("", ".lock", *backup.LOGS)}:
        raise BackupError(f"{target} is one of the database's own files. Choose another name.")
    if target.exists():
        raise BackupError(f"{target} already exists. Choose another name, or give a folder.")
    with naming(database):
        backup.back_up(database, target)
    return target


def restore(settings: Settings, file: Path) -> Path | None:
    """Where the replaced database is kept, if there was one."""
    database = settings.database.resolve()
    if not file.is_file():
        raise BackupError(f"There is no file at {file}. Backups are in {folder_of(settings)}.")
    if database.exists() and file.samefile(database):
        raise BackupError(f"{file} is the database itself, not a backup of it.")
    try:
        fault = None if examine(file) else "It is empty."
    except StorageError as error:
        fault = error.cause
    if backup.PARTIAL in file.name:
        fault = "It is a copy that was never finished."
    if fault:
        raise BackupError(f"{file} cannot be restored. {fault} Nothing was changed.")
    with naming(database), sole_use(database):
        kept = _unused(database.parent, f"{database.stem}-replaced")
        backup.restore(file, database, kept)
    return kept if kept.exists() else None


class Schedule:
    """The files' names are its only memory, so a restart neither skips nor repeats a backup."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = folder_of(settings)
        self._prefix = f"{settings.database.resolve().stem}-auto-"
        self.latest = 0.0
        """When the newest scheduled backup was made; 0 if none is known."""

    def _made(self, now: float) -> list[tuple[float, Path]]:
        """Oldest first. One dated in the future, by a clock that was wrong, does not count."""
        made = []
        pattern = f"{self._prefix.replace('%', '%%')}{STAMP}.db"
        for file in self._folder.iterdir() if self._folder.is_dir() else ():
            with suppress(ValueError):
                moment = datetime.strptime(file.name, pattern).replace(tzinfo=UTC).timestamp()
                if moment <= now:
                    made.append((moment, file))
        return sorted(made)

    def catch_up(self, now: float) -> None:
        """Make a backup if one is due. Old ones go only after a new one has passed its check."""
        made = self._made(now)
        self.latest = made[-1][0] if made else 0
        if made and now < self.latest + self._settings.backup_hours * 3600:
            return
        if self._folder.is_dir():
            backup.sweep(self._folder, self._prefix)
        target = self._folder / f"{self._prefix}{_stamp(now)}.db"
        backup.back_up(self._settings.database, target)
        self.latest = now
        log.info("Backed up to %s", target)
        for _, old in self._made(now)[: -self._settings.backup_keep]:
            old.unlink(missing_ok=True)

    async def keep(self) -> None:
        while True:
            try:
                await asyncio.to_thread(self.catch_up, time.time())
            except Exception as error:
                foreseen = isinstance(error, StorageError | OSError)
                log.error("The scheduled backup failed: %s", error, exc_info=not foreseen)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                await asyncio.sleep(LOOK_SECONDS)
