"""Storage failures, in words that a host can act on."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.language import translatable


class StorageError(Exception):
    """The database cannot be used. `cause` suits a player, and str() adds the host's fix."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause, self.fix = cause, fix


class PassingStorageError(StorageError):
    """A lock or a full disk, either of which can end without a change to the bot's set-up."""


DAMAGED = (
    translatable("The database is damaged."),
    "Put a backup in its place with `barpoint restore FILE`.",
)
_FULL = (translatable("The disk is full."), "Free some space; play then goes on by itself.")
_FAILED = (translatable("The disk failed or is full."), "Check it and free some space.")
_LOCKED = (translatable("The database is locked by another program."), "Close that program.")
UNWRITABLE = (
    translatable("The database is read-only: it cannot be written to."),
    "Let this user write to the file and its folder, or set BARPOINT_DATABASE.",
)
_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: _FAILED,
    sqlite3.SQLITE_READONLY: UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: UNWRITABLE,
    sqlite3.SQLITE_PERM: UNWRITABLE,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Say which file a failure is about. For a host's eyes only."""
    try:
        yield
    except StorageError as error:
        raise type(error)(f"{path}: {error.cause}", error.fix) from error


@contextmanager
def explained() -> Iterator[None]:
    """Turn the failures that are not our own bugs into StorageError."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte of an extended result code is its primary code.
        if known := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            kind = PassingStorageError if known in (_FULL, _FAILED, _LOCKED) else StorageError
            raise kind(*known) from error
        raise
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise PassingStorageError(*_FULL) from error
        raise StorageError(
            f"The database cannot be used: {error.strerror}.", UNWRITABLE[1]
        ) from error
