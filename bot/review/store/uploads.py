"""The match files that people have uploaded. Each is a row of `analyses`."""

from typing import NamedTuple

from bot.core.storage.database import Sql, Transaction

UPLOAD_TIMER = "upload"
"""For the analysis of a file, which has been kept long enough."""


class KeptUpload(NamedTuple):
    id: int
    first_name: str
    second_name: str
    seat: int | None
    uploaded_at: float | None


async def add(tx: Transaction, guild_id: int, user_id: int, file: bytes, now: float) -> int:
    query = """INSERT INTO analyses (guild_id, uploader_id, upload, uploaded_at)
               VALUES (?, ?, ?, ?) RETURNING id"""
    return int(await tx.value(query, guild_id, user_id, file, now))


async def same_as(sql: Sql, user_id: int, file: bytes, *, reviewed: bool) -> int | None:
    query = """SELECT id FROM analyses
               WHERE uploader_id = ? AND upload = ? AND (review IS NOT NULL) = ?"""
    row = await sql.one(query, user_id, file, reviewed)
    return row["id"] if row else None


async def owner(sql: Sql, analysis_id: int) -> int | None:
    row = await sql.one("SELECT uploader_id FROM analyses WHERE id = ?", analysis_id)
    return row[0] if row else None


async def file_of(sql: Sql, analysis_id: int) -> bytes | None:
    row = await sql.one("SELECT upload FROM analyses WHERE id = ?", analysis_id)
    return row["upload"] if row else None


async def of_user(sql: Sql, user_id: int) -> list[KeptUpload]:
    """Those that have been analysed, the latest first."""
    query = """SELECT id, json_extract(review, '$.names[0]'), json_extract(review, '$.names[1]'),
                      seat, uploaded_at
               FROM analyses WHERE uploader_id = ? AND review IS NOT NULL ORDER BY id DESC"""
    return [KeptUpload(*row) for row in await sql.all(query, user_id)]


async def has_any(sql: Sql, user_id: int) -> bool:
    query = "SELECT 1 FROM analyses WHERE uploader_id = ? AND review IS NOT NULL LIMIT 1"
    return await sql.one(query, user_id) is not None


async def beyond(sql: Sql, user_id: int, count: int, size: int) -> list[int]:
    """Those past either limit. Any still to be analysed stay, and then those that were claimed."""
    query = """SELECT id FROM (
                   SELECT id, review IS NOT NULL AS done, row_number() OVER kept AS place,
                          sum(length(upload)) OVER kept AS size
                   FROM analyses WHERE uploader_id = ?
                   WINDOW kept AS (ORDER BY review IS NOT NULL, seat IS NULL, id DESC)
               ) WHERE done AND (place > ? OR size > ?)"""
    return [row["id"] for row in await sql.all(query, user_id, count, size)]


async def set_seat(tx: Transaction, analysis_id: int, seat: int | None) -> None:
    await tx.run("UPDATE analyses SET seat = ? WHERE id = ?", seat, analysis_id)
