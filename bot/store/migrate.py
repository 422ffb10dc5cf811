"""Brings a database file to the current format, one numbered script at a time."""

import sqlite3
from contextlib import closing
from importlib import resources
from pathlib import Path

from bot.store.errors import StorageError, explained

STRICT_TABLES_SINCE = (3, 37)


def scripts() -> list[str]:
    """Script n takes a file from format n - 1 to n. A released one is never edited."""
    folder = resources.files("bot.store") / "migrations"
    files = sorted(folder.iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in files if file.name.endswith(".sql")]


def migrate(path: Path) -> None:
    if sqlite3.sqlite_version_info < STRICT_TABLES_SINCE:
        raise StorageError(
            f"This Python has SQLite {sqlite3.sqlite_version}.",
            "Barpoint needs 3.37 or later: use a newer Python.",
        )
    known = scripts()
    with explained():
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It will hold the dice secrets of matches in play.
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(known):
                raise StorageError(
                    f"The database has format {version}, from a newer Barpoint.",
                    f"This one reads up to format {len(known)}: upgrade it.",
                )
            connection.execute("PRAGMA journal_mode = WAL")
            for number, script in enumerate(known[version:], version + 1):
                connection.executescript(
                    f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT"
                )
