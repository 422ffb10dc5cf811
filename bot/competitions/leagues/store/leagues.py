"""Leagues, who has entered them, and who is in which division."""

from collections import defaultdict
from collections.abc import Sequence

from bot.competitions import store
from bot.competitions.leagues.store import fixtures
from bot.competitions.leagues.values import Division, League, LeagueFixture, LeaguePlan
from bot.competitions.store import Tables
from bot.competitions.values import Stage
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json
from bot.members.store import players
from bot.members.store.privacy import OWN
from bot.members.values import Player
from engine.club.league import MAX_PLAYERS

TABLES = Tables(League.kind, "league_entries", "league_fixtures")


async def get(sql: Sql, league_id: int) -> League | None:
    if row := await store.row(sql, League.kind, league_id):
        plan = from_json(row["plan"], LeaguePlan)
        return League(*store.shared_fields(row), plan, row["season"], row["ends_at"])
    return None


async def enter(tx: Transaction, league_id: int, player: int) -> None:
    await tx.run("INSERT INTO league_entries VALUES (?, ?)", league_id, player)


async def both_entered(sql: Sql, fixture: LeagueFixture) -> bool:
    return all([await store.has_entered(sql, TABLES, fixture.league, p) for p in fixture.players])


async def entered(sql: Sql, league_id: int) -> list[Player]:
    """In order of joining."""
    rows = await sql.all(
        f"""SELECT {players.columns("p")} FROM league_entries e JOIN players p ON p.id = player
            WHERE league = ? ORDER BY e.rowid""",
        league_id,
    )
    return [players.player_from(row, "p") for row in rows]


async def withdraw(tx: Transaction, league: League, player: int) -> None:
    """A season that is over keeps its table."""
    await tx.run("DELETE FROM league_entries WHERE league = ? AND player = ?", league.id, player)
    if league.stage is Stage.RUNNING:
        query = "UPDATE league_places SET gone = 1 WHERE league = ? AND season = ? AND player = ?"
        await tx.run(query, league.id, league.season, player)


async def place(tx: Transaction, league: League, drawn: Sequence[Sequence[int]]) -> None:
    await tx.many(
        "INSERT INTO league_places VALUES (?, ?, ?, ?, ?, 0, NULL)",
        [
            (league.id, league.season, division, seed, player)
            for division, members in enumerate(drawn)
            for seed, player in enumerate(members)
        ],
    )


async def place_last(tx: Transaction, league: League, division: Division, player: int) -> None:
    where, size = (league.id, league.season, division.number), len(division.players)
    await tx.run(
        """UPDATE league_places SET opponents = coalesce(opponents, ?)
           WHERE league = ? AND season = ? AND division = ? AND gone""",
        *(size - 1, *where),
    )
    await tx.run("INSERT INTO league_places VALUES (?, ?, ?, ?, ?, 0, NULL)", *where, size, player)


async def unplaced(sql: Sql, league: League) -> list[Player]:
    """Those who have entered and have no place in this season, in order of joining."""
    query = """SELECT player FROM league_entries WHERE league = ?1 AND player NOT IN (
               SELECT player FROM league_places WHERE league = ?1 AND season = ?2) ORDER BY rowid"""
    rows = await sql.all(query, league.id, league.season)
    return await store.players_by_id(sql, [row["player"] for row in rows])


async def division_of(sql: Sql, league: League, season: int, user_id: int) -> Division | None:
    number = await sql.value(
        """SELECT division FROM players p CROSS JOIN league_places ON player = p.id
           WHERE guild_id = ? AND user_id = ? AND league = ? AND season = ?""",
        *(league.guild_id, user_id, league.id, season),
    )
    return None if number is None else (await divisions(sql, league, season, number, number))[0]


async def division_count(sql: Sql, league_id: int, season: int) -> int:
    query = "SELECT max(division) FROM league_places WHERE league = ? AND season = ?"
    return int(await sql.value(query, league_id, season)) + 1


async def divisions(
    sql: Sql, league: League, season: int, first: int = 0, last: int = MAX_PLAYERS
) -> list[Division]:
    rows = await sql.all(
        f"""SELECT division, gone, opponents, {players.columns("p")} FROM league_places
            JOIN players p ON p.id = player WHERE league = ? AND season = ?
            AND division BETWEEN ? AND ? ORDER BY division, seed""",
        *(league.id, season, first, last),
    )
    members: defaultdict[int, dict[int, Player]] = defaultdict(dict)
    for row in rows:
        members[row["division"]][row["p_id"]] = players.player_from(row, "p")
    gone = frozenset(row["p_id"] for row in rows if row["gone"])
    had = {row["p_id"]: row["opponents"] for row in rows if row["opponents"]}
    listed: defaultdict[int, list[LeagueFixture]] = defaultdict(list)
    for fixture in await fixtures.of_divisions(sql, league.id, season, first, last):
        listed[fixture.division].append(fixture)
    return [
        Division(
            number, people, gone.intersection(people), listed[number], league.plan.meetings, had
        )
        for number, people in members.items()
    ]


PERSONAL_DATA = store.personal_data(
    "league",
    leagues_entered=f"""SELECT name AS league FROM league_entries
        JOIN leagues l ON l.id = league WHERE player IN {OWN}""",
    league_seasons=f"""SELECT name AS league, p.season, division + 1 AS division,
        iif(gone, 'yes', 'no') AS left_early
        FROM league_places p JOIN leagues l ON l.id = league WHERE player IN {OWN}""",
    league_fixtures=f"""SELECT l.name AS league, f.season, o.name AS opponent, state, match,
        CASE json_extract(result, '$[0]') = o.id WHEN 1 THEN 'lost' WHEN 0 THEN 'won' END
            AS result,
        strftime('%Y-%m-%dT%H:%M:%SZ', due_at + downtime, 'unixepoch') AS due
        FROM league_fixtures f JOIN leagues l ON l.id = league JOIN uptime
        JOIN players o ON o.id = iif(first IN {OWN}, second, first)
        WHERE first IN {OWN} OR second IN {OWN}""",
)
