"""Things to do later. Each is a row, due in play time, so a restart forgets none."""

from enum import StrEnum

from bot.store.database import Sql, Transaction, Writer


class Timer(StrEnum):
    """The values are stored, so they never change. Each comment names the timer's subject."""

    CHALLENGE = "challenge"  # a challenge that expires
    MATCH = "match"  # a match whose reminder, deadline or abandonment is due
    BOARD = "board"  # a match whose board Discord failed to take, or whose computer failed
    UPLOAD = "upload"  # the analysis of a file, which has been kept long enough
    RATINGS = "ratings"  # a server whose ratings need a recount
    TOURNAMENT = "tournament"  # a tournament that has changed
    SERVER = "server"  # a server that removed the bot, whose data is due to go


async def put(tx: Writer, kind: Timer, subject: int, due_at: float) -> None:
    await tx.run("INSERT OR REPLACE INTO timers VALUES (?, ?, ?)", kind, subject, due_at)
    tx.earliest_timer = min(tx.earliest_timer, due_at)


async def clear(tx: Writer, kind: Timer, subject: int) -> None:
    await tx.run("DELETE FROM timers WHERE kind = ? AND subject = ?", kind, subject)


async def subjects(sql: Sql, kind: Timer) -> set[int]:
    return {row[0] for row in await sql.all("SELECT subject FROM timers WHERE kind = ?", kind)}


async def soonest(sql: Sql, limit: int) -> list[tuple[Timer, int, float]]:
    rows = await sql.all("SELECT * FROM timers ORDER BY due_at LIMIT ?", limit)
    return [(Timer(kind), subject, due_at) for kind, subject, due_at in rows]


async def uptime(sql: Sql) -> tuple[float | None, float]:
    """When the bot was last known to be connected, and all the time it has ever spent down."""
    (row,) = await sql.all("SELECT alive_at, downtime FROM uptime")
    return row["alive_at"], row["downtime"]


async def set_uptime(tx: Transaction, alive_at: float, downtime: float) -> None:
    await tx.run("UPDATE uptime SET alive_at = ?, downtime = ?", alive_at, downtime)
