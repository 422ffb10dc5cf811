"""Puzzles and their answers."""

from bot.coach import Judged
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.study.puzzles.values import Puzzle, PuzzleOrigin, Vote

_SELECT = """SELECT z.id, z.guild_id, source, judged, day, p.user_id, closes_at, downtime,
             channel_id, closed FROM puzzles z LEFT JOIN players p ON p.id = poser"""


def _puzzle(row: Row) -> Puzzle:
    puzzle = Puzzle(row[0], row[1], PuzzleOrigin(row[2]), from_json(row[3], Judged), *row[4:])
    return puzzle._replace(closed=bool(puzzle.closed))


async def _first(sql: Sql, where: str, *values: object) -> Puzzle | None:
    row = await sql.one(f"{_SELECT} WHERE {where} LIMIT 1", *values)
    return _puzzle(row) if row else None


async def get(sql: Sql, puzzle_id: int) -> Puzzle | None:
    return await _first(sql, "z.id = ?", puzzle_id)


async def latest_daily(sql: Sql, guild_id: int) -> Puzzle | None:
    return await _first(sql, "z.guild_id = ? AND day IS NOT NULL ORDER BY day DESC", guild_id)


async def dailies(sql: Sql, guild_id: int) -> list[Judged]:
    """The latest last."""
    query = "SELECT judged FROM puzzles WHERE guild_id = ? AND day IS NOT NULL ORDER BY day"
    return [from_json(row[0], Judged) for row in await sql.all(query, guild_id)]


async def last_revealed(sql: Sql, guild_id: int, user_id: int) -> int | None:
    """The id of the latest closed daily puzzle that the user answered, or else of the latest."""
    found: int | None = await sql.value(
        """SELECT id FROM puzzles z WHERE guild_id = ?1 AND day IS NOT NULL AND closed
           ORDER BY EXISTS (SELECT 1 FROM puzzle_answers JOIN players p ON p.id = player
                            WHERE puzzle = z.id AND p.guild_id = ?1 AND p.user_id = ?2) DESC,
           day DESC LIMIT 1""",
        *(guild_id, user_id),
    )
    return found


async def still_open(sql: Sql, guild_id: int) -> list[Puzzle]:
    """The soonest to close first."""
    query = f"{_SELECT} WHERE z.guild_id = ? AND NOT closed ORDER BY closes_at"
    return [_puzzle(row) for row in await sql.all(query, guild_id)]


async def next_to_deepen(sql: Sql) -> Puzzle | None:
    return await _first(sql, "to_deepen ORDER BY z.id")


async def count_posed_by(sql: Sql, user_id: int) -> int:
    """Those that are open, in every server."""
    query = """SELECT count(*) FROM players p JOIN puzzles ON poser = p.id
               WHERE user_id = ? AND NOT closed"""
    return int(await sql.value(query, user_id))


async def add(
    tx: Transaction,
    guild_id: int,
    source: PuzzleOrigin,
    judged: Judged,
    closes_at: float,
    downtime: float,
    channel_id: int | None,
    *,
    day: int | None = None,
    poser: int | None = None,
) -> Puzzle:
    puzzle_id = await tx.value(
        """INSERT INTO puzzles
           (guild_id, source, judged, day, poser, closes_at, downtime, channel_id, to_deepen)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(guild_id, source, to_json(judged), day, poser, closes_at, downtime, channel_id),
        source is PuzzleOrigin.POSED,
    )
    puzzle = await get(tx, puzzle_id)
    assert puzzle is not None
    return puzzle


async def close(tx: Transaction, puzzle_id: int) -> None:
    await tx.run("UPDATE puzzles SET closed = 1, to_deepen = 0 WHERE id = ?", puzzle_id)


async def move(tx: Transaction, puzzle_id: int, channel_id: int | None, closes_at: float) -> None:
    query = "UPDATE puzzles SET channel_id = ?, closes_at = ? WHERE id = ?"
    await tx.run(query, channel_id, closes_at, puzzle_id)


async def set_judged(tx: Transaction, puzzle_id: int, judged: Judged) -> None:
    query = "UPDATE puzzles SET judged = ? WHERE id = ? AND NOT closed"
    await tx.run(query, to_json(judged), puzzle_id)


async def set_deepened(tx: Transaction, puzzle_id: int, judged: Judged) -> None:
    """An answer that has been revealed stays as it is."""
    query = "UPDATE puzzles SET judged = ?, to_deepen = 0 WHERE id = ? AND to_deepen"
    await tx.run(query, to_json(judged), puzzle_id)


async def remove_old(tx: Transaction, guild_id: int, before: float) -> None:
    """The latest daily puzzle stays, since the next takes its number from it."""
    await tx.run(
        """DELETE FROM puzzles WHERE guild_id = ?1 AND closes_at < ?2
           AND (day IS NULL OR day < (SELECT max(day) FROM puzzles WHERE guild_id = ?1))""",
        *(guild_id, before),
    )


async def add_answer(tx: Transaction, puzzle_id: int, player_id: int, answer: str) -> bool:
    """False if they had one already, which stands."""
    query = "INSERT OR IGNORE INTO puzzle_answers VALUES (?, ?, ?) RETURNING 1"
    return bool(await tx.all(query, puzzle_id, player_id, answer))


async def answer_by(sql: Sql, puzzle: Puzzle, user_id: int) -> str | None:
    answer: str | None = await sql.value(
        """SELECT answer FROM puzzle_answers JOIN players p ON p.id = player
           WHERE puzzle = ? AND p.guild_id = ? AND p.user_id = ?""",
        *(puzzle.id, puzzle.guild_id, user_id),
    )
    return answer


async def vote(sql: Sql, puzzle_id: int) -> Vote:
    query = """SELECT answer, count(*) FROM puzzle_answers WHERE puzzle = ?
               GROUP BY 1 ORDER BY 2 DESC, 1"""
    return [(answer, count) for answer, count in await sql.all(query, puzzle_id)]
