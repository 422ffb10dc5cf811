"""Who is barred from rated play."""

from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction


async def is_barred(sql: Sql, guild_id: int, user_id: int | None) -> bool:
    query = "SELECT 1 FROM bars WHERE guild_id = ? AND user_id = ?"
    return await sql.one(query, guild_id, user_id) is not None


async def set_barred(tx: Transaction, person: Person, barred: bool) -> None:
    add, remove = (
        "INSERT INTO bars VALUES (?, ?)",
        "DELETE FROM bars WHERE guild_id = ? AND user_id = ?",
    )
    await tx.run(add if barred else remove, person.guild_id, person.user_id)
