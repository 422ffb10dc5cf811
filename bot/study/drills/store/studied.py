"""The reviewed matches that count towards each user's study."""

from typing import NamedTuple

from bot.coach import GamePhase, JudgedBy
from bot.core.storage.database import Sql, Transaction
from bot.study.drills.findings import Findings
from bot.study.drills.values import Area, Graded, Performance, ReviewOrigin

_COUNTED = """FROM studied WHERE user_id = ?1 AND checker_decisions + cube_decisions > 0
             AND NOT EXISTS (SELECT 1 FROM matches m WHERE m.id = studied.match
                             AND json_extract(m.terms, '$.rules.start') IS NOT NULL)"""
"""Practice from an ID is left out: its position was chosen, often for being hard."""
_LATEST = f"{_COUNTED} AND judged_by = ?3 ORDER BY played_at DESC, id DESC LIMIT ?2"


class Counted(NamedTuple):
    id: int
    match: int | None
    seat: int


async def source_of(sql: Sql, analysis_id: int, now: float) -> ReviewOrigin | None:
    """A file is dated `now`."""
    query = """SELECT a.id, a.guild_id, a.match, coalesce(m.started_at, ?2)
               FROM analyses a LEFT JOIN matches m ON m.id = a.match WHERE a.id = ?1"""
    row = await sql.one(query, analysis_id, now)
    return ReviewOrigin(*row) if row else None


async def uncounted(sql: Sql, user_id: int, limit: int) -> list[tuple[ReviewOrigin, int, str]]:
    """The user's reviewed matches that have no row here, each with their seat and the review."""
    query = """SELECT a.id, a.guild_id, a.match, m.started_at, m.player1 = p.id, a.review
               FROM players p JOIN matches m ON m.player0 = p.id OR m.player1 = p.id
               JOIN analyses a ON a.match = m.id
               WHERE p.user_id = ?1 AND m.wishes = '[]'
               AND NOT EXISTS (SELECT 1 FROM studied WHERE user_id = ?1 AND analysis = a.id)
               AND a.review IS NOT NULL ORDER BY m.id DESC LIMIT ?2"""
    return [
        (ReviewOrigin(*row[:4]), row[4], row[5]) for row in await sql.all(query, user_id, limit)
    ]


async def same_match(sql: Sql, user_id: int, source: ReviewOrigin, digest: str) -> Counted | None:
    """Two matches that were played here are never the same, however alike."""
    query = """SELECT id, match, seat FROM studied WHERE user_id = ?1
               AND (analysis = ?2 OR (digest = ?3 AND (?4 IS NULL OR match IS NULL)))
               ORDER BY analysis = ?2 DESC, match IS NULL"""
    row = await sql.one(query, user_id, source.analysis, digest, source.match)
    return Counted(*row) if row else None


async def add(tx: Transaction, user_id: int, source: ReviewOrigin, findings: Findings) -> int:
    studied_id = await tx.value(
        "INSERT INTO studied VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        *(user_id, source.guild_id, source.analysis, source.match, findings.digest, findings.seat),
        *(source.played_at, *findings.checker, *findings.cube, findings.judged_by),
    )
    rows = [(studied_id, *area, loss) for area, loss in findings.losses.items() if loss]
    await tx.many("INSERT INTO phase_losses VALUES (?, ?, ?, ?)", rows)
    return int(studied_id)


async def move(tx: Transaction, studied_id: int, source: ReviewOrigin) -> None:
    query = "UPDATE studied SET analysis = ?, guild_id = ?, match = ? WHERE id = ?"
    await tx.run(query, source.analysis, source.guild_id, source.match, studied_id)


async def remove(tx: Transaction, studied_id: int) -> None:
    """A drill whose error was also made in another match passes to that one."""
    await tx.run(
        """UPDATE drills SET studied = r.studied, game = r.game FROM drill_repeats r
           WHERE drills.studied = ?1 AND r.drill = drills.id AND r.studied != ?1""",
        studied_id,
    )
    await tx.run("DELETE FROM studied WHERE id = ?", studied_id)


async def of_analysis(sql: Sql, user_id: int, analysis_id: int) -> Counted | None:
    query = "SELECT id, match, seat FROM studied WHERE user_id = ? AND analysis = ?"
    row = await sql.one(query, user_id, analysis_id)
    return Counted(*row) if row else None


async def claimed_copy(sql: Sql, user_id: int, analysis_id: int) -> tuple[int, int, str] | None:
    """Another upload of this match that the user has claimed, with their seat and its review."""
    row = await sql.one(
        """SELECT b.id, b.seat, b.review FROM analyses a, analyses b
           WHERE a.id = ?2 AND b.uploader_id = ?1 AND b.id != ?2 AND b.seat IS NOT NULL
           AND json_extract(b.review, '$.chances', '$.game_starts')
               = json_extract(a.review, '$.chances', '$.game_starts')
           ORDER BY b.id DESC""",
        *(user_id, analysis_id),
    )
    return (row[0], row[1], row[2]) if row else None


async def keep_uploads(tx: Transaction, user_id: int, most: int) -> None:
    query = """SELECT id FROM studied
               WHERE user_id = ? AND match IS NULL ORDER BY id DESC LIMIT -1 OFFSET ?"""
    for row in await tx.all(query, user_id, most):
        await remove(tx, row["id"])


async def judges(sql: Sql, user_id: int) -> list[JudgedBy]:
    """That of the latest match comes first."""
    query = f"SELECT judged_by {_COUNTED} GROUP BY 1 ORDER BY max(played_at) DESC, max(id) DESC"
    return [JudgedBy(row[0]) for row in await sql.all(query, user_id)]


async def performances(sql: Sql, user_id: int, limit: int, judge: JudgedBy) -> list[Performance]:
    """The latest, oldest first."""
    columns = "played_at, checker_decisions, checker_loss, cube_decisions, cube_loss"
    rows = await sql.all(f"SELECT {columns} {_LATEST}", user_id, limit, judge)
    return [Performance(row[0], Graded(*row[1:3]), Graded(*row[3:])) for row in reversed(rows)]


async def losses(sql: Sql, user_id: int, limit: int, judge: JudgedBy) -> dict[Area, float]:
    query = f"""SELECT phase, is_cube, sum(loss) FROM phase_losses
                WHERE studied IN (SELECT id {_LATEST}) GROUP BY phase, is_cube"""
    rows = await sql.all(query, user_id, limit, judge)
    return {Area(GamePhase(phase), bool(is_cube)): loss for phase, is_cube, loss in rows}
