"""Ladders, and the places on them."""

from collections.abc import Sequence

from bot.competitions import store
from bot.competitions.ladders.values import IDLE_TIMER, Deadline, Ladder, LadderPlan, Place
from bot.competitions.store import Tables
from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json
from bot.members.store import players
from bot.members.store.privacy import OWN
from bot.members.values import Vacation

TABLES = Tables(Ladder.kind, "ladder_places", "ladder_challenges")


async def get(sql: Sql, ladder_id: int) -> Ladder | None:
    row = await store.row(sql, Ladder.kind, ladder_id)
    return Ladder(*store.shared_fields(row), from_json(row["plan"], LadderPlan)) if row else None


async def _places(sql: Sql, ladder_id: int, condition: str, *values: object) -> list[Place]:
    in_challenge = "SELECT 1 FROM ladder_challenges WHERE ladder = ?1 AND ended_at IS NULL AND"
    rows = await sql.all(
        f"""SELECT r.*, {players.columns("p")}, coalesce(vacation, '{{}}') AS vacation,
            EXISTS ({in_challenge} challenger = p.id) OR EXISTS ({in_challenge} defender = p.id)
                AS busy
            FROM ladder_places r JOIN players p ON p.id = player LEFT JOIN people USING (user_id)
            WHERE ladder = ?1 AND {condition}""",
        *(ladder_id, *values),
    )
    return [
        Place(
            *(row["place"], players.player_from(row, "p")),
            from_json(row["vacation"], Vacation).on_ladders(),
            *(Deadline(row["sinks_at"], row["away"]), bool(row["idle"])),
            *(row["wins"], row["losses"], bool(row["busy"]), row["gave_up_at"]),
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


async def note_giving_up(tx: Transaction, ladder_id: int, player: int, now: float) -> None:
    query = "UPDATE ladder_places SET gave_up_at = ? WHERE ladder = ? AND player = ?"
    await tx.run(query, now, ladder_id, player)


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


PERSONAL_DATA = store.personal_data(
    "ladder",
    ladder_places=f"""SELECT name AS ladder, place, wins, losses FROM ladder_places
        JOIN ladders l ON l.id = ladder WHERE player IN {OWN}""",
    ladder_challenges=f"""SELECT l.name AS ladder, a.name AS challenger, b.name AS defender,
        w.name AS winner, match,
        strftime('%Y-%m-%dT%H:%M:%SZ', due_at + downtime, 'unixepoch') AS answer_due
        FROM ladder_challenges c JOIN ladders l ON l.id = c.ladder JOIN uptime
        JOIN players a ON a.id = c.challenger JOIN players b ON b.id = c.defender
        LEFT JOIN players w ON w.id = c.winner
        WHERE c.challenger IN {OWN} OR c.defender IN {OWN}""",
)
