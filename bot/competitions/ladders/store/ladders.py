"""Ladders, and the places on them."""

from collections.abc import Sequence

from bot.competitions.ladders.values import IDLE_TIMER, Deadline, Ladder, Place, Plan
from bot.competitions.values import Summary
from bot.core import timers
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump, dump_terms, load, load_terms
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.members.store import players
from bot.members.store.people import load_vacation
from bot.members.store.privacy import OWN
from engine.play.terms import Terms


async def add(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    organiser: int,
    name: str,
    terms: Terms,
    plan: Plan,
) -> int:
    ladder_id: int = await tx.value(
        """INSERT INTO ladders (guild_id, channel_id, organiser, name, terms, plan)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
        *(guild_id, channel_id, organiser, name, dump_terms(terms), dump(plan._asdict())),
    )
    return ladder_id


async def get(sql: Sql, ladder_id: int) -> Ladder | None:
    row = await sql.one(
        f"""SELECT l.*, {players.columns("p")} FROM ladders l
            JOIN players p ON p.id = organiser WHERE l.id = ?""",
        ladder_id,
    )
    if row is None:
        return None
    return Ladder(
        *(row["id"], row["guild_id"], row["channel_id"], players.player_from(row, "p")),
        *(row["name"], load_terms(row["terms"]), Plan(**load(row["plan"])), bool(row["closed"])),
    )


async def save(tx: Transaction, ladder: Ladder) -> None:
    query = "UPDATE ladders SET channel_id = ?, organiser = ?, closed = ? WHERE id = ?"
    await tx.run(query, ladder.channel_id, ladder.organiser.id, ladder.closed, ladder.id)


async def of_server(sql: Sql, person: Person) -> list[Summary]:
    """The open ones first, and then the latest."""
    rows = await sql.all(
        f"""SELECT id, name, NOT closed, organiser IN {OWN} OR EXISTS (
                SELECT 1 FROM ladder_places WHERE ladder = l.id AND player IN {OWN})
            FROM ladders l WHERE guild_id = ?2 ORDER BY closed, id DESC LIMIT ?3""",
        *(person.user_id, person.guild_id, MAX_CHOICES),
    )
    return [Summary(*row) for row in rows]


async def joined_by(sql: Sql, user_id: int) -> list[int]:
    """In every server."""
    rows = await sql.all(f"SELECT ladder FROM ladder_places WHERE player IN {OWN}", user_id)
    return [row["ladder"] for row in rows]


async def _places(sql: Sql, ladder_id: int, condition: str, *values: object) -> list[Place]:
    in_challenge = "SELECT 1 FROM ladder_challenges WHERE ladder = ?1 AND ended_at IS NULL AND"
    rows = await sql.all(
        f"""SELECT r.*, {players.columns("p")}, vacation,
            EXISTS ({in_challenge} challenger = p.id) OR EXISTS ({in_challenge} defender = p.id)
                AS busy
            FROM ladder_places r JOIN players p ON p.id = player LEFT JOIN people USING (user_id)
            WHERE ladder = ?1 AND {condition}""",
        *(ladder_id, *values),
    )
    return [
        Place(
            *(row["place"], players.player_from(row, "p"), load_vacation(row["vacation"])),
            *(Deadline(row["sinks_at"], row["away"]), bool(row["idle"])),
            *(row["wins"], row["losses"], bool(row["busy"])),
        )
        for row in sorted(rows, key=lambda row: row["place"])
    ]


async def places(sql: Sql, ladder_id: int, first: int, last: int) -> list[Place]:
    return await _places(sql, ladder_id, "place BETWEEN ?2 AND ?3", first, last)


async def place_of(sql: Sql, ladder_id: int, player: int) -> Place | None:
    return next(iter(await _places(sql, ladder_id, "player = ?2", player)), None)


async def place_of_user(sql: Sql, ladder: Ladder, user_id: int) -> Place | None:
    player = await players.find(sql, ladder.guild_id, user_id)
    return await place_of(sql, ladder.id, player.id) if player else None


async def size(sql: Sql, ladder_id: int) -> int:
    return await sql.value("SELECT max(place) FROM ladder_places WHERE ladder = ?", ladder_id) or 0


async def order(sql: Sql, ladder_id: int) -> list[int]:
    query = "SELECT player FROM ladder_places WHERE ladder = ? ORDER BY place"
    return [row["player"] for row in await sql.all(query, ladder_id)]


async def reorder(
    tx: Transaction, ladder_id: int, before: Sequence[int], after: Sequence[int]
) -> None:
    """Whoever is not in `after` leaves the ladder."""
    await tx.many(
        "DELETE FROM ladder_places WHERE ladder = ? AND player = ?",
        [(ladder_id, player) for player in set(before) - set(after)],
    )
    await tx.many(
        "UPDATE ladder_places SET place = ? WHERE ladder = ? AND player = ?",
        [(at + 1, ladder_id, player) for at, player in enumerate(after) if before[at] != player],
    )


async def append(tx: Transaction, ladder_id: int, player: int, place: int, sinks: Deadline) -> None:
    query = "INSERT INTO ladder_places (ladder, player, place, sinks_at, away) VALUES (?,?,?,?,?)"
    await tx.run(query, ladder_id, player, place, *sinks)


async def set_sinking(
    tx: Transaction, ladder_id: int, player: int, sinks: Deadline, *, idle: bool
) -> None:
    query = """UPDATE ladder_places SET sinks_at = ?, away = ?, idle = ?
               WHERE ladder = ? AND player = ?"""
    await tx.run(query, *sinks, idle, ladder_id, player)


async def set_idle_timer(tx: Transaction, ladder_id: int) -> None:
    due_at = await tx.value("SELECT min(sinks_at) FROM ladder_places WHERE ladder = ?", ladder_id)
    if due_at is None:
        await timers.clear(tx, IDLE_TIMER, ladder_id)
    else:
        await timers.put(tx, IDLE_TIMER, ladder_id, due_at)


async def count_result(tx: Transaction, ladder_id: int, winner: int, loser: int, by: int) -> None:
    await tx.run(
        """UPDATE ladder_places SET wins = max(0, wins + ?4 * (player = ?2)),
           losses = max(0, losses + ?4 * (player = ?3)) WHERE ladder = ?1 AND player IN (?2, ?3)""",
        *(ladder_id, winner, loser, by),
    )


async def names_by_match(sql: Sql, match_ids: Sequence[int]) -> dict[int, str]:
    rows = await sql.all(
        """SELECT match, name FROM ladder_challenges JOIN ladders l ON l.id = ladder
           WHERE match IN (SELECT value FROM json_each(?))""",
        dump(list(match_ids)),
    )
    return {row["match"]: row["name"] for row in rows}
