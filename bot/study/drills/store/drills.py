"""Each user's drills. Where `cube` is None, a query takes both kinds."""

from collections.abc import Sequence

from bot.coach import Blunder, Judged
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.study.drills.values import Deck, Drill, Memory

_OWN = """SELECT d.*, s.match, s.played_at FROM drills d JOIN studied s ON s.id = d.studied
          WHERE d.user_id = ?1"""
_OF_KIND = "is_cube = coalesce(?2, is_cube)"


def _drill(row: Row) -> Drill:
    error = row["game"], from_json(row["judged"], Judged), row["played"]
    memory = Memory(*(row[name] for name in Memory._fields)) if row["asked"] else None
    return Drill(row["id"], *error, row["match"], row["played_at"], row["asked"], memory)


async def add(
    tx: Transaction, user_id: int, studied_id: int, errors: Sequence[Blunder], now: float
) -> None:
    """An error that already has a drill makes it due."""
    query = """INSERT INTO drills
               (user_id, studied, due_at, game, xgid, is_cube, played, loss, judged)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT DO UPDATE SET due_at = min(due_at, excluded.due_at)"""
    own = user_id, studied_id, now
    rows = [
        (*own, e.game, e.judged.id, not e.before.dice, e.made.answer, e.loss, to_json(e.judged))
        for e in errors
    ]
    await tx.many(query, rows)
    query = """INSERT OR IGNORE INTO drill_repeats
               SELECT id, ?2, ?3 FROM drills WHERE user_id = ?1 AND xgid = ?4 AND studied != ?2"""
    await tx.many(query, [(user_id, studied_id, e.game, e.judged.id) for e in errors])


async def keep(tx: Transaction, user_id: int, unasked: int, asked: int) -> None:
    """Beyond these numbers, drop the smallest errors and the best known."""
    for which, order, most in (("NOT asked", "loss DESC", unasked), ("asked", "due_at", asked)):
        query = f"""DELETE FROM drills WHERE id IN (SELECT id FROM drills
                    WHERE user_id = ? AND {which} ORDER BY {order} LIMIT -1 OFFSET ?)"""
        await tx.run(query, user_id, most)


async def get(sql: Sql, user_id: int, drill_id: int) -> Drill | None:
    row = await sql.one(f"{_OWN} AND d.id = ?2", user_id, drill_id)
    return _drill(row) if row else None


async def due(sql: Sql, user_id: int, cube: bool | None, now: float, limit: int) -> list[Drill]:
    """Repeats, the longest overdue first; then new ones, the worst first."""
    query = f"""{_OWN} AND {_OF_KIND} AND due_at <= ?3
                ORDER BY asked = 0, iif(asked, due_at, -loss), d.id LIMIT ?4"""
    return [_drill(row) for row in await sql.all(query, user_id, cube, now, limit)]


async def deck(sql: Sql, user_id: int, cube: bool | None, now: float) -> Deck:
    query = f"""SELECT count(*), count(*) FILTER (WHERE due_at <= ?3),
                min(due_at) FILTER (WHERE due_at > ?3)
                FROM drills WHERE user_id = ?1 AND {_OF_KIND}"""
    (row,) = await sql.all(query, user_id, cube, now)
    return Deck(*row)


async def answer(tx: Transaction, drill: Drill, memory: Memory) -> bool:
    """False if another answer got there first."""
    query = """UPDATE drills SET asked = asked + 1, state = ?, step = ?, stability = ?,
               difficulty = ?, answered_at = ?, due_at = ? WHERE id = ? AND asked = ? RETURNING 1"""
    return bool(await tx.all(query, *memory, drill.id, drill.asked))


async def remove(tx: Transaction, user_id: int, drill_id: int) -> None:
    await tx.run("DELETE FROM drills WHERE user_id = ? AND id = ?", user_id, drill_id)
