"""Open challenges. A row goes when its challenge is answered, withdrawn or expires."""

from typing import NamedTuple

from bot.core import timers
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.matches.values import CHALLENGE_TIMER, Challenge
from bot.members.store import players
from engine.play.terms import Terms

_SELECT = (
    f"SELECT c.*, {players.columns('p')} FROM challenges c JOIN players p ON p.id = challenger"
)
_PLAIN = ("guild_id", "channel_id", "opponent_id", "secret", "expires_at")


async def add(tx: Transaction, challenge: Challenge) -> int:
    challenge_id: int = await tx.value(
        f"""INSERT INTO challenges ({", ".join(_PLAIN)}, challenger, terms, thread)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(getattr(challenge, name) for name in _PLAIN),
        *(challenge.challenger.id, to_json(challenge.terms), challenge.thread),
    )
    await timers.put(tx, CHALLENGE_TIMER, challenge_id, challenge.expires_at)
    return challenge_id


def _challenge(row: Row) -> Challenge:
    challenger, terms = players.player_from(row, "p"), from_json(row["terms"], Terms)
    thread = None if row["thread"] is None else bool(row["thread"])
    plain = {name: row[name] for name in (*_PLAIN, "id", "message_id", "here_until", "asked_by")}
    fallback = from_json(row["fallback"], Terms) if row["fallback"] else None
    return Challenge(**plain, challenger=challenger, terms=terms, thread=thread, fallback=fallback)


async def get(sql: Sql, challenge_id: int) -> Challenge | None:
    row = await sql.one(f"{_SELECT} WHERE c.id = ?", challenge_id)
    return _challenge(row) if row else None


async def set_message(tx: Transaction, challenge_id: int, message_id: int) -> None:
    await tx.run("UPDATE challenges SET message_id = ? WHERE id = ?", message_id, challenge_id)


async def set_fallback(tx: Transaction, challenge: Challenge) -> None:
    fallback = to_json(challenge.fallback) if challenge.fallback else None
    await tx.run("UPDATE challenges SET fallback = ? WHERE id = ?", fallback, challenge.id)


async def remove(tx: Transaction, challenge_id: int) -> None:
    await tx.run("DELETE FROM challenges WHERE id = ?", challenge_id)
    await timers.clear(tx, CHALLENGE_TIMER, challenge_id)


async def made_by(sql: Sql, player: int) -> list[Challenge]:
    return [_challenge(row) for row in await sql.all(f"{_SELECT} WHERE challenger = ?", player)]


async def open_to(sql: Sql, user_id: int) -> list[Challenge]:
    """Those that name this opponent and have been posted, the latest first."""
    query = f"{_SELECT} WHERE opponent_id = ? AND message_id ORDER BY c.id DESC"
    return [_challenge(row) for row in await sql.all(query, user_id)]


async def to_anyone(sql: Sql, guild_id: int) -> list[Challenge]:
    """Those that have been posted, the earliest first."""
    query = f"{_SELECT} WHERE c.guild_id = ? AND opponent_id IS NULL AND message_id ORDER BY c.id"
    return [_challenge(row) for row in await sql.all(query, guild_id)]


async def to_anyone_elsewhere(sql: Sql, guild_id: int) -> list[Challenge]:
    """The same, in every other server, from those who have agreed to play outside theirs."""
    query = f"""{_SELECT} JOIN agreements a ON (a.user_id, a.guild_id) = (p.user_id, c.guild_id)
                WHERE c.guild_id != ? AND opponent_id IS NULL AND message_id ORDER BY c.id"""
    return [_challenge(row) for row in await sql.all(query, guild_id)]


async def to_anyone_from(sql: Sql, guild_id: int, user_id: int) -> list[Challenge]:
    query = f"{_SELECT} WHERE p.guild_id = ? AND p.user_id = ? AND opponent_id IS NULL"
    return [_challenge(row) for row in await sql.all(query, guild_id, user_id)]


async def is_asking(sql: Sql, challenge: Challenge) -> bool:
    """Whether someone is being asked if they are there to play its challenger."""
    query = "SELECT 1 FROM challenges WHERE guild_id = ? AND opponent_id IS NULL AND asked_by = ?"
    return await sql.one(query, challenge.guild_id, challenge.id) is not None


async def count_waiting(sql: Sql) -> int:
    query = "SELECT count(DISTINCT challenger) FROM challenges WHERE opponent_id IS NULL"
    return int(await sql.value(query))


async def set_presence(tx: Transaction, challenge: Challenge, closes_at: float) -> None:
    query = "UPDATE challenges SET here_until = ?, asked_by = ? WHERE id = ?"
    await tx.run(query, challenge.here_until, challenge.asked_by, challenge.id)
    await timers.put(tx, CHALLENGE_TIMER, challenge.id, closes_at)


class Pair(NamedTuple):
    challenger_id: int | None
    opponent_id: int
    guild_id: int


class CoolDown(NamedTuple):
    declined: bool
    """A declined challenge may not be repeated. Any other may, but without a ping."""
    until: float


_PAIR = "challenger_id = ? AND opponent_id = ? AND guild_id = ?"


async def cool_down(sql: Sql, pair: Pair, now: float) -> CoolDown | None:
    query = f"SELECT declined, until FROM cool_downs WHERE {_PAIR} AND until > ?"
    row = await sql.one(query, *pair, now)
    return CoolDown(*row) if row else None


async def last_cool_down(sql: Sql, challenger_id: int) -> float:
    """When the last of this person's cool-downs ends."""
    query = "SELECT coalesce(max(until), 0) FROM cool_downs WHERE challenger_id = ?"
    return float(await sql.value(query, challenger_id))


async def set_cool_down(tx: Transaction, pair: Pair, wait: CoolDown | None, now: float) -> None:
    await tx.run(
        f"DELETE FROM cool_downs WHERE {_PAIR} OR (challenger_id = ?1 AND until <= ?)", *pair, now
    )
    if wait:
        await tx.run("INSERT INTO cool_downs VALUES (?, ?, ?, ?, ?)", *pair, *wait)
