"""Everything stored about one person or one server: reading it all, and deleting it."""

from typing import Any

from bot.store import timers
from bot.store.database import Sql, Transaction
from bot.store.timers import Timer

FORMER_PLAYER = "Former player"

_OWN = "(SELECT id FROM players WHERE user_id = ?1)"
_OWN_MATCHES = f"FROM matches WHERE (player0 IN {_OWN} OR player1 IN {_OWN})"
# No secret is here: those of matches in play must stay hidden, and /export gives the rest.
_ABOUT = {
    "players": "SELECT * FROM players WHERE user_id = ?1",
    "settings": "SELECT * FROM people WHERE user_id = ?1",
    "blocked": "SELECT blocked_id FROM blocks WHERE user_id = ?1",
    "barred_in": "SELECT guild_id FROM bars WHERE user_id = ?1",
    "cool_downs": "SELECT * FROM cool_downs WHERE challenger_id = ?1",
    "challenges": f"""SELECT id, guild_id, channel_id, opponent_id, terms FROM challenges
                      WHERE challenger IN {_OWN} OR opponent_id = ?1""",
    "matches": f"""SELECT id, guild_id, channel_id, player0, player1, terms, started_at, over,
                   (SELECT json_group_array(json(action)) FROM actions WHERE match = matches.id)
                   AS actions {_OWN_MATCHES}""",
    "results": f"SELECT * FROM results WHERE winner IN {_OWN} OR loser IN {_OWN}",
    "standings": f"SELECT * FROM standings WHERE player IN {_OWN}",
    "titles": f"SELECT * FROM titles WHERE player IN {_OWN}",
    "tournaments": f"SELECT * FROM entrants WHERE player IN {_OWN}",
    "tournaments_organised": f"SELECT id, name FROM tournaments WHERE organiser IN {_OWN}",
    "managers_acts": f"""SELECT guild_id, done_at, act, reason FROM acts
                         WHERE player IN {_OWN} OR manager IN {_OWN}""",
    "analyses": f"""SELECT id, match, review FROM analyses
                    WHERE uploader_id = ?1 OR match IN (SELECT id {_OWN_MATCHES})""",
}
_FORGET = (
    "DELETE FROM people WHERE user_id = ?1",
    "DELETE FROM blocks WHERE user_id = ?1",
    "DELETE FROM cool_downs WHERE challenger_id = ?1 OR opponent_id = ?1",
    f"DELETE FROM challenges WHERE challenger IN {_OWN} OR opponent_id = ?1",
    "DELETE FROM analyses WHERE uploader_id = ?1",
    "DELETE FROM analysis_orders WHERE user_id = ?1",
    f"DELETE {_OWN_MATCHES} AND json_extract(terms, '$.level') IS NOT NULL",
    f"DELETE FROM titles WHERE player IN {_OWN}",
    f"UPDATE acts SET reason = '' WHERE player IN {_OWN}",
    # An ended season keeps its places, so that nobody else's moves.
    f"""UPDATE standings SET listed = 0 WHERE player IN {_OWN}
        AND period NOT IN (SELECT 's' || id FROM seasons WHERE ended_at IS NOT NULL)""",
    f"""UPDATE players SET user_id = NULL, name = '{FORMER_PLAYER}', username = ''
        WHERE user_id = ?1""",
)
# In an order that leaves no row pointing at a deleted one. The rest go by cascade.
_SERVER_ROWS = (
    ("tournaments", "id", "guild_id = ?1"),
    ("matches", "id", "player0 IN (SELECT id FROM players WHERE guild_id = ?1)"),
    *((table, "id", "guild_id = ?1") for table in ("analyses", "acts", "seasons", "players")),
    *((table, "guild_id", "guild_id = ?1") for table in ("bars", "cool_downs", "servers")),
)


async def about(sql: Sql, user_id: int) -> dict[str, list[dict[str, Any]]]:
    return {
        name: [dict(row) for row in await sql.all(query, user_id)] for name, query in _ABOUT.items()
    }


async def forget(tx: Transaction, user_id: int) -> None:
    """Their matches against people stay, with no name, so opponents' ratings still replay."""
    for statement in _FORGET:
        await tx.run(statement, user_id)


async def forget_some_of_server(tx: Transaction, guild_id: int, limit: int) -> bool:
    """Delete up to `limit` rows of one kind. False once nothing is left."""
    for table, key, where in _SERVER_ROWS:
        query = f"""DELETE FROM {table} WHERE {key} IN
                    (SELECT {key} FROM {table} WHERE {where} LIMIT ?2) RETURNING 1"""
        if await tx.all(query, guild_id, limit):
            return True
    await timers.clear(tx, Timer.SERVER, guild_id)
    return False


async def known_servers(sql: Sql) -> set[int]:
    rows = await sql.all(
        """SELECT guild_id FROM players WHERE guild_id UNION SELECT guild_id FROM servers
           UNION SELECT guild_id FROM analyses WHERE guild_id AND match IS NULL"""
    )
    return {row["guild_id"] for row in rows}
