"""A ladder's challenges. A player is in at most one that has not ended."""

from bot.competitions.ladders.values import ANSWER_TIMER, Deadline, Ladder, LadderChallenge
from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.matches.store import reports


async def _where(sql: Sql, condition: str, *values: object) -> list[LadderChallenge]:
    return [
        LadderChallenge(
            *(row["id"], row["ladder"], row["challenger"], row["defender"], row["secret"]),
            *(Deadline(row["due_at"], row["away"]), bool(row["posted"]), bool(row["reminded"])),
            *(row["match"], row["ended_at"], row["winner"], row["climbed_from"]),
            bool(row["last_chance"]),
        )
        for row in await sql.all(f"SELECT * FROM ladder_challenges WHERE {condition}", *values)
    ]


async def add(
    tx: Transaction, ladder_id: int, challenger: int, defender: int, secret: bytes, due: Deadline
) -> int:
    challenge_id: int = await tx.value(
        """INSERT INTO ladder_challenges (ladder, challenger, defender, secret, due_at, away)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
        *(ladder_id, challenger, defender, secret, *due),
    )
    return challenge_id


async def get(sql: Sql, challenge_id: int) -> LadderChallenge | None:
    return next(iter(await _where(sql, "id = ?", challenge_id)), None)


async def of_match(sql: Sql, match_id: int) -> LadderChallenge | None:
    return next(iter(await _where(sql, "match = ?", match_id)), None)


async def open_on(sql: Sql, ladder_id: int) -> list[LadderChallenge]:
    return await _where(sql, "ladder = ? AND ended_at IS NULL", ladder_id)


async def open_for(sql: Sql, ladder_id: int, player: int) -> LadderChallenge | None:
    condition = "ladder = ? AND ended_at IS NULL AND ? IN (challenger, defender)"
    return next(iter(await _where(sql, condition, ladder_id, player)), None)


async def open_between(sql: Sql, first: int, second: int) -> list[LadderChallenge]:
    condition = "challenger IN (?1, ?2) AND defender IN (?1, ?2) AND ended_at IS NULL"
    return await _where(sql, condition, first, second)


async def last_ended(sql: Sql, ladder_id: int, first: int, second: int) -> float | None:
    """Whichever of the two was the challenger."""
    ended_at: float | None = await sql.value(
        """SELECT max(ended_at) FROM ladder_challenges
           WHERE challenger IN (?2, ?3) AND ladder = ?1 AND defender IN (?2, ?3)""",
        *(ladder_id, first, second),
    )
    return ended_at


async def decided_since(sql: Sql, challenge: LadderChallenge) -> bool:
    """Whether either of its players has won or lost a later one."""
    condition = """ladder = ?1 AND id > ?2 AND winner IS NOT NULL
                   AND (challenger IN (?3, ?4) OR defender IN (?3, ?4)) LIMIT 1"""
    return bool(await _where(sql, condition, challenge.ladder, challenge.id, *challenge.players))


async def mark_posted(tx: Transaction, challenge_id: int) -> None:
    await tx.run("UPDATE ladder_challenges SET posted = 1 WHERE id = ?", challenge_id)


async def mark_reminded(tx: Transaction, challenge_id: int) -> None:
    await tx.run("UPDATE ladder_challenges SET reminded = 1 WHERE id = ?", challenge_id)


async def is_reported(sql: Sql, challenge: LadderChallenge) -> bool:
    return await reports.exists_for(sql, challenge.players, f"{Ladder.kind}-{challenge.id}")


async def give_last_chance(tx: Transaction, challenge_id: int, due: Deadline) -> None:
    query = """UPDATE ladder_challenges SET due_at = ?, away = ?, reminded = 0, last_chance = 1
               WHERE id = ?"""
    await tx.run(query, *due, challenge_id)


async def set_match(tx: Transaction, challenge_id: int, match_id: int) -> None:
    await tx.run("UPDATE ladder_challenges SET match = ? WHERE id = ?", match_id, challenge_id)


async def end(
    tx: Transaction,
    challenge_id: int,
    now: float,
    winner: int | None = None,
    climbed_from: int | None = None,
) -> None:
    query = "UPDATE ladder_challenges SET ended_at = ?, winner = ?, climbed_from = ? WHERE id = ?"
    await tx.run(query, now, winner, climbed_from, challenge_id)
    await timers.clear(tx, ANSWER_TIMER, challenge_id)


async def detach_match(tx: Transaction, challenge_id: int) -> None:
    await tx.run("UPDATE ladder_challenges SET match = NULL WHERE id = ?", challenge_id)
