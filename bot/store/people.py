"""What a person has chosen for themselves: preferences, vacations and whom they refuse."""

from bot.store import codec
from bot.store.database import Sql, Transaction
from bot.store.values import Preferences, Vacation


async def get(sql: Sql, user_id: int) -> tuple[Preferences, Vacation]:
    row = await sql.one("SELECT preferences, vacation FROM people WHERE user_id = ?", user_id)
    preferences, vacation = row or (None, None)
    return codec.load_preferences(preferences), codec.load_vacation(vacation)


async def put(tx: Transaction, user_id: int, preferences: Preferences, vacation: Vacation) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO people VALUES (?, ?, ?)",
        *(user_id, codec.dump_fields(preferences), codec.dump_fields(vacation)),
    )


async def blocked_by(sql: Sql, user_id: int) -> list[int]:
    rows = await sql.all("SELECT blocked_id FROM blocks WHERE user_id = ?", user_id)
    return [row["blocked_id"] for row in rows]


async def block(tx: Transaction, user_id: int, blocked_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", user_id, blocked_id)


async def unblock(tx: Transaction, user_id: int, blocked_id: int) -> None:
    await tx.run("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", user_id, blocked_id)
