"""Who has agreed to play people from other servers, in each server of their own."""

from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction


async def has_agreed(sql: Sql, person: Person) -> bool:
    query = "SELECT 1 FROM agreements WHERE user_id = ? AND guild_id = ?"
    return await sql.one(query, person.user_id, person.guild_id) is not None


async def set_agreed(tx: Transaction, person: Person, agreed: bool) -> None:
    add, remove = (
        "INSERT OR IGNORE INTO agreements VALUES (?, ?)",
        "DELETE FROM agreements WHERE user_id = ? AND guild_id = ?",
    )
    await tx.run(add if agreed else remove, person.user_id, person.guild_id)
