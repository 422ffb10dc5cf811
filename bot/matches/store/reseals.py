"""What a restore changes about matches and challenges."""

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import to_json
from bot.matches.store import challenges
from engine.play.dice import Cup


async def in_play(sql: Sql) -> list[int]:
    return [row[0] for row in await sql.all("SELECT id FROM matches WHERE over = 0")]


async def put(tx: Transaction, match_id: int, cup: Cup) -> None:
    await tx.run("UPDATE matches SET reseals = ? WHERE id = ?", to_json(cup.reseals), match_id)


async def close_challenges(tx: Transaction) -> None:
    for (challenge_id,) in await tx.all("SELECT id FROM challenges"):
        await challenges.remove(tx, challenge_id)
