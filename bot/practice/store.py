"""Each person's last choice of game, level and length, and what they have played."""

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json
from bot.members.store.privacy import OWN, PersonalData
from bot.practice.values import Choice
from engine.play.terms import Terms

_OF_USER = "SELECT variant, level, length, tutor, cube FROM practice_choices WHERE user_id = ?1"

PRACTICE = PersonalData(
    about={"practice_choices": _OF_USER},
    forget=("DELETE FROM practice_choices WHERE user_id = ?1",),
)


async def choice_of(sql: Sql, user_id: int) -> Choice | None:
    row = await sql.one(_OF_USER, user_id)
    return Choice(row[0], row[1], row[2], bool(row[3]), bool(row[4])) if row else None


async def put_choice(tx: Transaction, user_id: int, choice: Choice) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO practice_choices VALUES (?, ?, ?, ?, ?, ?)", user_id, *choice
    )


async def terms_begun_by(sql: Sql, user_id: int) -> list[Terms]:
    rows = await sql.all(f"SELECT DISTINCT terms FROM matches WHERE player0 IN {OWN}", user_id)
    return [from_json(row[0], Terms) for row in rows]
