"""The deletions that this database has carried out."""

from bot.core.storage.database import Sql, Transaction
from bot.core.storage.deletions import SELECT, Deletion


async def done(sql: Sql) -> set[Deletion]:
    return {Deletion(*row) for row in await sql.all(SELECT)}


async def add(tx: Transaction, deletion: Deletion) -> None:
    await tx.run("INSERT OR IGNORE INTO deletions VALUES (?, ?, ?)", *deletion)


async def possible_users(sql: Sql) -> set[int]:
    """Every stored id that may be a person's. Someone can have data and no player."""
    columns = await sql.all(
        """SELECT s.name, c.name FROM sqlite_schema s, pragma_table_info(s.name) c
           WHERE s.type = 'table' AND c.type = 'INTEGER' AND c.name != 'message_id'
           AND (c.name GLOB '*_id' OR c.name = 'recipient' OR s.name = 'person_languages')"""
    )
    found: set[int] = set()
    for table, column in columns:
        query = f"SELECT DISTINCT {column} FROM {table} WHERE {column} IS NOT NULL"
        found.update(row[0] for row in await sql.all(query))
    return found
