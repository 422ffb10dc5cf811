"""Things to do later. Each is a row, due in play time, so a restart forgets none."""

from collections.abc import Sequence

from bot.core.storage.database import Sql, Transaction, Writer

# A kind is a name that its feature chooses. It is stored, so it never changes.


async def put(tx: Writer, kind: str, subject: int, due_at: float) -> None:
    await tx.run("INSERT OR REPLACE INTO timers VALUES (?, ?, ?)", kind, subject, due_at)
    tx.earliest_timer = min(tx.earliest_timer, due_at)


async def put_by(tx: Writer, kind: str, subject: int, due_at: float) -> None:
    """The same, but one that is due sooner stays."""
    query = """INSERT INTO timers VALUES (?1, ?2, ?3)
               ON CONFLICT DO UPDATE SET due_at = min(due_at, ?3)"""
    await tx.run(query, kind, subject, due_at)
    tx.earliest_timer = min(tx.earliest_timer, due_at)


async def clear(tx: Writer, kind: str, subject: int) -> None:
    await tx.run("DELETE FROM timers WHERE kind = ? AND subject = ?", kind, subject)


async def subjects(sql: Sql, kind: str) -> set[int]:
    return {row[0] for row in await sql.all("SELECT subject FROM timers WHERE kind = ?", kind)}


async def soonest(sql: Sql, kinds: Sequence[str], limit: int) -> list[tuple[str, int, float]]:
    """Up to `limit` of each kind, in the order in which they are due."""
    of_kind = "SELECT * FROM (SELECT * FROM timers WHERE kind = ? ORDER BY due_at LIMIT ?)"
    query = f"{' UNION ALL '.join([of_kind] * len(kinds))} ORDER BY due_at"
    rows = await sql.all(query, *(value for kind in kinds for value in (kind, limit)))
    return [(kind, subject, due_at) for kind, subject, due_at in rows]


async def play_time(sql: Sql) -> tuple[float | None, float]:
    """When the bot was last known to be connected, and all the time it has ever spent down."""
    (row,) = await sql.all("SELECT alive_at, downtime FROM uptime")
    return row["alive_at"], row["downtime"]


async def set_uptime(tx: Transaction, alive_at: float, downtime: float) -> None:
    await tx.run("UPDATE uptime SET alive_at = ?, downtime = ?", alive_at, downtime)
