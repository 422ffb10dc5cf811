"""Guests: players whom an import named, with a username but no user."""

from bot.core.storage.database import Sql, Transaction
from bot.members.store import players
from bot.members.values import Player
from bot.standings.store import seasons

NAMESAKE = " (guest)"
"""Follows a guest's username in an export if a member has it too, so that they stay two people."""
_NAMED_IN = (
    *(("matches", "player0"), ("matches", "player1"), ("results", "winner"), ("results", "loser")),
    *(("starting_ratings", "player"), ("titles", "player"), ("former_names", "player")),
)
"""Everywhere that a guest can be, but for the standings, which are derived."""


def exported_username(alias: str) -> str:
    return f"""iif({alias}.user_id IS NULL AND EXISTS (
                   SELECT 1 FROM players member WHERE member.guild_id = {alias}.guild_id
                   AND member.username = {alias}.username AND member.user_id
               ), {alias}.username || '{NAMESAKE}', {alias}.username)"""


async def of_server(sql: Sql, guild_id: int) -> list[Player]:
    query = f"""SELECT {players.columns("p")} FROM players p
                WHERE guild_id = ? AND user_id IS NULL AND username != '' ORDER BY username, id"""
    return [players.player_from(row, "p") for row in await sql.all(query, guild_id)]


async def result_count(sql: Sql, player: int) -> int:
    query = "SELECT count(*) FROM results WHERE (winner = ?1 OR loser = ?1) AND NOT voided"
    return int(await sql.value(query, player))


async def have_met(sql: Sql, first: int, second: int) -> bool:
    query = "SELECT 1 FROM results WHERE winner IN (?1, ?2) AND loser IN (?1, ?2) AND NOT voided"
    return await sql.one(query, first, second) is not None


async def _keep_names(tx: Transaction, guest: Player) -> None:
    """So that the same file, sent again, finds the same player."""
    rows = [(guest.id, guest.name), (guest.id, guest.username)]
    await tx.many("INSERT OR IGNORE INTO former_names VALUES (?, ?)", rows)


async def rename(tx: Transaction, guest: Player, name: str, username: str) -> None:
    await _keep_names(tx, guest)
    await tx.run("UPDATE players SET name = ?, username = ? WHERE id = ?", name, username, guest.id)


async def merge(tx: Transaction, guest: Player, into: int) -> None:
    """A recount must follow. Where one import gave both a starting rating, the guest's goes."""
    await _keep_names(tx, guest)
    await seasons.note_change(tx, "winner = ?1 OR loser = ?1", guest.id)
    for table, column in _NAMED_IN:
        query = f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"
        await tx.run(query, into, guest.id)
    await tx.run(
        """DELETE FROM titles WHERE player = ?1 AND rowid NOT IN
           (SELECT min(rowid) FROM titles WHERE player = ?1 GROUP BY name, won_at, source)""",
        into,
    )
    await tx.run("DELETE FROM players WHERE id = ?", guest.id)
