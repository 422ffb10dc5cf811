"""Where each match's board is in Discord, and what it shows. Only the publisher writes this."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.storage.database import Sql, Transaction, Writer

_COLUMNS = """channel_id, message_id, shown_revision, shown_turn, parent_id, shown_line,
              keeps_lines, shown_privately"""


class BoardRecord(NamedTuple):
    channel_id: int
    message_id: int | None = None
    revision: int = -1
    news_count: int = -1
    parent_id: int | None = None
    """The channel that holds the match's thread. Equal to `channel_id` until that is made."""
    line: str = ""
    """The news that the message will shrink to, as JSON."""
    keeps_lines: bool = False
    """Otherwise an old board is deleted."""
    private: bool = False
    """The players were shown `revision` on their own boards, and the channel's may lag."""
    notice_id: int | None = None
    """The reminder or other notice that stands beside it. `put` leaves this as it is."""
    ping_owed: bool = False
    """This turn's ping was left to its player's own display, and is due if they leave that."""

    @property
    def undeliverable(self) -> bool:
        """Discord refused the board, so it waits for a player to ask for it somewhere else."""
        return self.message_id is None and self.news_count >= 0 and not self.private


async def of_matches(sql: Sql, match_ids: Sequence[int]) -> dict[int, BoardRecord]:
    marks = ", ".join("?" * len(match_ids))
    rows = await sql.all(
        f"SELECT id, {_COLUMNS}, notice_id, ping_owed FROM matches WHERE id IN ({marks})",
        *match_ids,
    )
    return {row[0]: BoardRecord(*row[1:]) for row in rows}


async def put(tx: Writer, match_id: int, board: BoardRecord) -> None:
    query = f"UPDATE matches SET ({_COLUMNS}, ping_owed) = (?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
    await tx.run(query, *board[:-2], board.ping_owed, match_id)


async def live_in(sql: Sql, channel_id: int) -> list[int]:
    """Matches in play in a channel or in its threads."""
    query = "SELECT id FROM matches WHERE over = 0 AND ? IN (channel_id, parent_id)"
    return [row["id"] for row in await sql.all(query, channel_id)]


async def behind(sql: Sql) -> list[int]:
    """Matches whose last change was saved but is not known to have reached its players."""
    rows = await sql.all(
        """SELECT id FROM matches WHERE shown_revision < revision
           UNION SELECT id FROM matches WHERE over = 0 AND (shown_privately OR ping_owed
               OR (wishes != '[]' AND json_extract(clock, '$.stopped_at') NOTNULL))"""
    )
    return [row["id"] for row in rows]


async def replace_notice(tx: Transaction, match_id: int, message_id: int) -> int | None:
    """Record a match's latest notice, and return the one before it."""
    old: int | None = await tx.value("SELECT notice_id FROM matches WHERE id = ?", match_id)
    await tx.run("UPDATE matches SET notice_id = ? WHERE id = ?", message_id, match_id)
    return None if old == message_id else old


async def forget_notice(tx: Writer, match_id: int, message_id: int) -> None:
    query = "UPDATE matches SET notice_id = NULL WHERE id = ? AND notice_id = ?"
    await tx.run(query, match_id, message_id)
