"""Imports, what each has added, and starting ratings."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.core.storage.database import Row, Sql, Transaction
from bot.members.values import Player
from bot.standings.store import seasons
from bot.standings.store.guests import exported_username
from bot.standings.store.results import SOURCE
from bot.standings.values import ALL_TIME, KnownResult, Tallies, Tally, in_variant

_PAGE = 2000
_PLAYER = "id, user_id, name, username"


class ImportStage(StrEnum):
    """The values are stored, so they never change."""

    PREVIEW = "preview"
    WRITING = "writing"
    DONE = "done"
    UNDOING = "undoing"


class Import(NamedTuple):
    id: int
    guild_id: int
    stage: ImportStage
    made_at: float
    ratings: int
    results: int


def _import(row: Row) -> Import:
    return Import(*row)._replace(stage=ImportStage(row["stage"]))


async def add(
    tx: Transaction, guild_id: int, now: float, ratings: int, results: int, batches: Sequence[str]
) -> Import:
    query = "INSERT INTO imports VALUES (NULL, ?, ?, ?, ?, ?) RETURNING *"
    (row,) = await tx.all(query, guild_id, ImportStage.PREVIEW, now, ratings, results)
    numbered = [(row["id"], *each) for each in enumerate(batches)]
    await tx.many("INSERT INTO import_batches VALUES (?, ?, ?)", numbered)
    return _import(row)


async def get(sql: Sql, import_id: int) -> Import | None:
    row = await sql.one("SELECT * FROM imports WHERE id = ?", import_id)
    return _import(row) if row else None


async def of_server(sql: Sql, guild_id: int) -> list[Import]:
    """The latest first."""
    rows = await sql.all("SELECT * FROM imports WHERE guild_id = ? ORDER BY id DESC", guild_id)
    return [_import(row) for row in rows]


async def set_stage(tx: Transaction, import_id: int, stage: ImportStage) -> None:
    await tx.run("UPDATE imports SET stage = ? WHERE id = ?", stage, import_id)


async def drop_previews(tx: Transaction, guild_id: int) -> None:
    await tx.run(
        "DELETE FROM imports WHERE guild_id = ? AND stage = ?", guild_id, ImportStage.PREVIEW
    )


async def take_batch(tx: Transaction, import_id: int) -> str | None:
    rows: str | None = await tx.value(
        """DELETE FROM import_batches WHERE import = ?1
           AND number = (SELECT min(number) FROM import_batches WHERE import = ?1)
           RETURNING rows""",
        import_id,
    )
    return rows


async def guest(tx: Transaction, guild_id: int, name: str, username: str) -> Player:
    """The guest with this username, made if new. An empty one always makes a new player."""
    query = f"""SELECT {_PLAYER} FROM players
                WHERE guild_id = ? AND username = ? AND username != '' AND user_id IS NULL"""
    adding = f"INSERT INTO players VALUES (NULL, ?, NULL, ?, ?) RETURNING {_PLAYER}"
    rows = await tx.all(query, guild_id, username) or await tx.all(adding, guild_id, name, username)
    return Player(*rows[0])


async def add_start(
    tx: Transaction, import_id: int, player: int, rating: float, experience: int, variant: str
) -> None:
    query = "INSERT OR REPLACE INTO starting_ratings VALUES (?, ?, ?, ?, ?)"
    await tx.run(query, import_id, player, rating, experience, variant)


async def add_matches(tx: Transaction, import_id: int, match_ids: Sequence[int]) -> None:
    await tx.many("INSERT INTO imported_matches VALUES (?, ?)", [(m, import_id) for m in match_ids])


async def remove_matches(tx: Transaction, import_id: int, limit: int) -> bool:
    """False once none is left."""
    some = f"(SELECT match FROM imported_matches WHERE import = ?1 LIMIT {limit})"
    await seasons.note_change(tx, f"match IN {some}", import_id)
    return bool(await tx.all(f"DELETE FROM matches WHERE id IN {some} RETURNING 1", import_id))


async def remove(tx: Transaction, import_id: int) -> None:
    """With its starting ratings, and the guests of whom nothing else is then left."""
    await tx.run(
        """DELETE FROM players AS p WHERE user_id IS NULL AND username != ''
           AND guild_id = (SELECT guild_id FROM imports WHERE id = ?1)
           AND NOT EXISTS (SELECT 1 FROM starting_ratings WHERE player = p.id AND import != ?1)
           AND NOT EXISTS (SELECT 1 FROM matches WHERE player0 = p.id)
           AND NOT EXISTS (SELECT 1 FROM matches WHERE player1 = p.id)""",
        import_id,
    )
    await tx.run("DELETE FROM imports WHERE id = ?", import_id)


async def starts(sql: Sql, guild_id: int) -> list[Row]:
    """Each player's latest starting rating in each variant."""
    return await sql.all(
        f"""SELECT name, {exported_username("p")}, rating, experience, variant, player, made_at,
                  max(import)
           FROM imports i JOIN starting_ratings ON import = i.id JOIN players p ON p.id = player
           WHERE i.guild_id = ? GROUP BY player, variant""",
        guild_id,
    )


async def starting_tallies(sql: Sql, guild_id: int) -> Tallies:
    return {
        (row["player"], in_variant(ALL_TIME, row["variant"])): Tally(*row[2:4])._replace(
            last_played=row["made_at"]
        )
        for row in await starts(sql, guild_id)
    }


async def named_players(sql: Sql, guild_id: int) -> list[Player]:
    query = f"SELECT {_PLAYER} FROM players WHERE guild_id = ? AND username != '' ORDER BY id"
    return [Player(*row) for row in await sql.all(query, guild_id)]


async def former_names(sql: Sql, guild_id: int) -> list[tuple[int, str]]:
    query = """SELECT player, f.name FROM former_names f JOIN players p ON p.id = player
               WHERE guild_id = ?"""
    return [(row[0], row[1]) for row in await sql.all(query, guild_id)]


async def known_results(sql: Sql, guild_id: int) -> list[KnownResult]:
    """Voided ones too, so that a file cannot bring one back. Read a page at a time."""
    found: list[KnownResult] = []
    last = -1.0, 0
    while rows := await sql.all(
        f"""SELECT rated_at, r.id, iif(w.username = '', 0, w.id), iif(l.username = '', 0, l.id),
                  r.variant, length, points, loser_points, started_at, finished_at,
                  {SOURCE}
           FROM results r JOIN players w ON w.id = winner JOIN players l ON l.id = loser
           JOIN matches m ON m.id = r.match LEFT JOIN imported_matches i ON i.match = r.match
           WHERE r.guild_id = ? AND (rated_at, r.id) > (?, ?) ORDER BY rated_at, r.id LIMIT ?""",
        *(guild_id, *last, _PAGE),
    ):
        found += [KnownResult(*row[2:]) for row in rows]
        last = rows[-1][0], rows[-1][1]
    return found
