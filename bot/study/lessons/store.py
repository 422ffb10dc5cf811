"""Who has begun the course, and which lessons they have passed."""

from bot.core.storage.database import Sql, Transaction
from bot.matches.store.personal_data import OWN_MATCHES
from bot.members.store.privacy import PersonalData

LESSONS = PersonalData(
    about={
        "course_begun": "SELECT user_id FROM learners WHERE user_id = ?1",
        "lessons_passed": "SELECT lesson FROM lessons_passed WHERE user_id = ?1",
    },
    forget=(
        "DELETE FROM learners WHERE user_id = ?1",
        "DELETE FROM lessons_passed WHERE user_id = ?1",
    ),
)


async def begin(tx: Transaction, user_id: int) -> bool:
    """False if they had begun before."""
    return bool(await tx.all("INSERT OR IGNORE INTO learners VALUES (?) RETURNING 1", user_id))


async def has_finished_a_match(sql: Sql, user_id: int) -> bool:
    query = f"SELECT 1 {OWN_MATCHES} AND over LIMIT 1"
    return await sql.one(query, user_id) is not None


async def passed(sql: Sql, user_id: int) -> set[str]:
    rows = await sql.all("SELECT lesson FROM lessons_passed WHERE user_id = ?", user_id)
    return {row[0] for row in rows}


async def add_passed(tx: Transaction, user_id: int, lesson: str) -> None:
    await tx.run("INSERT OR IGNORE INTO lessons_passed VALUES (?, ?)", user_id, lesson)
