"""Rated results, in the order in which they moved the ratings."""

from collections.abc import Sequence

from bot.coach import JudgedBy
from bot.core.storage.database import Row, Sql, Transaction
from bot.matches.values import StoredMatch
from bot.standings.store import seasons, standings
from bot.standings.store.guests import exported_username
from bot.standings.values import Result, count, periods_of
from engine.club.rating import is_unplayed, size_of, unplayed_weight
from engine.play.clock import DAY
from engine.play.game import SINGLE, Ending

REPEATS_WITHIN = 30 * DAY

_COLUMNS = ", ".join(Result._fields)
# The results of server ?1 that come after result ?2, which is 0 for all of them.
_AFTER = """r.guild_id = ?1 AND (r.rated_at, r.id) >
            (iif(?2, (SELECT rated_at FROM results WHERE id = ?2), -1), ?2)"""
SOURCE = """CASE WHEN i.match THEN 'imported'
            WHEN json_extract(m.state, '$.outcome[1]') = 'reported' THEN 'reported'
            ELSE 'played' END"""
"""Of a result joined to `matches m` and `imported_matches i`."""
_PLAYED_OUT = (Ending.BORNE_OFF, Ending.RESIGNED, Ending.MOTHER_PINNED)


def _gammons(stored: StoredMatch, seat: int) -> int:
    wins = stored.match.wins
    return sum(w.winner == seat and w.value > SINGLE and w.ending in _PLAYED_OUT for w in wins)


async def _unplayed_lead(sql: Sql, result: Result) -> float:
    rows = await sql.all(
        """SELECT iif(winner = ?1, rating_weight, -rating_weight), length, points FROM results
           WHERE winner IN (?1, ?2) AND loser IN (?1, ?2) AND variant = ?3 AND finished_at > ?4
           AND unplayed AND NOT voided""",
        *(result.winner, result.loser, result.variant, result.finished_at - REPEATS_WITHIN),
    )
    return float(sum(weight * size_of(length, points) for weight, length, points in rows))


async def record(tx: Transaction, stored: StoredMatch) -> None:
    """Count a finished match, if it is rated."""
    outcome = stored.match.outcome
    if not (outcome and outcome.winner is not None and outcome.played and stored.terms.rated):
        return
    seat = outcome.winner
    season = await seasons.current(tx, stored.guild_id)
    result = Result(
        id=0,
        match=stored.id,
        winner=stored.players[seat].id,
        loser=stored.players[1 - seat].id,
        length=stored.terms.rules.length,
        points=stored.match.shown_score[seat],
        finished_at=stored.updated_at,
        season=season.id if season else None,
        loser_points=stored.match.shown_score[1 - seat],
        winner_gammons=_gammons(stored, seat),
        loser_gammons=_gammons(stored, 1 - seat),
        variant=stored.terms.rules.variant,
    )
    if is_unplayed(result.length, 0 if stored.match.is_reported else stored.rolls):
        size, lead = size_of(result.length, result.points), await _unplayed_lead(tx, result)
        result = result._replace(unplayed=True, rating_weight=unplayed_weight(size, lead))
    periods = periods_of(result)
    tallies = await standings.of_players(tx, (result.winner, result.loser), periods)
    result = count(tallies, result, periods)
    await standings.put(tx, stored.guild_id, list(tallies.items()))
    await standings.drop_past(tx, stored.guild_id, result.finished_at)
    await add(tx, stored.guild_id, [result])


async def add(
    tx: Transaction, guild_id: int, results: Sequence[Result], *, past_by: float | None = None
) -> None:
    """They come last. With `past_by` they go by date, at the latest then, and need a recount."""
    marks = ", ".join("?" * (len(Result._fields) - 1))
    latest = "coalesce((SELECT max(rated_at) FROM results WHERE guild_id = ?1), ?2)"
    await tx.many(
        f"""INSERT INTO results (guild_id, rated_at, {_COLUMNS})
            VALUES (?1, {"?2" if past_by else f"max(?2, {latest})"}, NULL, {marks})""",
        [(guild_id, min(r.finished_at, past_by or r.finished_at), *r[1:]) for r in results],
    )


async def of_match(sql: Sql, match_id: int) -> Result | None:
    row = await sql.one(f"SELECT {_COLUMNS} FROM results WHERE match = ? AND NOT voided", match_id)
    return Result(*row) if row else None


async def void(tx: Transaction, match_id: int) -> None:
    await tx.run("UPDATE results SET voided = 1 WHERE match = ?", match_id)
    await seasons.note_change(tx, "match = ?1", match_id)


async def set_skill(tx: Transaction, result: Result) -> None:
    """Store the PRs that `result` now holds, and add them to its periods' standings."""
    guild_id = await tx.value(
        """UPDATE results SET winner_pr = ?, winner_decisions = ?, loser_pr = ?,
           loser_decisions = ?, judged_by = ? WHERE id = ? RETURNING guild_id""",
        *(result.winner_pr, result.winner_decisions, result.loser_pr, result.loser_decisions),
        result.judged_by,
        result.id,
    )
    ended = await seasons.ended_periods(tx, guild_id, result.variant)
    periods = [period for period in periods_of(result) if period not in ended]
    tallies = await standings.of_players(tx, (result.winner, result.loser), periods)
    changed = [(key, tally.with_skill(result, key[0])) for key, tally in tallies.items()]
    await standings.put(tx, guild_id, changed)


async def change_judge(tx: Transaction, judge: JudgedBy) -> list[int]:
    """Note backgammon's judge. If it is a new one, returns the servers that have any PR."""
    query = "UPDATE standings_judge SET judged_by = ?1 WHERE judged_by != ?1 RETURNING 1"
    if not await tx.all(query, judge):
        return []
    query = "SELECT DISTINCT guild_id FROM results WHERE winner_decisions + loser_decisions > 0"
    return [row[0] for row in await tx.all(query)]


async def after(sql: Sql, guild_id: int, last_id: int, limit: int = -1) -> list[Result]:
    """The results that stand, oldest first."""
    query = f"""SELECT {_COLUMNS} FROM results r WHERE {_AFTER} AND NOT voided
                ORDER BY rated_at, id LIMIT ?3"""
    return [Result(*row) for row in await sql.all(query, guild_id, last_id, limit)]


async def set_ratings(tx: Transaction, results: Sequence[Result]) -> None:
    await tx.many(
        """UPDATE results SET winner_before = ?, winner_after = ?, loser_before = ?, loser_after = ?
           WHERE id = ?""",
        [(*result[-4:], result.id) for result in results],
    )


async def of_player(sql: Sql, player: int, variant: str, limit: int) -> list[Result]:
    """The latest that stand, oldest first."""
    query = f"""SELECT {_COLUMNS} FROM results WHERE (winner = ?1 OR loser = ?1) AND NOT voided
                AND variant = ?2 ORDER BY rated_at DESC, id DESC LIMIT ?3"""
    return [Result(*row) for row in reversed(await sql.all(query, player, variant, limit))]


async def wins_over(sql: Sql, winner: int, loser: int, variant: str) -> int:
    query = """SELECT count(*) FROM results
               WHERE winner = ? AND loser = ? AND variant = ? AND NOT voided"""
    return int(await sql.value(query, winner, loser, variant))


EXPORT_COLUMNS = (
    *("match", "finished_utc", "winner", "winner_username", "loser", "loser_username", "length"),
    *("winner_points", "loser_points", "winner_rating", "loser_rating", "season", "voided"),
    *("source", "variant", "rating_weight"),
)


async def for_export(sql: Sql, guild_id: int, last_id: int, limit: int) -> list[Row]:
    """Voided ones too. Each row is the id to go on from, and then EXPORT_COLUMNS."""
    return await sql.all(
        f"""SELECT r.id, r.match, datetime(finished_at, 'unixepoch') AS finished_utc,
                  w.name AS winner, {exported_username("w")} AS winner_username,
                  l.name AS loser, {exported_username("l")} AS loser_username,
                  length, points AS winner_points, loser_points,
                  iif(r.voided, NULL, round(winner_after, 2)) AS winner_rating,
                  iif(r.voided, NULL, round(loser_after, 2)) AS loser_rating,
                  s.name AS season, r.voided,
                  {SOURCE} AS source, r.variant, rating_weight
           FROM results r JOIN players w ON w.id = winner JOIN players l ON l.id = loser
           LEFT JOIN seasons s ON s.id = season
           JOIN matches m ON m.id = r.match LEFT JOIN imported_matches i ON i.match = r.match
           WHERE {_AFTER} ORDER BY r.rated_at, r.id LIMIT ?3""",
        *(guild_id, last_id, limit),
    )
