"""A league's fixtures: their dates, offers to play them, their matches and their results."""

from collections.abc import Iterable, Sequence

from bot.competitions.leagues.values import FixtureState, League, LeagueFixture
from bot.core.storage.database import Row, Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from engine.club.league import FixtureResult

_UNREPORTED = """NOT EXISTS (SELECT 1 FROM reports WHERE reporter IN (first, second)
                 AND json_extract(details, '$.fixture') = 'league-' || league_fixtures.id)"""
"""A fixture's date waits for its report."""


async def _where(sql: Sql, condition: str, *values: object) -> list[LeagueFixture]:
    rows = await sql.all(f"SELECT * FROM league_fixtures WHERE {condition}", *values)
    return sorted(map(_fixture, rows), key=lambda fixture: fixture.id)


def _fixture(row: Row) -> LeagueFixture:
    result = row["result"] and from_json(row["result"], FixtureResult)
    return LeagueFixture(
        *(row["id"], row["league"], row["season"], row["division"], (row["first"], row["second"])),
        *(row["due_at"], FixtureState(row["state"]), result),
        *(row["match"], row["revision"], row["secret"], row["offered_by"], row["offered_at"]),
    )


async def add(
    tx: Transaction, league: League, listed: Iterable[tuple[int, int, int, float, float]]
) -> None:
    """Each is a division, two players, the date and the time for the reminder."""
    await tx.many(
        """INSERT INTO league_fixtures (league, season, division, first, second, due_at, remind_at)
           VALUES (?, ?, ?, ?, ?, ?, ?)""",
        [(league.id, league.season, *each) for each in listed],
    )


async def get(sql: Sql, fixture_id: int) -> LeagueFixture | None:
    return next(iter(await _where(sql, "id = ?", fixture_id)), None)


async def of_match(sql: Sql, match_id: int) -> LeagueFixture | None:
    return next(iter(await _where(sql, "match = ?", match_id)), None)


async def of_divisions(
    sql: Sql, league_id: int, season: int, first: int, last: int
) -> list[LeagueFixture]:
    condition = "league = ? AND season = ? AND division BETWEEN ? AND ?"
    return await _where(sql, condition, league_id, season, first, last)


async def undecided_between(sql: Sql, first: int, second: int) -> list[LeagueFixture]:
    condition = "first IN (?1, ?2) AND second IN (?1, ?2) AND state IN ('open', 'playing')"
    return await _where(sql, condition, first, second)


async def pressing(
    sql: Sql, league: League, now: float, stalled: Sequence[int], most: int
) -> list[LeagueFixture]:
    """In play and overdue or stalled; then lapsed despite an offer; then open after a reminder."""
    rows = await sql.all(
        f"""SELECT * FROM league_fixtures WHERE league = ?1 AND season = ?2 AND CASE state
                WHEN 'playing' THEN due_at <= ?3 OR match IN (SELECT value FROM json_each(?4))
                WHEN 'unplayed' THEN offered_by NOTNULL AND NOT EXISTS (
                    SELECT 1 FROM league_places WHERE league = ?1 AND season = ?2 AND gone
                    AND player IN (first, second))
                WHEN 'open' THEN remind_at IS NULL AND {_UNREPORTED} END
            ORDER BY state = 'open', state = 'unplayed', due_at, id LIMIT ?5""",
        *(league.id, league.season, now, to_json(stalled), most),
    )
    return list(map(_fixture, rows))


async def any_undecided(sql: Sql, league_id: int) -> bool:
    query = "SELECT 1 FROM league_fixtures WHERE league = ? AND state IN ('open', 'playing')"
    return await sql.one(f"{query} LIMIT 1", league_id) is not None


async def set_state(
    tx: Transaction,
    fixture_id: int,
    state: FixtureState,
    result: FixtureResult | None = None,
    match_id: int | None = None,
) -> None:
    """This also ends any offer to play it."""
    await tx.run(
        """UPDATE league_fixtures SET state = ?, result = ?, match = ?, secret = NULL,
           offered_by = NULL, revision = revision + 1 WHERE id = ?""",
        *(state, result and to_json(result), match_id, fixture_id),
    )


async def set_offer(
    tx: Transaction, fixture_id: int, secret: bytes | None, player: int | None, at: float
) -> None:
    query = "UPDATE league_fixtures SET secret = ?, offered_by = ?, offered_at = ? WHERE id = ?"
    await tx.run(query, secret, player, at, fixture_id)


async def set_date(tx: Transaction, fixture_id: int, due_at: float, remind_at: float) -> None:
    query = "UPDATE league_fixtures SET due_at = ?, remind_at = ? WHERE id = ?"
    await tx.run(query, due_at, remind_at, fixture_id)


async def postpone(tx: Transaction, league: League, seconds: float) -> None:
    query = """UPDATE league_fixtures SET due_at = due_at + ?1, remind_at = remind_at + ?1
               WHERE league = ?2 AND season = ?3"""
    await tx.run(query, seconds, league.id, league.season)


async def close(tx: Transaction, league_id: int, due_by: float | None = None) -> None:
    """Count as unplayed the open fixtures that are due by then, or else all that are undecided."""
    await tx.run(
        f"""UPDATE league_fixtures SET state = 'unplayed', secret = NULL, revision = revision + 1
           WHERE league = ?1 AND state IN ('open', 'playing')
           AND (?2 IS NULL OR state = 'open' AND due_at <= ?2 AND {_UNREPORTED})""",
        *(league_id, due_by),
    )


async def take_reminders(tx: Transaction, league_id: int, now: float) -> list[LeagueFixture]:
    """The open fixtures whose reminder is due. None is given twice."""
    rows = await tx.all(
        """UPDATE league_fixtures SET remind_at = NULL
           WHERE league = ? AND state = 'open' AND remind_at <= ? RETURNING *""",
        *(league_id, now),
    )
    return list(map(_fixture, rows))


async def next_due(sql: Sql, league_id: int) -> float | None:
    due_at: float | None = await sql.value(
        f"""SELECT min(coalesce(remind_at, due_at)) FROM league_fixtures
            WHERE league = ? AND state = 'open' AND {_UNREPORTED}""",
        league_id,
    )
    return due_at
