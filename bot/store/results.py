"""Rated results, and the ratings and standings that follow from them."""

from typing import NamedTuple

from bot.store.database import Sql, Transaction
from bot.store.values import RatingChange, Table
from engine.rating import Rating, rate


class Standing(NamedTuple):
    place: int
    user_id: int | None
    name: str
    rating: float
    wins: int
    losses: int


async def _rating(tx: Transaction, player: int) -> Rating:
    (row,) = await tx.all("SELECT rating, experience FROM players WHERE id = ?", player)
    return Rating(*row)


async def record(tx: Transaction, table: Table, seat: int) -> tuple[RatingChange, RatingChange]:
    """Count a win for the player in this seat. The changes come back in seat order."""
    winner, loser = table.players[seat].id, table.players[1 - seat].id
    length, points = table.terms.rules.length, table.match.score[seat]
    before = await _rating(tx, winner), await _rating(tx, loser)
    after = rate(*before, length, points)
    await tx.many(
        """UPDATE players SET rating = ?, experience = ?, wins = wins + ?, losses = losses + ?
           WHERE id = ?""",
        [(*after[0], 1, 0, winner), (*after[1], 0, 1, loser)],
    )
    up, down = (RatingChange(old.value, new.value) for old, new in zip(before, after, strict=True))
    await tx.run(
        "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(table.id, table.guild_id, winner, loser, length, points, table.updated_at, *up, *down),
    )
    return (down, up) if seat else (up, down)


_RANKED = """SELECT rank() OVER (ORDER BY round(rating) DESC) AS place,
                    user_id, name, rating, wins, losses
             FROM players WHERE guild_id = ? AND wins + losses > 0"""


async def standings(sql: Sql, guild_id: int, offset: int, limit: int) -> list[Standing]:
    query = f"{_RANKED} ORDER BY rating DESC, id LIMIT ? OFFSET ?"
    return [Standing(*row) for row in await sql.all(query, guild_id, limit, offset)]


async def standing_of(sql: Sql, guild_id: int, user_id: int) -> Standing | None:
    row = await sql.one(f"SELECT * FROM ({_RANKED}) WHERE user_id = ?", guild_id, user_id)
    return Standing(*row) if row else None


async def count_ranked(sql: Sql, guild_id: int) -> int:
    return int(await sql.value(f"SELECT count(*) FROM ({_RANKED})", guild_id))
