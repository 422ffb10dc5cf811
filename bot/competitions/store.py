"""The columns that every kind of event has. Each kind has a table, which is named after it."""

from collections.abc import Sequence
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple

from bot.competitions.values import C, Listing, Stage
from bot.core.pages import MAX_CHOICES
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.members.store import players
from bot.members.store.privacy import OWN, PersonalData, rows_of_server
from bot.members.values import Player
from engine.play.terms import Terms


class Tables(NamedTuple):
    """Both `entries` and `matches` have the event's number in a column that is named `kind`."""

    kind: str
    entries: str
    """With a row for each `player` who is in."""
    matches: str
    """With a row for each `match`."""


def _stored(value: object) -> object:
    if isinstance(value, Player):
        return value.id
    return to_json(value) if is_dataclass(value) or isinstance(value, tuple) else value


async def add(tx: Transaction, kind: str, **columns: object) -> int:
    marks = ", ".join("?" * len(columns))
    query = f"INSERT INTO {kind}s ({', '.join(columns)}) VALUES ({marks}) RETURNING id"
    return int(await tx.value(query, *map(_stored, columns.values())))


async def change(tx: Transaction, event: C, **fields: Any) -> C:
    """Store these fields, and return the event with them."""
    settings = ", ".join(f"{name} = ?" for name in fields)
    query = f"UPDATE {event.kind}s SET {settings} WHERE id = ?"
    await tx.run(query, *map(_stored, fields.values()), event.id)
    return replace(event, **fields)


async def row(sql: Sql, kind: str, number: int) -> Row | None:
    query = f"""SELECT e.*, {players.columns("p")} FROM {kind}s e
                JOIN players p ON p.id = organiser WHERE e.id = ?"""
    return await sql.one(query, number)


def shared_fields(row: Row) -> tuple[int, int, int, Player, str, Terms, Stage]:
    return (
        *(row["id"], row["guild_id"], row["channel_id"], players.player_from(row, "p")),
        *(row["name"], from_json(row["terms"], Terms), Stage(row["stage"])),
    )


async def listed(sql: Sql, tables: Tables, guild_id: int, user_id: int = 0) -> list[Listing]:
    """The live ones first, and then the latest."""
    rows = await sql.all(
        f"""SELECT id, name, stage, organiser IN {OWN}, EXISTS (
                SELECT 1 FROM {tables.entries} WHERE {tables.kind} = e.id AND player IN {OWN})
            FROM {tables.kind}s e WHERE guild_id = ?2
            ORDER BY stage IN ('open', 'running') DESC, id DESC LIMIT ?3""",
        *(user_id, guild_id, MAX_CHOICES),
    )
    return [Listing(row[0], row[1], Stage(row[2]), row[3], row[4]) for row in rows]


async def has_entered(sql: Sql, tables: Tables, number: int, player: int) -> bool:
    query = f"SELECT 1 FROM {tables.entries} WHERE {tables.kind} = ? AND player = ?"
    return await sql.one(query, number, player) is not None


async def size(sql: Sql, tables: Tables, number: int) -> int:
    query = f"SELECT count(*) FROM {tables.entries} WHERE {tables.kind} = ?"
    return int(await sql.value(query, number))


async def entered_by(sql: Sql, tables: Tables, user_id: int) -> list[int]:
    """In every server."""
    query = f"SELECT {tables.kind} FROM {tables.entries} WHERE player IN {OWN}"
    return [row[0] for row in await sql.all(query, user_id)]


async def of_match(sql: Sql, tables: Tables, match_id: int) -> int:
    """0 for a match that is in no such event."""
    query = f"SELECT {tables.kind} FROM {tables.matches} WHERE match = ?"
    return await sql.value(query, match_id) or 0


async def unmoved_since(sql: Sql, tables: Tables, number: int, since: float) -> list[int]:
    """The event's matches in play that have not changed since this time of day."""
    query = f"""SELECT m.id FROM {tables.matches} e JOIN matches m ON m.id = e.match
                WHERE e.{tables.kind} = ? AND NOT m.over AND m.updated_at < ?"""
    return [row[0] for row in await sql.all(query, number, since)]


async def names_by_match(sql: Sql, tables: Tables, match_ids: Sequence[int]) -> dict[int, str]:
    query = f"""SELECT match, name FROM {tables.matches} JOIN {tables.kind}s e
                ON e.id = {tables.kind} WHERE match IN (SELECT value FROM json_each(?))"""
    return {row["match"]: row["name"] for row in await sql.all(query, to_json(match_ids))}


async def players_by_id(sql: Sql, ids: Sequence[int]) -> list[Player]:
    query = f"""SELECT {players.columns("p")} FROM json_each(?) j
                JOIN players p ON p.id = j.value ORDER BY j.key"""
    return [players.player_from(row, "p") for row in await sql.all(query, to_json(ids))]


def personal_data(kind: str, **about: str) -> PersonalData:
    """`about` has the queries for what this kind alone keeps, by their headings in the export."""
    organised = f"SELECT id, name FROM {kind}s WHERE organiser IN {OWN}"
    return PersonalData(
        about={**about, f"{kind}s_organised": organised}, server_rows=rows_of_server(f"{kind}s")
    )
