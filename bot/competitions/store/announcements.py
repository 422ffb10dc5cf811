"""Announcements, stored in the transaction that causes them, so that a crash loses none."""

from collections.abc import Sequence
from typing import Any

from bot.competitions.values import ANNOUNCEMENT_TIMER, Announcement, Competition
from bot.core import timers
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump, load
from bot.members.store import players
from bot.members.store.privacy import PersonalData, rows_of_server

ANNOUNCEMENTS = PersonalData(about={}, server_rows=rows_of_server("announcements"))
"""They hold players by their row alone, so a deleted name is never announced."""


async def announce(
    tx: Transaction,
    about: Competition,
    kind: str,
    *named: int,
    notify: Sequence[int] = (),
    **values: Any,
) -> None:
    """`named` and `notify` are players' ids."""
    values["variant"] = about.terms.rules.variant
    facts = dump([about.id, about.name, named, list(notify), values])
    query = "INSERT INTO announcements VALUES (NULL, ?, ?, ?, ?)"
    await tx.run(query, about.guild_id, about.channel_id, f"{about.kind}-{kind}", facts)
    await timers.put(tx, ANNOUNCEMENT_TIMER, about.channel_id, 0)


async def earliest(sql: Sql, channel_id: int) -> Announcement | None:
    query = "SELECT * FROM announcements WHERE channel_id = ? ORDER BY id LIMIT 1"
    row = await sql.one(query, channel_id)
    if row is None:
        return None
    number, name, named, notified, values = load(row["facts"])
    found = await sql.all(
        f"""SELECT {players.columns("p")} FROM json_each(?) j
            JOIN players p ON p.id = j.value ORDER BY j.key""",
        dump(named),
    )
    people = [players.player_from(each, "p") for each in found]
    return Announcement(
        row["id"], row["guild_id"], row["kind"], number, name, people, notified, values
    )


async def remove(tx: Transaction, announcement_id: int) -> None:
    await tx.run("DELETE FROM announcements WHERE id = ?", announcement_id)
