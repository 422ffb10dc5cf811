"""The list of deletions, which is kept outside the database so that no restore winds it back.

A database holds the lines that it has carried out, so it owes exactly those that it lacks.
"""

import hashlib
import logging
import re
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from bot.core.storage import backup
from bot.core.storage.checks import reading

log = logging.getLogger(__name__)

Whose = Literal["person", "server"]
ENDING = ".deleted"
SELECT = "SELECT token, day, fingerprint FROM deletions"
_LINE = re.compile(r"([0-9a-f]{16}) ([0-9]{1,6}) ([0-9a-f]{64})")


class Deletion(NamedTuple):
    token: str
    """Random. It tells apart two deletions by someone who came back in between."""
    day: int
    """Since 1970."""
    fingerprint: str


def fingerprint(whose: Whose, discord_id: int) -> str:
    return hashlib.sha256(f"barpoint deleted {whose} {discord_id}".encode()).hexdigest()


def new(whose: Whose, discord_id: int, day: int) -> Deletion:
    return Deletion(secrets.token_hex(8), day, fingerprint(whose, discord_id))


def lists_of(database: Path, backup_folder: Path | None) -> tuple[Path, Path]:
    """One beside the database and one with its backups, so that either may be lost."""
    database = database.resolve()
    folder, name = backup_folder or backup.default_folder(database), database.stem + ENDING
    return database.with_name(name), folder / name


def read(*lists: Path) -> set[Deletion]:
    found = set()
    for path in filter(Path.is_file, lists):
        for line in path.read_text("ascii", errors="replace").splitlines():
            if parts := _LINE.fullmatch(line):
                found.add(Deletion(parts[1], int(parts[2]), parts[3]))
            else:
                log.warning("A damaged line of %s is passed over", path)
    return found


def add(path: Path, deletions: Iterable[Deletion]) -> None:
    listed = read(path)
    if (whole := listed.union(deletions)) != listed:
        backup.write_whole(path, "".join("{} {} {}\n".format(*each) for each in sorted(whole)))


def carried_out_in(copy: Path) -> set[Deletion]:
    """Raises StorageError if the file cannot be read."""
    with reading(copy) as connection:
        if not connection.execute("PRAGMA table_info(deletions)").fetchall():
            return set()
        return {Deletion(*row) for row in connection.execute(SELECT)}
