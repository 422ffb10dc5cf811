"""Everything stored about one person or one server: reading it all, and deleting it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.person import FORMER_PLAYER
from bot.core.places import BETWEEN_SERVERS
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import to_json

OWN = "(SELECT id FROM players WHERE user_id = ?1)"
"""The players that are user ?1."""


@dataclass(frozen=True)
class PersonalData:
    """What one feature stores. In each statement ?1 is the user, or else the server."""

    about: Mapping[str, str]
    """By its heading in the export. No dice secret may be among it."""
    forget: Sequence[str] = ()
    server_rows: Sequence[tuple[str, str, str]] = ()
    """A table, its key, and which of its rows are the server's. The rest go by cascade."""
    servers: Sequence[str] = ()
    """Queries for the servers that have such rows, where they may have no player."""


def rows_of_server(*tables: str, key: str = "id") -> list[tuple[str, str, str]]:
    return [(table, key, "guild_id = ?1") for table in tables]


MEMBERS = PersonalData(
    about={
        "players": "SELECT * FROM players WHERE user_id = ?1",
        "settings": """SELECT user_id, preferences,
                       iif(json_extract(vacation, '$.until'), json_set(vacation, '$.until',
                           json_extract(vacation, '$.until') + downtime), vacation) AS vacation
                       FROM people, uptime WHERE user_id = ?1""",
        "language": "SELECT chosen, seen FROM person_languages WHERE id = ?1",
        "blocked": "SELECT blocked_id FROM blocks WHERE user_id = ?1",
    },
    forget=(
        "DELETE FROM people WHERE user_id = ?1",
        "DELETE FROM person_languages WHERE id = ?1",
        "DELETE FROM blocks WHERE user_id = ?1",
        "DELETE FROM outbox WHERE direct AND recipient = ?1",
        f"""UPDATE players SET user_id = NULL, name = '{FORMER_PLAYER}', username = ''
            WHERE user_id = ?1""",
    ),
    server_rows=[*rows_of_server("outbox", "players"), ("server_languages", "id", "id = ?1")],
    servers=["SELECT guild_id FROM players", "SELECT id FROM server_languages"],
)


async def about(
    sql: Sql, kept: Iterable[PersonalData], user_id: int
) -> dict[str, list[dict[str, Any]]]:
    queries = (each for data in kept for each in data.about.items())
    return {name: [dict(row) for row in await sql.all(query, user_id)] for name, query in queries}


async def player_columns(sql: Sql) -> set[str]:
    """The names of the columns, in any table, that refer to a player."""
    query = """SELECT k."from" FROM sqlite_schema s, pragma_foreign_key_list(s.name) k
               WHERE s.type = 'table' AND k."table" = 'players' """
    return {row[0] for row in await sql.all(query)}


async def names_of(sql: Sql, player_ids: Iterable[int]) -> dict[int, str]:
    query = "SELECT id, name FROM players WHERE id IN (SELECT value FROM json_each(?))"
    return {row[0]: row[1] for row in await sql.all(query, to_json(list(player_ids)))}


async def forget(tx: Transaction, kept: Sequence[PersonalData], user_id: int) -> None:
    """The last feature goes first, since its rows are found through those of the earlier ones."""
    for data in reversed(kept):
        for statement in data.forget:
            await tx.run(statement, user_id)


async def forget_some_of_server(
    tx: Transaction, kept: Sequence[PersonalData], guild_id: int, limit: int
) -> bool:
    """Delete up to `limit` rows of one kind. False once nothing is left."""
    for table, key, where in (rows for data in reversed(kept) for rows in data.server_rows):
        query = f"""DELETE FROM {table} WHERE {key} IN
                    (SELECT {key} FROM {table} WHERE {where} LIMIT ?2) RETURNING 1"""
        if await tx.all(query, guild_id, limit):
            return True
    return False


async def known_servers(sql: Sql, kept: Iterable[PersonalData]) -> set[int]:
    query = " UNION ".join(query for data in kept for query in data.servers)
    return {row[0] for row in await sql.all(query)} - {0, BETWEEN_SERVERS}


async def memberships(sql: Sql) -> set[int]:
    """The servers that the bot was in when it last looked."""
    return {row[0] for row in await sql.all("SELECT guild_id FROM memberships")}


async def set_memberships(tx: Transaction, joined: Iterable[int], left: Iterable[int]) -> None:
    await tx.many("INSERT OR IGNORE INTO memberships VALUES (?)", [[each] for each in joined])
    await tx.many("DELETE FROM memberships WHERE guild_id = ?", [[each] for each in left])
