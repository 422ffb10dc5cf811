"""Each server's choices about its daily puzzle, and the search of its matches for the next."""

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import to_json
from bot.study.puzzles.values import Server
from engine.variants import GAMES, STANDARD, VARIANTS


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


async def unsearched_review(sql: Sql, guild_id: int, game: str) -> tuple[int, str] | None:
    """The latest analysed match between people that can hold this game and was not searched."""
    variants = [name for name, games in VARIANTS.items() if GAMES[game] in games]
    row = await sql.one(
        """SELECT m.id, a.review FROM analyses a JOIN matches m ON m.id = a.match
           WHERE m.id = (
               SELECT max(m.id) FROM players p
               JOIN matches m ON m.player0 = p.id AND m.over JOIN analyses a ON a.match = m.id
               WHERE p.guild_id = ? AND a.review IS NOT NULL
               AND json_extract(m.terms, '$.level') IS NULL AND m.id NOT IN puzzle_searches
               AND coalesce(json_extract(m.terms, '$.rules.variant'), ?)
                   IN (SELECT value FROM json_each(?))
           )""",
        *(guild_id, STANDARD, to_json(variants)),
    )
    return (row[0], row[1]) if row else None


async def note_searched(tx: Transaction, guild_id: int, match_id: int) -> None:
    await tx.run("INSERT INTO puzzle_searches SELECT id FROM matches WHERE id = ?", match_id)
    query = "UPDATE puzzle_servers SET searches = max(0, searches - 1) WHERE guild_id = ?"
    await tx.run(query, guild_id)


async def end_search(tx: Transaction, guild_id: int, found: str | None) -> None:
    query = "UPDATE puzzle_servers SET searches = 0, next_judged = ? WHERE guild_id = ?"
    await tx.run(query, found, guild_id)
