"""Leagues, who has entered them, and who is in which division."""

from collections import defaultdict
from collections.abc import Sequence

from bot.competitions.leagues.store import fixtures
from bot.competitions.leagues.values import Division, League, LeagueFixture, Plan, Stage
from bot.competitions.values import Summary
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump, dump_terms, load, load_terms
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.members.store import players
from bot.members.store.privacy import OWN
from bot.members.values import Player
from engine.club.league import MAX_PLAYERS
from engine.play.terms import Terms


async def add(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    organiser: int,
    name: str,
    terms: Terms,
    plan: Plan,
) -> int:
    league_id: int = await tx.value(
        """INSERT INTO leagues (guild_id, channel_id, organiser, name, terms, plan, stage)
           VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(guild_id, channel_id, organiser, name),
        *(dump_terms(terms), dump(plan._asdict()), Stage.WAITING),
    )
    return league_id


async def get(sql: Sql, league_id: int) -> League | None:
    row = await sql.one(
        f"""SELECT l.*, {players.columns("p")} FROM leagues l
            JOIN players p ON p.id = organiser WHERE l.id = ?""",
        league_id,
    )
    if row is None:
        return None
    return League(
        *(row["id"], row["guild_id"], row["channel_id"], players.player_from(row, "p")),
        *(row["name"], load_terms(row["terms"]), Plan(**load(row["plan"]))),
        *(Stage(row["stage"]), row["season"], row["ends_at"]),
    )


async def save(tx: Transaction, league: League) -> None:
    await tx.run(
        """UPDATE leagues SET channel_id = ?, organiser = ?, plan = ?, stage = ?, season = ?,
           ends_at = ? WHERE id = ?""",
        *(league.channel_id, league.organiser.id, dump(league.plan._asdict())),
        *(league.stage, league.season, league.ends_at, league.id),
    )


async def of_server(sql: Sql, person: Person) -> list[Summary]:
    """Those that are not cancelled first, and then the latest."""
    rows = await sql.all(
        f"""SELECT id, name, stage IN ('waiting', 'running') AS live,
            organiser IN {OWN} OR EXISTS (
                SELECT 1 FROM league_entries WHERE league = l.id AND player IN {OWN})
            FROM leagues l WHERE guild_id = ?2 ORDER BY live DESC, id DESC LIMIT ?3""",
        *(person.user_id, person.guild_id, MAX_CHOICES),
    )
    return [Summary(*row) for row in rows]


async def enter(tx: Transaction, league_id: int, player: int) -> None:
    await tx.run("INSERT INTO league_entries VALUES (?, ?)", league_id, player)


async def has_entered(sql: Sql, league_id: int, player: int) -> bool:
    query = "SELECT 1 FROM league_entries WHERE league = ? AND player = ?"
    return await sql.one(query, league_id, player) is not None


async def entered(sql: Sql, league_id: int) -> list[Player]:
    """In order of joining."""
    rows = await sql.all(
        f"""SELECT {players.columns("p")} FROM league_entries e JOIN players p ON p.id = player
            WHERE league = ? ORDER BY e.rowid""",
        league_id,
    )
    return [players.player_from(row, "p") for row in rows]


async def entries_of(sql: Sql, user_id: int) -> list[tuple[int, int]]:
    """Each league and player, in every server."""
    query = f"SELECT league, player FROM league_entries WHERE player IN {OWN}"
    return [(league, player) for league, player in await sql.all(query, user_id)]


async def withdraw(tx: Transaction, league: League, player: int) -> None:
    """A season that is over keeps its table."""
    await tx.run("DELETE FROM league_entries WHERE league = ? AND player = ?", league.id, player)
    if league.stage is Stage.RUNNING:
        query = "UPDATE league_places SET gone = 1 WHERE league = ? AND season = ? AND player = ?"
        await tx.run(query, league.id, league.season, player)


async def place(tx: Transaction, league: League, drawn: Sequence[Sequence[int]]) -> None:
    await tx.many(
        "INSERT INTO league_places VALUES (?, ?, ?, ?, ?, 0)",
        [
            (league.id, league.season, division, seed, player)
            for division, members in enumerate(drawn)
            for seed, player in enumerate(members)
        ],
    )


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
        f"""SELECT division, gone, {players.columns("p")} FROM league_places
            JOIN players p ON p.id = player WHERE league = ? AND season = ?
            AND division BETWEEN ? AND ? ORDER BY division, seed""",
        *(league.id, season, first, last),
    )
    members: defaultdict[int, dict[int, Player]] = defaultdict(dict)
    for row in rows:
        members[row["division"]][row["p_id"]] = players.player_from(row, "p")
    gone = frozenset(row["p_id"] for row in rows if row["gone"])
    listed: defaultdict[int, list[LeagueFixture]] = defaultdict(list)
    for fixture in await fixtures.of_divisions(sql, league.id, season, first, last):
        listed[fixture.division].append(fixture)
    return [
        Division(number, people, gone.intersection(people), listed[number], league.plan.meetings)
        for number, people in members.items()
    ]


async def names_by_match(sql: Sql, match_ids: Sequence[int]) -> dict[int, str]:
    rows = await sql.all(
        """SELECT match, name FROM league_fixtures JOIN leagues l ON l.id = league
           WHERE match IN (SELECT value FROM json_each(?))""",
        dump(list(match_ids)),
    )
    return {row["match"]: row["name"] for row in rows}
