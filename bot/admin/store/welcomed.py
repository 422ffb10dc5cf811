"""The servers that have had their welcome."""

from bot.core.storage.database import Transaction
from bot.members.store.privacy import PersonalData, rows_of_server

WELCOMED = PersonalData(
    about={},
    server_rows=rows_of_server("welcomed", key="guild_id"),
    servers=["SELECT guild_id FROM welcomed"],
)


async def add(tx: Transaction, guild_id: int) -> bool:
    """False if it was there already."""
    return bool(await tx.all("INSERT OR IGNORE INTO welcomed VALUES (?) RETURNING 1", guild_id))
