"""Each player of a match between servers: where they came from, and their own board."""

from typing import NamedTuple

from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction, Writer
from bot.core.storage.json_columns import from_json, to_json
from bot.matches.store.boards import BoardRecord

NO_CHANNEL = 0


class SeatRecord(NamedTuple):
    user_id: int
    guild_id: int
    channel_id: int
    """Where they looked for a match, and are called if their DMs are closed."""
    board: BoardRecord
    """In their DM with the bot, whose channel is NO_CHANNEL until it has been opened."""
    rematch_secret: bytes | None
    rematch_until: float | None
    """In play time, if they have asked for a rematch."""


async def add(tx: Transaction, match_id: int, seat: int, person: Person, channel_id: int) -> None:
    query = "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)"
    board = to_json(BoardRecord(NO_CHANNEL))
    await tx.run(query, match_id, seat, person.user_id, person.guild_id, channel_id, board)


async def of_match(sql: Sql, match_id: int) -> dict[int, SeatRecord]:
    """By seat. Someone who has deleted their data has none."""
    query = f"SELECT seat, {', '.join(SeatRecord._fields)} FROM seats WHERE match = ?"
    return {
        row[0]: SeatRecord(*row[1:])._replace(board=from_json(row["board"], BoardRecord))
        for row in await sql.all(query, match_id)
    }


async def put_board(tx: Writer, match_id: int, seat: int, board: BoardRecord) -> None:
    query = "UPDATE seats SET board = ? WHERE match = ? AND seat = ?"
    await tx.run(query, to_json(board), match_id, seat)


async def ask_for_rematch(
    tx: Transaction, match_id: int, seat: int, secret: bytes, until: float
) -> None:
    query = "UPDATE seats SET rematch_secret = ?, rematch_until = ? WHERE match = ? AND seat = ?"
    await tx.run(query, secret, until, match_id, seat)


async def close_rematch(tx: Transaction, match_id: int) -> None:
    query = "UPDATE seats SET rematch_secret = NULL, rematch_until = NULL WHERE match = ?"
    await tx.run(query, match_id)


async def close_rematches(tx: Transaction) -> None:
    """After a restore, since their secrets may be known."""
    await tx.run(
        "UPDATE seats SET rematch_secret = NULL, rematch_until = NULL WHERE rematch_until NOT NULL"
    )
