"""Seasons, and the titles that they and tournaments give."""

from typing import NamedTuple

from bot.admin.values import CHAMPION_TIMER
from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.standings.store import standings
from bot.standings.values import in_variant, season_period
from engine.language import tr


class Season(NamedTuple):
    id: int
    guild_id: int
    name: str
    started_at: float
    ended_at: float | None
    won_by: str
    """The ranking that gives its title."""
    variant: str
    """Whose table gives its title. Every variant has one."""


async def of_server(sql: Sql, guild_id: int) -> list[Season]:
    """The latest first."""
    rows = await sql.all("SELECT * FROM seasons WHERE guild_id = ? ORDER BY id DESC", guild_id)
    return [Season(*row) for row in rows]


async def current(sql: Sql, guild_id: int) -> Season | None:
    row = await sql.one("SELECT * FROM seasons WHERE guild_id = ? AND ended_at IS NULL", guild_id)
    return Season(*row) if row else None


async def ended_periods(sql: Sql, guild_id: int, variant: str) -> set[str]:
    """No later analysis changes their standings."""
    return {
        in_variant(season_period(season.id), variant)
        for season in await of_server(sql, guild_id)
        if season.ended_at
    }


async def note_change(tx: Transaction, which: str, value: int) -> None:
    """Have the next recount take in the seasons of these results, even those that have ended."""
    query = f"""INSERT OR IGNORE INTO changed_seasons
                SELECT id FROM seasons WHERE id IN (SELECT season FROM results WHERE {which})"""
    await tx.run(query, value)


async def changed(sql: Sql, guild_id: int) -> list[Season]:
    query = "SELECT s.* FROM changed_seasons JOIN seasons s ON s.id = season WHERE guild_id = ?"
    return [Season(*row) for row in await sql.all(query, guild_id)]


async def settle(tx: Transaction, season: Season) -> None:
    """Its table is right. If it has ended, its title goes to whoever leads that."""
    await tx.run("DELETE FROM changed_seasons WHERE season = ?", season.id)
    if season.ended_at is None:
        return
    source, by = f"season:{season.id}", standings.By(season.won_by)
    ranking = standings.Ranking(season.guild_id, season_period(season.id), 0, by, season.variant)
    # Someone who has deleted their data keeps their place, but no title.
    winners = [row.player.id for row in await standings.leaders(tx, ranking) if row.player.username]
    if set(winners) != set(await holders(tx, source)):
        await take_back_titles(tx, source)
        for winner in winners:
            await award(tx, winner, season.name, season.ended_at, source)


async def start(
    tx: Transaction, guild_id: int, name: str, now: float, won_by: str, variant: str
) -> Season:
    query = "INSERT INTO seasons VALUES (NULL, ?, ?, ?, NULL, ?, ?) RETURNING *"
    (row,) = await tx.all(query, guild_id, name, now, won_by, variant)
    return Season(*row)


async def end(tx: Transaction, season: Season, now: float) -> Season:
    await tx.run("UPDATE seasons SET ended_at = ? WHERE id = ?", now, season.id)
    return season._replace(ended_at=now)


async def award(tx: Transaction, player: int, title: str, now: float, source: str) -> None:
    """`source` names what it was won in, such as "tournament:3"."""
    await tx.run("INSERT INTO titles VALUES (?, ?, ?, ?)", player, title, now, source)
    await _call_for_role(tx, source)


async def take_back_titles(tx: Transaction, source: str) -> None:
    await _call_for_role(tx, source)
    await tx.run("DELETE FROM titles WHERE source = ?", source)


async def holders(sql: Sql, source: str) -> list[int]:
    return [row[0] for row in await sql.all("SELECT player FROM titles WHERE source = ?", source)]


async def _call_for_role(tx: Transaction, source: str) -> None:
    query = """SELECT guild_id FROM titles JOIN players p ON p.id = player
               JOIN servers USING (guild_id) WHERE source = ? AND champion_role_id"""
    if guild_id := await tx.value(query, source):
        await timers.put(tx, CHAMPION_TIMER, guild_id, 0)


async def titles_of(sql: Sql, player: int) -> list[str]:
    """The latest first."""
    query = "SELECT name, source FROM titles WHERE player = ? ORDER BY won_at DESC, rowid DESC"
    return [_worded(*row) for row in await sql.all(query, player)]


def _worded(name: str, source: str | None) -> str:
    """A league gives a title each season, and its source ends with which."""
    match (source or "").split(":"):
        case "league", _, season:
            # Translators: a title on a profile. {event} is the name of a league.
            return tr("{event}, season {season}", event=name, season=season)
    return name
