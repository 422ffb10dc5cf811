"""Storage failures, in words that a host can act on."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """The database cannot be used. `cause` suits a player, and str() adds the host's fix."""

    def __init__(self, cause: str, fix: str) -> None:
        super().__init__(f"{cause} {fix}")
        self.cause = cause


_DAMAGED = ("The database is damaged.", "Put a backup in its place.")
_LOCKED = ("The database is locked by another program.", "Close that program.")
_UNWRITABLE = (
    "The database cannot be written to.",
    "Let this user write to the file and its folder, or set BARPOINT_DATABASE.",
)
_CAUSES = {
    sqlite3.SQLITE_FULL: ("The disk is full.", "Free some space; play then goes on by itself."),
    sqlite3.SQLITE_IOERR: ("The disk failed or is full.", "Check it and free some space."),
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}


@contextmanager
def explained() -> Iterator[None]:
    """Turn the failures that are not our own bugs into StorageError."""
    try:
        yield
    except sqlite3.Error as error:
        # The low byte of an extended result code is its primary code.
        if known := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise StorageError(*known) from error
        raise
    except OSError as error:
        raise StorageError(
            f"The database cannot be used: {error.strerror}.", _UNWRITABLE[1]
        ) from error
