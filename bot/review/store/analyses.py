"""Analyses, stored once computed, and who is waiting for one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.coach import Review
from bot.core.outbox import Facts
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json


class Analysis(NamedTuple):
    id: int
    guild_id: int
    match: int | None
    uploader_id: int | None
    review: Review | None
    seat: int | None
    """Which player an uploader says that they were."""


class Order(NamedTuple):
    id: int
    analysis: int
    user_id: int
    channel_id: int


@dataclass(frozen=True)
class AnalysisDone(Facts):
    """For someone who could not be answered where they asked."""

    kind = "analysis"
    guild_id: int
    analysis: int
    user_id: int
    failure: str
    """Why there is no review, as they would have been answered."""
    by_dm: bool = False


async def get(sql: Sql, key: int, by: Literal["id", "match"] = "id") -> Analysis | None:
    query = f"SELECT id, guild_id, match, uploader_id, review, seat FROM analyses WHERE {by} = ?"
    row = await sql.one(query, key)
    if row is None:
        return None
    return Analysis(*row)._replace(review=row["review"] and from_json(row["review"], Review))


async def add_match(tx: Transaction, guild_id: int, match_id: int) -> int:
    query = """INSERT INTO analyses (guild_id, match) VALUES (?, ?)
               ON CONFLICT DO UPDATE SET match = excluded.match RETURNING id"""
    return int(await tx.value(query, guild_id, match_id))


async def set_review(tx: Transaction, analysis_id: int, review: Review) -> bool:
    """False if it has one already, which stays."""
    query = "UPDATE analyses SET review = ? WHERE id = ? AND review IS NULL RETURNING 1"
    return bool(await tx.all(query, to_json(review), analysis_id))


async def remove(tx: Transaction, analysis_id: int) -> None:
    await tx.run("DELETE FROM analyses WHERE id = ?", analysis_id)


async def add_order(tx: Transaction, analysis_id: int, user_id: int, channel_id: int) -> Order:
    query = "INSERT INTO analysis_orders VALUES (NULL, ?, ?, ?) RETURNING *"
    (row,) = await tx.all(query, analysis_id, user_id, channel_id)
    return Order(*row)


async def orders(sql: Sql) -> list[Order]:
    return [Order(*row) for row in await sql.all("SELECT * FROM analysis_orders ORDER BY id")]


async def drop_order(tx: Transaction, order: Order) -> bool:
    """Whether it was still open."""
    return bool(await tx.all("DELETE FROM analysis_orders WHERE id = ? RETURNING 1", order.id))


async def close_order(tx: Transaction, order: Order) -> bool:
    """Whether it was still open. An analysis that failed goes once nobody else waits for it."""
    closed = await drop_order(tx, order)
    await tx.run(
        """DELETE FROM analyses WHERE id = ?1 AND review IS NULL
           AND NOT EXISTS (SELECT 1 FROM analysis_orders WHERE analysis = ?1)""",
        order.analysis,
    )
    return closed
