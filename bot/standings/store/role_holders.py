"""Who holds the champion's role, and who should. Discord tells the bot of no role's members."""

from typing import NamedTuple

from bot.core.storage.database import Sql, Transaction


class Holder(NamedTuple):
    role_id: int
    user_id: int


async def wanted(sql: Sql, guild_id: int) -> set[Holder]:
    """Whoever holds the server's latest title. A shared title is a shared role."""
    rows = await sql.all(
        """WITH won AS (
               SELECT t.rowid AS number, t.source, t.name, t.won_at, p.user_id
               FROM titles t JOIN players p ON p.id = t.player WHERE p.guild_id = ?1
           )
           SELECT champion_role_id, user_id FROM won, servers
           WHERE guild_id = ?1 AND champion_role_id AND user_id AND (source, name, won_at) =
               (SELECT source, name, won_at FROM won ORDER BY won_at DESC, number DESC LIMIT 1)""",
        guild_id,
    )
    return {Holder(*row) for row in rows}


async def stored(sql: Sql, guild_id: int) -> dict[Holder, bool]:
    """For each, whether Discord is known to have given the role."""
    query = "SELECT role_id, user_id, given FROM role_holders WHERE guild_id = ?"
    return {Holder(row[0], row[1]): bool(row[2]) for row in await sql.all(query, guild_id)}


async def put(tx: Transaction, guild_id: int, holder: Holder, *, given: bool) -> None:
    query = "INSERT OR REPLACE INTO role_holders VALUES (?, ?, ?, ?)"
    await tx.run(query, guild_id, *holder, given)


async def remove(tx: Transaction, guild_id: int, holder: Holder) -> None:
    query = "DELETE FROM role_holders WHERE guild_id = ? AND role_id = ? AND user_id = ?"
    await tx.run(query, guild_id, *holder)


async def servers_of(sql: Sql, user_id: int) -> list[int]:
    rows = await sql.all("SELECT guild_id FROM role_holders WHERE user_id = ?", user_id)
    return [row[0] for row in rows]
