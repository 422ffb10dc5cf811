"""The matches that people are playing against each other, in every server."""

from typing import NamedTuple

from bot.core.places import BETWEEN_SERVERS
from bot.core.storage.database import Sql
from bot.core.storage.json_columns import from_json
from bot.matches.values import COMPUTER_ID


class LiveRow(NamedTuple):
    id: int
    servers: list[int]
    """Its own, without the sign that tells how the bot is installed there, or else its players'."""
    users: list[int | None]
    state: str


async def in_play(sql: Sql) -> list[LiveRow]:
    """As one value, since sqlite3 lets go of the interpreter lock for each that it reads."""
    query = """SELECT json_group_array(json_array(
                   m.id,
                   json(iif(m.guild_id = ?2,
                       (SELECT json_group_array(guild_id) FROM seats WHERE match = m.id),
                       json_array(abs(m.guild_id)))),
                   json(iif(m.wishes = '[]', json_array(a.user_id, b.user_id),
                       (SELECT json_group_array(p.user_id) FROM participants t
                        JOIN players p ON p.id = t.player WHERE t.match = m.id))),
                   m.state))
               FROM matches m JOIN players a ON a.id = m.player0 JOIN players b ON b.id = m.player1
               WHERE m.over = 0 AND (b.user_id IS NOT ?1 OR m.wishes != '[]')"""
    return from_json(await sql.value(query, COMPUTER_ID, BETWEEN_SERVERS), list[LiveRow])


async def servers_of(sql: Sql, user_id: int | None) -> set[int]:
    rows = await sql.all("SELECT abs(guild_id) FROM players WHERE user_id = ?", user_id)
    return {row[0] for row in rows}
