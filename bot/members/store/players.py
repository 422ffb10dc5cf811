"""Who plays in each server. Names are kept because the bot has no member list to ask."""

from bot.core.person import Person
from bot.core.storage.database import Row, Sql, Transaction
from bot.members.values import Player


def columns(alias: str) -> str:
    """A joined player's columns, for `player_from`."""
    return ", ".join(f"{alias}.{name} AS {alias}_{name}" for name in Player._fields)


def player_from(row: Row, alias: str) -> Player:
    return Player(*(row[f"{alias}_{name}"] for name in Player._fields))


async def find(sql: Sql, guild_id: int, user_id: int) -> Player | None:
    query = f"SELECT {columns('p')} FROM players p WHERE guild_id = ? AND user_id = ?"
    row = await sql.one(query, guild_id, user_id)
    return player_from(row, "p") if row else None


async def get(sql: Sql, player_id: int) -> Player | None:
    row = await sql.one(f"SELECT {columns('p')} FROM players p WHERE id = ?", player_id)
    return player_from(row, "p") if row else None


async def enrol(tx: Transaction, person: Person) -> Player:
    """The person's row in this server, made if new, with today's names."""
    player_id = await tx.value(
        """INSERT INTO players (guild_id, user_id, name, username) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET name = excluded.name, username = excluded.username
           RETURNING id""",
        *person,
    )
    return Player(player_id, person.user_id, person.name, person.username)
