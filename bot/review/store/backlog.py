"""The finished matches that wait for their automatic review."""

from bot.core.storage.database import Sql, Transaction

_IN_ORDER = "FROM review_backlog ORDER BY practice, id DESC"
"""Matches between people first, and the latest first: their players are still looking."""


async def add(tx: Transaction, match_id: int, *, practice: bool, limit: int) -> None:
    """Past the limit, those at the back give up their places."""
    await tx.run("INSERT OR IGNORE INTO review_backlog VALUES (NULL, ?, ?)", match_id, practice)
    await tx.run(
        f"DELETE FROM review_backlog WHERE id IN (SELECT id {_IN_ORDER} LIMIT -1 OFFSET ?)", limit
    )


async def first(sql: Sql) -> int | None:
    row = await sql.one(f"SELECT match {_IN_ORDER} LIMIT 1")
    return row["match"] if row else None


async def size(sql: Sql) -> int:
    return int(await sql.value("SELECT count(*) FROM review_backlog"))


async def remove(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM review_backlog WHERE match = ?", match_id)
