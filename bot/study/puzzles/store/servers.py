"""Each server's choices about its daily puzzle, and the search of its matches for the next."""

from bot.core.storage.database import Sql, Transaction
from bot.study.puzzles.values import Server


async def get(sql: Sql, guild_id: int) -> Server:
    row = await sql.one("SELECT * FROM puzzle_servers WHERE guild_id = ?", guild_id)
    return Server(*row) if row else Server(guild_id)


async def save(tx: Transaction, server: Server) -> None:
    await tx.run("INSERT OR REPLACE INTO puzzle_servers VALUES (?, ?, ?, ?, ?, ?)", *server)


async def set_channel(tx: Transaction, guild_id: int, channel_id: int | None, hour: int) -> None:
    query = "UPDATE puzzle_servers SET channel_id = ?, hour = ? WHERE guild_id = ?"
    await tx.run(query, channel_id, hour, guild_id)


async def next_to_search(sql: Sql) -> Server | None:
    query = "SELECT * FROM puzzle_servers WHERE searches AND next_judged IS NULL LIMIT 1"
    row = await sql.one(query)
    return Server(*row) if row else None


async def unsearched_review(sql: Sql, guild_id: int) -> tuple[int, str] | None:
    """The latest analysed match between people that has not been searched, and its review."""
    row = await sql.one(
        """SELECT m.id, a.review FROM analyses a JOIN matches m ON m.id = a.match
           WHERE m.id = (
               SELECT max(m.id) FROM players p
               JOIN matches m ON m.player0 = p.id AND m.over JOIN analyses a ON a.match = m.id
               WHERE p.guild_id = ? AND a.review IS NOT NULL
               AND json_extract(m.terms, '$.level') IS NULL AND m.id NOT IN puzzle_searches
           )""",
        guild_id,
    )
    return (row[0], row[1]) if row else None


async def note_searched(tx: Transaction, guild_id: int, match_id: int) -> None:
    await tx.run("INSERT INTO puzzle_searches SELECT id FROM matches WHERE id = ?", match_id)
    query = "UPDATE puzzle_servers SET searches = max(0, searches - 1) WHERE guild_id = ?"
    await tx.run(query, guild_id)


async def end_search(tx: Transaction, guild_id: int, found: str | None) -> None:
    query = "UPDATE puzzle_servers SET searches = 0, next_judged = ? WHERE guild_id = ?"
    await tx.run(query, found, guild_id)
