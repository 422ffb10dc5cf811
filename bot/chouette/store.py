"""Tables, their games and their scores."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.chouette.values import Career, Closing, Game, Stage, Table
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.members.store import players
from bot.members.store.privacy import OWN, PersonalData, rows_of_server
from engine.club.evening import Evening
from engine.play.dice import SECRET_BYTES, commitment
from engine.play.terms import Terms

_PLAIN = ("guild_id", "channel_id", "message_id", "host", "due_at", "revision", "seal", "salt")
_OPEN = f"stage != '{Stage.CLOSED}'"
_IN_OWN_SERVERS = "guild_id IN (SELECT guild_id FROM players WHERE user_id = ?1)"

# Scores stay, with no name, so that every game on a sheet still sums to zero.
TABLES = PersonalData(
    about={
        "tables": f"""SELECT id, guild_id, channel_id, host, terms, stage FROM tables
                      WHERE {_IN_OWN_SERVERS} AND (host IN {OWN}
                          OR EXISTS (SELECT 1 FROM json_tree(evening) WHERE atom IN {OWN})
                          OR EXISTS (SELECT 1 FROM json_each(seats) WHERE atom IN {OWN})
                          OR id IN (SELECT at_table FROM table_scores JOIN table_games USING (match)
                                    WHERE player IN {OWN}))""",
        "chouette_scores": f"""SELECT at_table, match, place, points
                               FROM table_scores JOIN table_games USING (match)
                               WHERE player IN {OWN}""",
    },
    server_rows=rows_of_server("tables"),
)


def _columns(table: Table) -> dict[str, Any]:
    plain = {name: getattr(table, name) for name in (*_PLAIN, "stage", "closing")}
    return plain | {name: to_json(getattr(table, name)) for name in ("terms", "evening", "seats")}


async def add(tx: Transaction, table: Table) -> Table:
    row = _columns(table)
    query = f"INSERT INTO tables ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    return replace(table, id=await tx.value(f"{query} RETURNING id", *row.values()))


async def put(tx: Transaction, table: Table) -> None:
    row = _columns(table)
    changes = ", ".join(f"{name} = ?" for name in row)
    await tx.run(f"UPDATE tables SET {changes} WHERE id = ?", *row.values(), table.id)


async def with_new_dice(tx: Transaction, table: Table) -> Table:
    secret = secrets.token_bytes(SECRET_BYTES)
    await tx.run("UPDATE tables SET secret = ? WHERE id = ?", secret, table.id)
    return replace(table, seal=commitment(secret), salt=None)


async def take_secret(tx: Transaction, table: Table) -> bytes:
    """It can be had only once."""
    secret: bytes = await tx.value("SELECT secret FROM tables WHERE id = ?", table.id)
    await tx.run("UPDATE tables SET secret = NULL WHERE id = ?", table.id)
    return secret


async def add_game(tx: Transaction, table: Table, match_id: int) -> Table:
    await tx.run("INSERT INTO table_games VALUES (?, ?)", match_id, table.id)
    return replace(table, games=(*table.games, Game(match_id, {})))


async def score_game(tx: Transaction, table: Table, points: Sequence[int]) -> Table:
    """The game in play, by place."""
    game = Game(table.games[-1].match_id, dict(zip(table.evening.order, points, strict=True)))
    rows = [(game.match_id, place, *score) for place, score in enumerate(game.points.items())]
    await tx.many("INSERT INTO table_scores VALUES (?, ?, ?, ?)", rows)
    return replace(table, games=(*table.games[:-1], game))


async def _table(sql: Sql, row: Row) -> Table:
    evening, seats = from_json(row["evening"], Evening), from_json(row["seats"], tuple[int, ...])
    games: dict[int, dict[int, int]] = {}
    for match_id, player, points in from_json(row["scores"], list[tuple[int, int | None, int]]):
        games.setdefault(match_id, {}).update({player: points} if player else {})
    known = {row["host"], *evening.order, *evening.joining, *seats}.union(*games.values())
    query = f"""SELECT {players.columns("p")} FROM players p
                WHERE id IN (SELECT value FROM json_each(?))"""
    found = [players.player_from(each, "p") for each in await sql.all(query, to_json(known))]
    return Table(
        **{name: row[name] for name in ("id", *_PLAIN)},
        terms=from_json(row["terms"], Terms),
        stage=Stage(row["stage"]),
        closing=row["closing"] and Closing(row["closing"]),
        evening=evening,
        seats=seats,
        games=tuple(Game(*game) for game in games.items()),
        players={player.id: player for player in found},
    )


async def _where(sql: Sql, condition: str, *values: object) -> list[Table]:
    # In one statement, so that a reader never has the stage of one moment and the games of another.
    query = f"""SELECT *, (SELECT json_group_array(json_array(match, player, ifnull(points, 0)))
                           FROM (SELECT * FROM table_games LEFT JOIN table_scores USING (match)
                                 WHERE at_table = tables.id ORDER BY match, place)) AS scores
                FROM tables WHERE {condition}"""
    return [await _table(sql, row) for row in await sql.all(query, *values)]


async def get(sql: Sql, table_id: int) -> Table | None:
    return next(iter(await _where(sql, "id = ?", table_id)), None)


async def of_match(sql: Sql, match_id: int) -> Table | None:
    chosen = "id = (SELECT at_table FROM table_games WHERE match = ?)"
    return next(iter(await _where(sql, chosen, match_id)), None)


async def open_in(sql: Sql, guild_id: int) -> list[Table]:
    return await _where(sql, f"guild_id = ? AND {_OPEN}", guild_id)


async def open_in_servers_of(sql: Sql, user_id: int) -> list[Table]:
    return await _where(sql, f"{_IN_OWN_SERVERS} AND {_OPEN}", user_id)


async def never_posted(sql: Sql) -> list[Table]:
    """Any later revision has asked the outbox for a card."""
    return await _where(sql, f"{_OPEN} AND message_id IS NULL AND revision = 0")


async def with_a_secret(sql: Sql) -> list[Table]:
    return await _where(sql, "secret IS NOT NULL")


async def career_of(sql: Sql, guild_id: int, user_id: int) -> Career:
    query = """SELECT count(*), ifnull(sum(points), 0) FROM players p
               JOIN table_scores ON player = p.id WHERE p.guild_id = ? AND p.user_id = ?"""
    (row,) = await sql.all(query, guild_id, user_id)
    return Career(*row)
