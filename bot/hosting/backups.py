"""Backups on request and on a schedule, and putting one back."""

import asyncio
import logging
import re
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.core.storage import backup, deletions
from bot.core.storage.checks import beside, examine, format_of, reading
from bot.core.storage.errors import StorageError, naming
from bot.hosting.errors import BackupError
from bot.hosting.lock import sole_use
from bot.members.deletions import LEAVES_BACKUPS_IN
from bot.settings import Settings
from engine.play.clock import DAY, HOUR

log = logging.getLogger(__name__)

STAMP = "%Y%m%dT%H%M%SZ"
# The schedule looks at the clock this often, since a sleep stands still while the host does.
LOOK_SECONDS = 60
RETRY_SECONDS = 600
# The name that Barpoint gives a copy. `stem` is that of its database.
_COPY = re.compile(r"(?P<stem>.+?)-(?:format[0-9]+|(?:auto-|replaced-)?[0-9]{8}T[0-9]{6}Z)\.db")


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
    own = {beside(database, ending) for ending in ("", ".lock", *backup.LOGS)}
    if target.resolve() in own.union(deletions.lists_of(database, folder_of(settings).resolve())):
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
        # A backup that has come from another host may have brought its list of deletions.
        named = _COPY.fullmatch(file.name)
        brought = file.with_name((named["stem"] if named else database.stem) + deletions.ENDING)
        own, _ = deletions.lists_of(database, settings.backup_folder)
        known = deletions.read(brought)
        with suppress(StorageError):  # Should the lists be lost or behind, and the database not.
            known |= deletions.carried_out_in(database)
        deletions.add(own, known)
        kept = _unused(database.parent, f"{database.stem}-replaced")
        backup.restore(file, database, kept)
    return kept if kept.exists() else None


def _copies(settings: Settings) -> list[Path]:
    """All that Barpoint has made and named, with what killed backups and restores have left."""
    database = settings.database.resolve()
    folders = {database.parent, backup.default_folder(database), folder_of(settings).resolve()}

    def is_ours(name: str) -> bool:
        if unfinished := re.fullmatch(rf"\.(.+)\.\w+{re.escape(backup.PARTIAL)}", name):
            name = unfinished[1]
            if name == database.name:
                return True
        return bool((named := _COPY.fullmatch(name)) and named["stem"] == database.stem)

    files = (file for folder in folders if folder.is_dir() for file in folder.iterdir())
    return [file for file in files if is_ours(file.name) and file.is_file()]


def _best_copy(settings: Settings, old: list[Path]) -> Path | None:
    """One that could be restored: for choice in the backup folder, then not `old`, then newest."""
    folder = folder_of(settings).resolve()
    whole = [copy for copy in _copies(settings) if backup.PARTIAL not in copy.name]
    whole.sort(key=lambda copy: (copy.parent != folder, copy in old, -copy.stat().st_mtime))
    for copy in whole:
        with suppress(StorageError):
            if examine(copy):
                return copy
    return None


def _has_had_matches(path: Path) -> bool:
    query = "SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq"
    with suppress(StorageError), reading(path) as connection:
        return bool(format_of(connection) and connection.execute(query).fetchone())
    return False


def outdated(settings: Settings, now: float) -> list[Path]:
    """The copies that hold data whose time to leave the backups has come."""
    # A deletion's day begins before it, and one more day leaves room for failures.
    before = now - LEAVES_BACKUPS_IN + DAY
    listed = deletions.read(*deletions.lists_of(settings.database, settings.backup_folder))
    due = {deletion.token for deletion in listed if deletion.day * DAY <= before}

    def holds_any(copy: Path) -> bool:
        if backup.PARTIAL not in copy.name:
            with suppress(StorageError):
                return not due <= {each.token for each in deletions.carried_out_in(copy)}
        return copy.stat().st_mtime <= before  # What cannot be read may hold anyone.

    old = list(filter(holds_any, _copies(settings))) if due else []
    if old and not _has_had_matches(settings.database):
        # The bot was started before the restore, so a new backup would hold nothing.
        return [copy for copy in old if not _has_had_matches(copy)]
    return old


class Schedule:
    """The files' names are its only memory, so a restart neither skips nor repeats a backup."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._folder = folder_of(settings)
        self._prefix = f"{settings.database.resolve().stem}-auto-"
        self._cleared_at = 0.0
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
        """Remove the copies that deletions have outdated, and make a backup if one is due."""
        try:
            if abs(now - self._cleared_at) >= HOUR:
                self._clear(now)
                self._cleared_at = now
        finally:
            if self._settings.backup_hours:
                self._back_up(now, early=False)

    def _clear(self, now: float) -> None:
        """The best copy goes only once another has been made, even with scheduled backups off."""
        old = outdated(self._settings, now)
        best = _best_copy(self._settings, old) if old else None
        for copy in old:
            if copy != best:
                self._remove(copy)
        if best and best in old:
            self._back_up(now, early=True)
            self._remove(best)

    def _remove(self, copy: Path) -> None:
        try:
            backup.remove(copy)
        except OSError as error:
            log.error("%s holds deleted data, and cannot be removed: %s", copy, error.strerror)
        else:
            log.info("Removed %s, which held data that has since been deleted", copy)

    def _back_up(self, now: float, *, early: bool) -> None:
        """Old ones go only after a new one has passed its check."""
        made = self._made(now)
        self.latest = made[-1][0] if made else 0
        if made and not early and now < self.latest + self._settings.backup_hours * 3600:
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
