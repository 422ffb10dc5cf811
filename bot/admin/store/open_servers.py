"""The servers whose members may be paired with players from other servers."""

from bot.core.storage.database import Sql, Transaction


async def is_open(sql: Sql, guild_id: int) -> bool:
    return await sql.one("SELECT 1 FROM open_servers WHERE guild_id = ?", guild_id) is not None


async def set_open(tx: Transaction, guild_id: int, opened: bool) -> None:
    add, remove = (
        "INSERT INTO open_servers VALUES (?)",
        "DELETE FROM open_servers WHERE guild_id = ?",
    )
    await tx.run(add if opened else remove, guild_id)
