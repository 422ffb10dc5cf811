"""What someone who has deleted their data may not do again yet, so that it resets no limit."""

import hashlib

from bot.core import timers
from bot.core.play_time import PlayTime
from bot.core.storage.database import Sql, Transaction
from bot.core.when import When

WAIT_TIMER = "wait"


def _fingerprint(user_id: int) -> bytes:
    """It recognises the person when they come back, and is joined to nothing else about them."""
    return hashlib.sha256(f"barpoint wait {user_id}".encode()).digest()


async def impose(
    tx: Transaction, play_time: PlayTime, user_id: int, what: str, seconds: float
) -> None:
    query = "INSERT INTO waits VALUES (NULL, ?, ?, ?) RETURNING id"
    wait_id = await tx.value(query, _fingerprint(user_id), what, play_time.wall() + seconds)
    await timers.put(tx, WAIT_TIMER, wait_id, play_time.now() + seconds)


async def backdate(tx: Transaction, user_id: int, ending: tuple[float, float], by: float) -> None:
    """Bring forward those of the person's waits that end between two times."""
    query = """UPDATE waits SET until = until - ?
               WHERE fingerprint = ? AND until BETWEEN ? AND ? RETURNING id"""
    for (wait_id,) in await tx.all(query, by, _fingerprint(user_id), *ending):
        query = "UPDATE timers SET due_at = due_at - ? WHERE kind = ? AND subject = ?"
        await tx.run(query, by, WAIT_TIMER, wait_id)


async def until(sql: Sql, user_id: int, what: str) -> When | None:
    query = "SELECT max(until) FROM waits WHERE fingerprint = ? AND what = ?"
    moment = await sql.value(query, _fingerprint(user_id), what)
    return When(moment) if moment else None


async def lift(tx: Transaction, wait_id: int) -> None:
    await tx.run("DELETE FROM waits WHERE id = ?", wait_id)
    await timers.clear(tx, WAIT_TIMER, wait_id)
