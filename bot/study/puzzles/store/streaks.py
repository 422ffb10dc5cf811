"""Runs of daily puzzles solved. They change when a puzzle closes, so they give no answer away."""

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import to_json
from bot.study.puzzles.values import Puzzle, Streak

_STREAKS = """SELECT user_id, name, iif(day = ?2 - 1, streak, 0), longest, solved, answered
              FROM players p JOIN puzzle_streaks ON player = p.id WHERE guild_id = ?1"""


async def count_in(tx: Transaction, puzzle: Puzzle) -> None:
    judged = puzzle.judged
    right = [each.answer for each in judged.candidates if judged.mark(each.answer).is_right]
    await tx.run(
        """INSERT INTO puzzle_streaks
           SELECT player, ?2, won, won, won, 1
           FROM (SELECT player, answer IN (SELECT value FROM json_each(?3)) AS won
                 FROM puzzle_answers WHERE puzzle = ?1) WHERE true
           ON CONFLICT DO UPDATE SET
               day = ?2,
               streak = excluded.solved * (1 + iif(day = ?2 - 1, streak, 0)),
               longest = max(longest, excluded.solved * (1 + iif(day = ?2 - 1, streak, 0))),
               solved = solved + excluded.solved,
               answered = answered + 1""",
        *(puzzle.id, puzzle.day, to_json(right)),
    )


async def of_user(sql: Sql, today: Puzzle, user_id: int) -> Streak | None:
    row = await sql.one(f"{_STREAKS} AND user_id = ?3", today.guild_id, today.day, user_id)
    return Streak(*row) if row else None


async def count(sql: Sql, today: Puzzle) -> int:
    return int(await sql.value(f"SELECT count(*) FROM ({_STREAKS})", today.guild_id, today.day))


async def table(sql: Sql, today: Puzzle, offset: int, limit: int) -> list[Streak]:
    query = f"{_STREAKS} ORDER BY 3 DESC, longest DESC, solved DESC, p.id LIMIT ?3 OFFSET ?4"
    return [Streak(*row) for row in await sql.all(query, today.guild_id, today.day, limit, offset)]
