"""Who has asked to be told when someone is looking, and in which channels."""

from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction
from bot.members.store.privacy import OWN, PersonalData

ALERTS = PersonalData(
    about={
        "alerts": f"""SELECT channel_id, nullif(quiet_until, 0) + downtime AS quiet_until
                      FROM alerts, uptime WHERE player IN {OWN}"""
    },
    forget=[f"DELETE FROM alerts WHERE player IN {OWN}"],
)


async def is_on(sql: Sql, user_id: int, channel_id: int) -> bool:
    query = f"SELECT 1 FROM alerts WHERE player IN {OWN} AND channel_id = ?2"
    return await sql.one(query, user_id, channel_id) is not None


async def add(tx: Transaction, player: int, channel_id: int) -> None:
    query = """INSERT OR IGNORE INTO alerts (player, channel_id, quiet_until)
               SELECT ?1, ?2, coalesce(max(quiet_until), 0) FROM alerts WHERE player = ?1"""
    await tx.run(query, player, channel_id)


async def remove(tx: Transaction, user_id: int, channel_id: int) -> None:
    query = f"DELETE FROM alerts WHERE player IN {OWN} AND channel_id = ?2"
    await tx.run(query, user_id, channel_id)


async def remove_all(tx: Transaction, channel_id: int) -> None:
    await tx.run("DELETE FROM alerts WHERE channel_id = ?", channel_id)


async def due(sql: Sql, channel_id: int, now: float) -> list[Person]:
    """Those who may be told again, the longest untold first."""
    query = """SELECT guild_id, user_id, name, username FROM alerts JOIN players p ON p.id = player
               WHERE channel_id = ? AND quiet_until <= ? ORDER BY quiet_until"""
    return [Person(*row) for row in await sql.all(query, channel_id, now)]


async def keep_quiet(tx: Transaction, person: Person, until: float) -> None:
    query = """UPDATE alerts SET quiet_until = ?
               WHERE player = (SELECT id FROM players WHERE guild_id = ? AND user_id = ?)"""
    await tx.run(query, until, person.guild_id, person.user_id)
