"""One bot to a database. The system drops the lock when its holder ends, however that happens."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.core.storage.checks import beside, check_writable
from bot.core.storage.errors import explained
from bot.core.try_again import TryAgain


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    with explained():
        database = database.resolve()
        check_writable(beside(database, ".lock"))
        database.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(beside(database, ".lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise TryAgain(
                f"Another copy of Barpoint is already running on {database}. Stop it first."
            ) from None
    try:
        yield
    finally:
        lock.release()
