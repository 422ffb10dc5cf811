"""Whether a file is a sound Barpoint database. Nothing here changes the file."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import resources
from pathlib import Path

from bot.core.storage.errors import DAMAGED, UNWRITABLE, StorageError, explained

OLDEST_SQLITE = (3, 37)  # For STRICT tables. Its JSON functions are optional until 3.38.
IN_EVERY_FORMAT = {"players", "matches", "actions", "results"}
BUSY_SECONDS = 2
# SQLite 3.40 says this of every row of format 19's table, whose key column follows these two.
MISREAD = {"NULL value in starting_ratings.rating", "NULL value in starting_ratings.experience"}


def scripts() -> list[str]:
    """Script n takes a file from format n - 1 to n. It converts only what a release wrote."""
    folder = resources.files("bot.core.storage") / "migrations"
    files = sorted(folder.iterdir(), key=lambda file: file.name)
    return [file.read_text("utf-8") for file in files if file.name.endswith(".sql")]


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def _has_json() -> bool:
    with closing(sqlite3.connect(":memory:")) as connection:
        listed = connection.execute("SELECT 1 FROM pragma_function_list WHERE name = 'json'")
        return listed.fetchone() is not None


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One unchanging view of the file, however much is written meanwhile."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE or not _has_json():
        raise StorageError(
            f"This Python has SQLite {sqlite3.sqlite_version}.",
            "Barpoint needs 3.37 or later, with its JSON functions: use a newer Python.",
        )
    with explained():
        path = path.resolve()
        # On closing, "rw" would fold a crash's log into the file, and "ro" leave an empty log.
        uri = f"{path.as_uri()}?mode={'ro' if beside(path, '-wal').exists() else 'rw'}"
        with closing(
            sqlite3.connect(uri, uri=True, isolation_level=None, timeout=BUSY_SECONDS)
        ) as connection:
            connection.execute("BEGIN")
            connection.execute("SELECT count(*) FROM sqlite_schema").fetchall()
            yield connection


def format_of(connection: sqlite3.Connection) -> int:
    """0 for an empty file. Reads a few pages of each table, whatever the table's size."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    rows = connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")
    tables = {name for (name,) in rows}
    ours, newest = version > 0 and tables >= IN_EVERY_FORMAT, len(scripts())
    if version > newest and (ours or not tables):
        raise StorageError(
            f"The database has format {version}, from a newer Barpoint.",
            f"This one reads up to format {newest}: upgrade it, or restore an older backup.",
        )
    if not ours and (version or tables):
        raise StorageError(
            "The file is another program's database, not Barpoint's.",
            "Set BARPOINT_DATABASE to Barpoint's file, or to a new one.",
        )
    for table in tables:
        quoted = table.replace('"', '""')
        connection.execute(f'SELECT * FROM "{quoted}" LIMIT 1').fetchall()
    return version


def _starting_ratings_are_whole(connection: sqlite3.Connection) -> bool:
    # By typeof, since SQLite takes IS NULL to be false of a NOT NULL column without looking.
    query = """SELECT 1 FROM starting_ratings
               WHERE typeof(rating) != 'real' OR typeof(experience) != 'integer'"""
    return not connection.execute(query).fetchone()


def check_integrity(connection: sqlite3.Connection) -> None:
    """Reads every page."""
    # With no limit, since false findings must not use up the room for true ones.
    found = {line for (line,) in connection.execute("PRAGMA integrity_check(2147483647)")}
    if found != {"ok"} and not (found <= MISREAD and _starting_ratings_are_whole(connection)):
        raise StorageError(*DAMAGED)


def check_writable(path: Path) -> None:
    """Asked before SQLite opens the file, which would leave read-only logs beside it."""
    with explained():
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise StorageError(
                "The database's path is a folder or a device.",
                "Set BARPOINT_DATABASE to a file, such as barpoint.db in a folder.",
            )
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir():
            raise StorageError(
                "The database's path leads through a file.",
                "Set BARPOINT_DATABASE to a file in a folder.",
            )
        for part in (folder, path, beside(path, "-wal"), beside(path, "-shm")):
            # The logs can go at any moment, when a backup closes the last connection.
            with suppress(FileNotFoundError):
                mode = part.stat().st_mode
                # Root may write to anything, but a file marked read-only was marked for a reason.
                marked = stat.S_ISREG(mode) and not mode & (stat.S_IWUSR | stat.S_IWGRP)
                if marked or (not os.access(part, os.R_OK | os.W_OK) and part.exists()):
                    raise StorageError(*UNWRITABLE)


def examine(path: Path) -> int:
    """The file's format, once every page of it has been checked."""
    with reading(path) as connection:
        version = format_of(connection)
        check_integrity(connection)
        return version
