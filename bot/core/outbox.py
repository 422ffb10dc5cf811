"""Messages that must arrive once. Each is a row, written in the transaction that causes it."""

from enum import StrEnum
from typing import ClassVar, NamedTuple

from bot.core import timers
from bot.core.storage.database import Sql, Transaction, Writer
from bot.core.storage.json_columns import from_json, to_json

OUTBOX_TIMER = "outbox"
"""For a channel, or a user, with messages waiting."""


class Pings(StrEnum):
    """How someone has asked to be told what concerns them."""

    CHANNEL = "channel"
    DM = "dm"
    NONE = "none"


class Facts:
    """A frozen dataclass of what one kind of message is about. It is worded when it is sent.

    It holds ids and numbers, never sentences or people's names, which may be deleted meanwhile.
    """

    kind: ClassVar[str]
    """Stored, as are the names of the fields, so changing one takes a migration."""


class Unsent(NamedTuple):
    id: int
    guild_id: int
    recipient: int
    direct: bool
    """Whether `recipient` is a user, and not a channel."""
    kind: str
    facts: str
    nonce: int
    ping: list[int] | None
    """Whom to ping, which is settled once those who asked for a DM have had theirs."""
    added_at: int | None


async def add(
    tx: Writer, guild_id: int, recipient: int, facts: Facts, *, direct: bool = False
) -> None:
    """For a channel, or with `direct` for a user's DMs. Each gets its messages in order."""
    query = """INSERT INTO outbox (guild_id, recipient, direct, kind, facts, added_at)
               VALUES (?, ?, ?, ?, ?, strftime('%s'))"""
    await tx.run(query, guild_id, recipient, direct, facts.kind, to_json(facts))
    await timers.put(tx, OUTBOX_TIMER, recipient, 0)


async def earliest(sql: Sql, recipient: int) -> Unsent | None:
    row = await sql.one("SELECT * FROM outbox WHERE recipient = ? ORDER BY id LIMIT 1", recipient)
    return Unsent(*row)._replace(ping=from_json(row["ping"], list[int] | None)) if row else None


async def size(sql: Sql) -> int:
    return int(await sql.value("SELECT count(*) FROM outbox"))


async def longest_wait(sql: Sql) -> int:
    """In seconds."""
    return int(await sql.value("SELECT strftime('%s') - min(added_at) FROM outbox") or 0)


async def set_ping(tx: Writer, unsent: Unsent, ping: list[int]) -> None:
    await tx.run("UPDATE outbox SET ping = ? WHERE id = ?", to_json(ping), unsent.id)


async def remove(tx: Transaction, recipient: int, unsent: Unsent | None) -> None:
    """The timer goes with the recipient's last message."""
    if unsent:
        await tx.run("DELETE FROM outbox WHERE id = ?", unsent.id)
    if not await earliest(tx, recipient):
        await timers.clear(tx, OUTBOX_TIMER, recipient)
