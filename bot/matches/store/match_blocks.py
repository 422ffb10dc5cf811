"""Blocks of opponents from other servers. Whoever made one knows it only by its match."""

from typing import NamedTuple

from bot.core.storage.database import Sql, Transaction


class MatchBlock(NamedTuple):
    match_id: int
    user_id: int | None
    name: str


async def add(tx: Transaction, user_id: int, match_id: int, blocked_id: int) -> None:
    """It takes the place of an earlier block of the same person."""
    query = "DELETE FROM match_blocks WHERE user_id = ? AND blocked_id = ?"
    await tx.run(query, user_id, blocked_id)
    await tx.run("INSERT INTO match_blocks VALUES (?, ?, ?)", user_id, match_id, blocked_id)


async def remove(tx: Transaction, user_id: int, match_id: int, blocked_id: int | None) -> None:
    query = "DELETE FROM match_blocks WHERE user_id = ? AND (match = ? OR blocked_id = ?)"
    await tx.run(query, user_id, match_id, blocked_id)


async def made_by(sql: Sql, user_id: int) -> list[MatchBlock]:
    """The latest first."""
    query = """SELECT b.match, p.user_id, p.name FROM match_blocks b
               JOIN matches m ON m.id = b.match
               JOIN players p ON p.id IN (m.player0, m.player1) AND p.user_id IS NOT ?1
               WHERE b.user_id = ?1 ORDER BY b.match DESC"""
    return [MatchBlock(*row) for row in await sql.all(query, user_id)]


async def has_blocked(sql: Sql, user_id: int, blocked_id: int) -> bool:
    query = "SELECT 1 FROM match_blocks WHERE user_id = ? AND blocked_id = ?"
    return await sql.one(query, user_id, blocked_id) is not None


async def is_between(sql: Sql, first_id: int, second_id: int) -> bool:
    """Whether either has blocked the other."""
    query = """SELECT 1 FROM match_blocks
               WHERE (user_id = ?1 AND blocked_id = ?2) OR (user_id = ?2 AND blocked_id = ?1)"""
    return await sql.one(query, first_id, second_id) is not None
