"""The matches whose result picture has been posted."""

from bot.core.storage.database import Sql, Transaction


async def has(sql: Sql, match_id: int) -> bool:
    return await sql.one("SELECT 1 FROM shared_results WHERE match = ?", match_id) is not None


async def add(tx: Transaction, match_id: int) -> bool:
    """False if it was there already."""
    query = "INSERT OR IGNORE INTO shared_results VALUES (?) RETURNING 1"
    return bool(await tx.all(query, match_id))


async def remove(tx: Transaction, match_id: int) -> None:
    await tx.run("DELETE FROM shared_results WHERE match = ?", match_id)
