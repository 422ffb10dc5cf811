"""What managers and organisers have done."""

from typing import NamedTuple

from bot.admin.acts import Did, ManagerAct
from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction
from bot.members.store import players
from bot.members.values import Player


class AuditEntry(NamedTuple):
    done_at: float
    manager: Player
    act: ManagerAct
    player: Player | None
    reason: str


async def note(
    tx: Transaction,
    manager: Person,
    now: float,
    act: ManagerAct,
    player: int | None = None,
    reason: str = "",
    match: int | None = None,
) -> None:
    """The reason is erased when the manager, the player or one of the match's players goes."""
    await tx.run(
        "INSERT INTO acts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(manager.guild_id, now, (await players.enrol(tx, manager)).id, act.did.stored),
        *(player, reason, match, act.number, act.amount),
    )


async def count(sql: Sql, guild_id: int) -> int:
    return int(await sql.value("SELECT count(*) FROM acts WHERE guild_id = ?", guild_id))


async def latest(sql: Sql, guild_id: int, offset: int, limit: int) -> list[AuditEntry]:
    rows = await sql.all(
        f"""SELECT acts.*, {players.columns("m")}, {players.columns("p")} FROM acts
           JOIN players m ON m.id = manager LEFT JOIN players p ON p.id = player
           WHERE acts.guild_id = ? ORDER BY acts.id DESC LIMIT ? OFFSET ?""",
        *(guild_id, limit, offset),
    )
    return [
        AuditEntry(
            row["done_at"],
            players.player_from(row, "m"),
            ManagerAct(Did(row["act"]), row["number"], row["amount"]),
            players.player_from(row, "p") if row["player"] else None,
            row["reason"],
        )
        for row in rows
    ]


async def draft_reason(tx: Transaction, manager: Person, match_id: int, reason: str) -> None:
    """Keep the reason for an act on a match until the manager confirms it."""
    query = "INSERT OR REPLACE INTO draft_reasons VALUES (?, ?, ?)"
    await tx.run(query, (await players.enrol(tx, manager)).id, match_id, reason)


async def note_confirmed(
    tx: Transaction, manager: Person, now: float, act: ManagerAct, match_id: int
) -> None:
    query = "DELETE FROM draft_reasons WHERE manager = ? AND match = ? RETURNING reason"
    reason = await tx.value(query, (await players.enrol(tx, manager)).id, match_id)
    await note(tx, manager, now, act, reason=reason or "", match=match_id)
