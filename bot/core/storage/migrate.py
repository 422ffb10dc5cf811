"""Brings a database file to the current format, one numbered script at a time."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.core.storage import backup, conversions
from bot.core.storage.checks import BUSY_SECONDS, check_writable, format_of, reading, scripts
from bot.core.storage.errors import explained

__all__ = ["migrate", "scripts"]

log = logging.getLogger(__name__)


def migrate(path: Path) -> None:
    """Create or upgrade the file, or raise StorageError. A file that is refused is not changed."""
    known = scripts()
    check_writable(path)
    with explained():
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It will hold the dice secrets of matches in play.
        with reading(path) as connection:
            version = format_of(connection)
        if 0 < version < len(known):
            # One name for each format, so that a crash loop cannot fill the disk with copies.
            copy = backup.default_folder(path) / f"{path.stem}-format{version}.db"
            backup.back_up(path, copy)
            log.info("Upgrading the database to format %d; its backup is %s", len(known), copy)
        with closing(
            sqlite3.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
        ) as connection:
            conversions.register(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.executescript("BEGIN IMMEDIATE; ROLLBACK")  # Finds another's write lock.
            for number, script in enumerate(known[version:], version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT"
                )
