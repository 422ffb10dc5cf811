"""Whole, checked copies of a database. A copy gets its name only once it is complete."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from bot.core.storage.checks import beside, check_integrity, format_of, reading
from bot.core.storage.errors import StorageError, explained

PARTIAL = ".partial"
LOGS = ("-wal", "-shm", "-journal")
COPY_MARK = 0x42504B50
"""The `application_id` of every copy, in any format. The bot clears it once it has made the copy
safe to play from, so it makes no difference how the copy came to be the database."""


def default_folder(database: Path) -> Path:
    return database.resolve().parent / "backups"


def sweep(folder: Path, prefix: str) -> None:
    """Remove what killed copies left behind, of the backups whose names start with `prefix`."""
    for file in folder.iterdir():
        if file.name.startswith(f".{prefix}") and PARTIAL in file.name:
            file.unlink(missing_ok=True)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _rename(source: Path, target: Path) -> None:
    source.replace(target)
    with suppress(OSError):  # Windows and some network disks cannot sync a folder.
        _sync(target.parent)


def write_whole(target: Path, text: str) -> None:
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}{PARTIAL}")
    partial.touch(mode=0o600)
    partial.write_text(text, "ascii")
    _sync(partial)
    _rename(partial, target)


def remove(copy: Path) -> None:
    """Its logs go first, since only the copy's own name leads to them."""
    for ending in (*LOGS, ""):
        beside(copy, ending).unlink(missing_ok=True)


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[Path]:
    """A hidden, owner-only file beside `target`, which is removed unless the block renames it."""
    with explained():
        try:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            sweep(target.parent, f"{target.name}.")
            descriptor, name = tempfile.mkstemp(PARTIAL, f".{target.name}.", target.parent)
        except (PermissionError, NotADirectoryError, FileExistsError) as error:
            raise StorageError(
                f"A copy cannot be written in {target.parent}: {error.strerror}.",
                "Make it a folder that this user may write to.",
            ) from error
        os.close(descriptor)
        partial = Path(name)
        try:
            with closing(sqlite3.connect(partial, isolation_level=None)) as copy:
                with reading(source) as original:
                    if not format_of(original):
                        raise StorageError("The file is empty.", "There is nothing in it to copy.")
                    # In one step: a copy made in several starts again after every write.
                    original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
                copy.execute(f"PRAGMA application_id = {COPY_MARK}")
                check_integrity(copy)
            _sync(partial)
            yield partial
        finally:
            remove(partial)


def back_up(database: Path, target: Path) -> None:
    """Safe during play, which it does not hold up. Replaces `target`."""
    with _checked_copy(database, target) as copy:
        _rename(copy, target)


def _keep(database: Path, keep_as: Path) -> None:
    """Copied, not moved: after a kill, a missing database would start as a new, empty one."""
    with ExitStack() as undo:
        for ending in ("", *LOGS):
            if beside(database, ending).exists():
                kept = beside(keep_as, ending)
                kept.touch(mode=0o600, exist_ok=False)
                undo.callback(kept.unlink)
                shutil.copyfile(beside(database, ending), kept)
                _sync(kept)
        undo.pop_all()


def restore(backup: Path, database: Path, keep_as: Path) -> None:
    """The caller holds the lock. What is replaced may be damaged, so it is kept byte for byte."""
    with _checked_copy(backup, database) as copy:
        _keep(database, keep_as)
        if database.exists():
            # Or a kill just after its log is removed would leave the old file wound back.
            with suppress(sqlite3.Error), closing(sqlite3.connect(database)) as old:
                old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        # SQLite would replay the old file's log into the new one.
        for ending in LOGS:
            beside(database, ending).unlink(missing_ok=True)
        _rename(copy, database)
