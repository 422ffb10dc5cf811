"""Matches and their action logs."""

from collections.abc import Sequence
from typing import Any

from bot.store import codec
from bot.store.database import Row, Sql, Transaction, Writer
from bot.store.values import Player, Posted, RatingChange, Table
from engine.actions import Action
from engine.dice import Cup
from engine.position import Dice

# sqlite3 lets go of the interpreter lock for each column, so most come as one JSON array. Real
# numbers would lose digits in it, and the secret cannot go in.
_SELECT = """
    SELECT json_array(
        m.id, m.guild_id, m.salt, m.terms, m.state, m.news, m.taps, m.clock, m.auto_race,
        m.revision, m.turn, m.logged, m.rolls,
        json_array(a.id, a.user_id, a.name, a.username),
        json_array(b.id, b.user_id, b.name, b.username),
        json_array(
            m.channel_id, m.message_id, m.shown_revision, m.shown_turn, m.parent_id, m.shown_line
        ),
        pa.preferences, pb.preferences, pa.vacation, pb.vacation, r.winner = m.player0
    ),
    m.secret, m.started_at, m.updated_at,
    r.winner_before, r.winner_after, r.loser_before, r.loser_after
    FROM matches m JOIN players a ON a.id = m.player0 JOIN players b ON b.id = m.player1
    LEFT JOIN results r ON r.match = m.id AND NOT r.voided
    LEFT JOIN people pa ON pa.user_id = a.user_id LEFT JOIN people pb ON pb.user_id = b.user_id"""


def _of_player(*, over: bool) -> str:
    """The ids of the matches of user ?2 in server ?1.

    A union, so that each half uses its own index. `over` is written in, since a partial index
    mentions it: given as a parameter, it would have SQLite plan the query again for every use.
    """
    return " UNION ALL ".join(
        f"""SELECT m.id FROM players p JOIN matches m ON m.player{seat} = p.id
            WHERE p.guild_id = ?1 AND p.user_id = ?2 AND m.over = {int(over)}"""
        for seat in (0, 1)
    )


def _table(row: Row) -> Table:
    array, secret, started_at, updated_at, *changes = row
    values = codec.load(array)
    match_id, guild_id, salt, terms, state, news, taps, clock, auto_race = values[:9]
    revision, turn, logged, rolls, first, second, posted = values[9:16]
    preferences0, preferences1, vacation0, vacation1, first_won = values[16:]
    ratings = None
    if first_won is not None:
        winner, loser = RatingChange(*changes[:2]), RatingChange(*changes[2:])
        ratings = (winner, loser) if first_won else (loser, winner)
    terms = codec.load_terms(terms)
    return Table(
        id=match_id,
        guild_id=guild_id,
        players=(Player(*first), Player(*second)),
        terms=terms,
        cup=Cup(secret, salt),
        match=codec.load_match(state, terms.rules),
        posted=Posted(*posted),
        started_at=started_at,
        updated_at=updated_at,
        news=codec.load_news(news),
        revision=revision,
        turn=turn,
        logged=logged,
        rolls=rolls,
        ratings=ratings,
        taps=codec.load_steps(taps),
        auto_race=(bool(auto_race & 1), bool(auto_race & 2)),
        clock=codec.load_clock(clock),
        preferences=(codec.load_preferences(preferences0), codec.load_preferences(preferences1)),
        vacations=(codec.load_vacation(vacation0), codec.load_vacation(vacation1)),
    )


def _changing_columns(table: Table) -> dict[str, Any]:
    return {
        "state": codec.dump_match(table.match),
        "news": codec.dump_news(table.news),
        "revision": table.revision,
        "turn": table.turn,
        "logged": table.logged,
        "rolls": table.rolls,
        "over": table.match.outcome is not None,
        "updated_at": table.updated_at,
        "taps": codec.dump(table.taps),
        "auto_race": table.auto_race[0] + 2 * table.auto_race[1],
        "clock": codec.dump_fields(table.clock),
    }


async def add(tx: Transaction, table: Table) -> int:
    row = _changing_columns(table) | {
        "guild_id": table.guild_id,
        "player0": table.players[0].id,
        "player1": table.players[1].id,
        "terms": codec.dump_terms(table.terms),
        "secret": table.cup.secret,
        "salt": table.cup.salt,
        "started_at": table.started_at,
        "channel_id": table.posted.channel_id,
        "parent_id": table.posted.parent_id,
    }
    marks = ", ".join("?" * len(row))
    match_id: int = await tx.value(
        f"INSERT INTO matches ({', '.join(row)}) VALUES ({marks}) RETURNING id", *row.values()
    )
    return match_id


async def save(tx: Writer, table: Table, actions: Sequence[Action]) -> None:
    """Store the next revision and the actions that led to it.

    If another revision got there first, this one becomes NULL, which the table refuses.
    """
    row = _changing_columns(table)
    del row["revision"]
    changes = ", ".join(f"{name} = ?" for name in row)
    await tx.run(
        f"""UPDATE matches SET {changes}, revision = iif(revision + 1 = ?, revision + 1, NULL)
            WHERE id = ?""",
        *row.values(),
        table.revision,
        table.id,
    )
    if actions:
        numbered = enumerate(actions, table.logged - len(actions))
        await tx.many(
            "INSERT INTO actions VALUES (?, ?, ?)",
            [(table.id, number, codec.dump_action(action)) for number, action in numbered],
        )


async def set_posted(tx: Writer, match_id: int, posted: Posted) -> None:
    await tx.run(
        """UPDATE matches SET channel_id = ?, message_id = ?, shown_revision = ?, shown_turn = ?,
           parent_id = ?, shown_line = ? WHERE id = ?""",
        *posted,
        match_id,
    )


async def set_clock(tx: Transaction, table: Table) -> None:
    await tx.run(
        "UPDATE matches SET clock = ? WHERE id = ?", codec.dump_fields(table.clock), table.id
    )


async def get(sql: Sql, match_id: int) -> Table | None:
    row = await sql.one(f"{_SELECT} WHERE m.id = ?", match_id)
    return _table(row) if row else None


async def live_of(sql: Sql, guild_id: int, user_id: int) -> list[Table]:
    """A person's matches in play in one server, the longest idle first."""
    query = f"{_SELECT} WHERE m.id IN ({_of_player(over=False)}) ORDER BY m.updated_at, m.id"
    return [_table(row) for row in await sql.all(query, guild_id, user_id)]


async def count_of(sql: Sql, guild_id: int, user_id: int, *, over: bool) -> int:
    query = f"SELECT count(*) FROM ({_of_player(over=over)})"
    return int(await sql.value(query, guild_id, user_id))


async def finished_of(
    sql: Sql, guild_id: int, user_id: int, offset: int, limit: int
) -> list[Table]:
    """The latest first."""
    query = f"""{_SELECT} WHERE m.id IN (
        SELECT id FROM matches WHERE id IN ({_of_player(over=True)})
        ORDER BY updated_at DESC, id DESC LIMIT ?3 OFFSET ?4
    ) ORDER BY m.updated_at DESC, m.id DESC"""
    return [_table(row) for row in await sql.all(query, guild_id, user_id, limit, offset)]


async def rolls_of(sql: Sql, guild_id: int, user_id: int, matches: int) -> dict[Dice, int]:
    """How often a person threw each roll, higher die first, in their latest matches."""
    rows = await sql.all(
        """WITH own AS (
               SELECT m.id, m.player1 = p.id AS seat
               FROM players p JOIN matches m ON m.player0 = p.id OR m.player1 = p.id
               WHERE p.guild_id = ? AND p.user_id = ? ORDER BY m.id DESC LIMIT ?
           ), rolls AS (
               SELECT json_extract(action, '$[2][0]') AS a, json_extract(action, '$[2][1]') AS b
               FROM own JOIN actions ON match = own.id
               WHERE json_extract(action, '$[1]') = 'roll' AND json_extract(action, '$[0]') = seat
           )
           SELECT max(a, b), min(a, b), count(*) FROM rolls GROUP BY 1, 2""",
        *(guild_id, user_id, matches),
    )
    return {(high, low): count for high, low, count in rows}


async def live_ids_of(sql: Sql, user_id: int) -> list[int]:
    """A person's matches in play, in every server."""
    rows = await sql.all(
        """SELECT m.id FROM players p JOIN matches m ON m.player0 = p.id OR m.player1 = p.id
           WHERE p.user_id = ? AND m.over = 0""",
        user_id,
    )
    return [row["id"] for row in rows]


async def live_in(sql: Sql, channel_id: int, limit: int) -> list[Table]:
    query = f"{_SELECT} WHERE m.channel_id = ? AND m.over = 0 ORDER BY m.id DESC LIMIT ?"
    return [_table(row) for row in await sql.all(query, channel_id, limit)]


async def live_ids_in(sql: Sql, channel_id: int) -> list[int]:
    """Matches in play in a channel or in its threads."""
    query = "SELECT id FROM matches WHERE over = 0 AND ? IN (channel_id, parent_id)"
    return [row["id"] for row in await sql.all(query, channel_id)]


async def unshown(sql: Sql) -> list[int]:
    """Matches whose last change was saved but is not known to have reached Discord."""
    rows = await sql.all("SELECT id FROM matches WHERE shown_revision < revision")
    return [row["id"] for row in rows]


async def log(sql: Sql, match_id: int) -> list[Action]:
    rows = await sql.all("SELECT action FROM actions WHERE match = ? ORDER BY number", match_id)
    return [codec.load_action(row["action"]) for row in rows]
