"""What a person has chosen for themselves: preferences, vacations and whom they refuse."""

from dataclasses import replace
from functools import lru_cache

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.members.values import Preferences, Vacation


@lru_cache(maxsize=256)
def load_preferences(text: str | None) -> Preferences:
    return from_json(text or "{}", Preferences)


@lru_cache(maxsize=256)
def load_vacation(text: str | None) -> Vacation:
    return from_json(text or "{}", Vacation)


async def get(sql: Sql, user_id: int) -> tuple[Preferences, Vacation]:
    row = await sql.one("SELECT preferences, vacation FROM people WHERE user_id = ?", user_id)
    preferences, vacation = row or (None, None)
    return load_preferences(preferences), load_vacation(vacation)


async def put(tx: Transaction, user_id: int, preferences: Preferences, vacation: Vacation) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO people VALUES (?, ?, ?)",
        *(user_id, to_json(preferences), to_json(vacation)),
    )


async def note_playing(tx: Transaction, user_id: int, now: float) -> None:
    """For someone who is on vacation."""
    preferences, away = await get(tx, user_id)
    if away.until > now and not away.playing:
        through = away.played_through + away.until - now
        await put(tx, user_id, preferences, replace(away, playing=True, played_through=through))


async def blocked_by(sql: Sql, user_id: int) -> list[int]:
    rows = await sql.all("SELECT blocked_id FROM blocks WHERE user_id = ?", user_id)
    return [row["blocked_id"] for row in rows]


async def block(tx: Transaction, user_id: int, blocked_id: int) -> None:
    await tx.run("INSERT OR IGNORE INTO blocks VALUES (?, ?)", user_id, blocked_id)


async def unblock(tx: Transaction, user_id: int, blocked_id: int) -> None:
    await tx.run("DELETE FROM blocks WHERE user_id = ? AND blocked_id = ?", user_id, blocked_id)
