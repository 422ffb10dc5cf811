"""Reported results that wait to be confirmed."""

from typing import NamedTuple

from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.members.store import players
from bot.members.values import Player
from engine.play.rules import Rules
from engine.variants import STANDARD

REPORT_TIMER = "report"
"""For a report that nobody has confirmed in time."""
_DETAILS = ("length", "won", "points", "fixture", "event", "variant")


class Report(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    reporter: Player
    opponent_id: int
    length: int
    won: bool
    """Whether the reporter did."""
    points: int
    """The loser's in a match, and the winner's in a single game."""
    fixture: str = ""
    """The key of the fixture that it is to decide."""
    event: str = ""
    variant: str = STANDARD
    closes_at: float | None = None
    """The time of day at which a clock may decide its fixture first. It is not stored."""

    @property
    def rules(self) -> Rules:
        return Rules(self.length, variant=self.variant)


async def add(tx: Transaction, report: Report, expires_at: float) -> Report:
    report_id = await tx.value(
        "INSERT INTO reports VALUES (NULL, ?, ?, NULL, ?, ?, ?) RETURNING id",
        *(report.guild_id, report.channel_id, report.reporter.id, report.opponent_id),
        to_json({name: getattr(report, name) for name in _DETAILS}),
    )
    await timers.put(tx, REPORT_TIMER, report_id, expires_at)
    return report._replace(id=report_id)


async def get(sql: Sql, report_id: int) -> Report | None:
    row = await sql.one(
        f"""SELECT r.*, {players.columns("p")} FROM reports r JOIN players p ON p.id = reporter
            WHERE r.id = ?""",
        report_id,
    )
    if row is None:
        return None
    return Report(
        *(row["id"], row["guild_id"], row["channel_id"], row["message_id"]),
        *(players.player_from(row, "p"), row["opponent_id"]),
        **from_json(row["details"], dict),
    )


async def set_message(tx: Transaction, report_id: int, message_id: int) -> None:
    await tx.run("UPDATE reports SET message_id = ? WHERE id = ?", message_id, report_id)


async def remove(tx: Transaction, report_id: int) -> None:
    await tx.run("DELETE FROM reports WHERE id = ?", report_id)
    await timers.clear(tx, REPORT_TIMER, report_id)


async def ids_of(sql: Sql, guild_id: int, *user_ids: int) -> list[int]:
    """Those that these people have made."""
    query = """SELECT r.id FROM players p JOIN reports r ON r.reporter = p.id
               WHERE p.guild_id = ? AND p.user_id IN (SELECT value FROM json_each(?))"""
    return [row[0] for row in await sql.all(query, guild_id, to_json(user_ids))]


async def count_by(sql: Sql, player: int) -> int:
    return int(await sql.value("SELECT count(*) FROM reports WHERE reporter = ?", player))


async def exists_between(sql: Sql, guild_id: int, first_id: int, second_id: int) -> bool:
    query = """SELECT 1 FROM players p JOIN reports r ON r.reporter = p.id
               WHERE p.guild_id = ?1 AND p.user_id IN (?2, ?3) AND r.opponent_id IN (?2, ?3)"""
    return await sql.one(query, guild_id, first_id, second_id) is not None


async def exists_for(sql: Sql, pair: tuple[int, int], fixture_key: str) -> bool:
    query = """SELECT 1 FROM reports
               WHERE reporter IN (?, ?) AND json_extract(details, '$.fixture') = ?"""
    return await sql.one(query, *pair, fixture_key) is not None
