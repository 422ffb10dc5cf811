"""The stored standings, and the rankings read from them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.core.storage.database import Row, Sql, Transaction
from bot.members.store import players
from bot.members.values import Player
from bot.standings.values import ALL_TIME, Tallies, Tally, in_variant, month_and_week
from engine.variants import STANDARD

MAX_LEADERS = 64

_COLUMNS = ", ".join(Tally._fields)
_FIGURES = f"{_COLUMNS}, score_rating, score_rate, score_pr"
_NEW_FIGURES = ", ".join(f"excluded.{name}" for name in _FIGURES.split(", "))
Key = tuple[int, str]


class By(StrEnum):
    RATING = "rating"
    WINS = "wins"
    WIN_RATE = "win-rate"
    POINTS = "points"
    STREAK = "streak"
    PR = "pr"


_SCORES = {
    By.RATING: "score_rating",
    By.WINS: "wins",
    By.WIN_RATE: "score_rate",
    By.POINTS: "points",
    By.STREAK: "best_streak",
    By.PR: "score_pr",
}


class Ranking(NamedTuple):
    guild_id: int
    period: str
    active_since: float
    by: By
    variant: str = STANDARD

    @property
    def arguments(self) -> tuple[int, str, float]:
        """What its pieces of SQL take as ?1 to ?3."""
        return self.guild_id, in_variant(self.period, self.variant), self.active_since

    @property
    def score(self) -> str:
        return _SCORES[self.by]

    @property
    def ranked(self) -> str:
        """The rows that have a place."""
        return f"""FROM standings WHERE guild_id = ?1 AND period = ?2 AND listed = 1
                   AND last_played >= ?3 AND {self.score} IS NOT NULL"""

    def players_scoring(self, test: str) -> str:
        """How many ranked players' scores pass a test: those counted, less the idle ones."""
        return f"""(SELECT coalesce(sum(players), 0) FROM score_counts WHERE guild_id = ?1
                    AND period = ?2 AND ranking = '{self.score}' AND score {test})
                 - (SELECT count(*) FROM standings INDEXED BY by_last_played WHERE guild_id = ?1
                    AND period = ?2 AND listed = 1 AND last_played < ?3 AND {self.score} {test})"""


class Standing(NamedTuple):
    place: int
    player: Player
    tally: Tally
    results_ever: int


def _tally(row: Row) -> Tally:
    return Tally(*(row[name] for name in Tally._fields))


async def of_players(sql: Sql, player_ids: Sequence[int], periods: Sequence[str]) -> Tallies:
    marks = [", ".join("?" * len(values)) for values in (player_ids, periods)]
    query = f"""SELECT player, period, {_COLUMNS} FROM standings
                WHERE player IN ({marks[0]}) AND period IN ({marks[1]})"""
    rows = await sql.all(query, *player_ids, *periods)
    return {(row[0], row[1]): Tally(*row[2:]) for row in rows}


async def ratings_of(
    sql: Sql, player_ids: Sequence[int], variant: str = STANDARD
) -> dict[int, float]:
    """What events seed by. Someone with no result in the variant has a newcomer's rating."""
    period = in_variant(ALL_TIME, variant)
    tallies = await of_players(sql, player_ids, [period])
    return {player: tallies.get((player, period), Tally()).rating for player in player_ids}


async def keys_of(sql: Sql, guild_id: int, period: str) -> list[Key]:
    query = "SELECT player FROM standings WHERE guild_id = ? AND period = ?"
    return [(row[0], period) for row in await sql.all(query, guild_id, period)]


async def put(tx: Transaction, guild_id: int, tallies: Sequence[tuple[Key, Tally]]) -> None:
    await tx.many(
        f"""INSERT INTO standings (player, period, guild_id, {_FIGURES}, listed)
            SELECT ?1, {", ".join("?" * (len(Tally._fields) + 5))},
                user_id IS NOT NULL OR username != ''
            FROM players WHERE id = ?1
            ON CONFLICT DO UPDATE SET ({_FIGURES}) = ({_NEW_FIGURES})""",
        [(*key, guild_id, *tally, *tally.scores()) for key, tally in tallies],
    )


async def remove(tx: Transaction, keys: Sequence[Key]) -> None:
    await tx.many("DELETE FROM standings WHERE player = ? AND period = ?", keys)


async def drop_past(tx: Transaction, guild_id: int, now: float) -> None:
    """Only the present month and week can be asked for. A variant's suffix sorts after them."""
    await tx.many(
        "DELETE FROM standings WHERE guild_id = ? AND period > ? AND period < ?",
        [(guild_id, period[0], period) for period in month_and_week(now)],
    )


async def count(sql: Sql, ranking: Ranking) -> int:
    return int(
        await sql.value(f"SELECT {ranking.players_scoring('IS NOT NULL')}", *ranking.arguments)
    )


async def _standings(
    sql: Sql, ranking: Ranking, which: str, *values: int, offset: int = 0
) -> list[Standing]:
    """`which` narrows the ranked rows to a run of them. Equal scores share a place."""
    score, ever = ranking.score, in_variant(ALL_TIME, ranking.variant)
    rows = await sql.all(
        f"""SELECT s.*, {players.columns("p")}, ever.wins + ever.losses AS results_ever
            FROM (SELECT player {ranking.ranked} {which}) chosen
            JOIN standings s ON s.player = chosen.player AND s.period = ?2
            JOIN players p ON p.id = s.player
            LEFT JOIN standings ever ON ever.player = s.player AND ever.period = ?{4 + len(values)}
            ORDER BY s.{score} DESC, s.last_played, s.player""",
        *ranking.arguments,
        *values,
        ever,
    )
    found: list[Standing] = []
    for at, row in enumerate(rows):
        if at == 0:
            query = f"SELECT 1 + {ranking.players_scoring('> ?4')}"
            place = await sql.value(query, *ranking.arguments, row[score])
        elif row[score] != rows[at - 1][score]:
            place = offset + at + 1
        found.append(
            Standing(place, players.player_from(row, "p"), _tally(row), row["results_ever"] or 0)
        )
    return found


async def page(sql: Sql, ranking: Ranking, offset: int, limit: int) -> list[Standing]:
    """Rows before the page are stepped over in an index, so it is reached from the nearer end."""
    order, skipped = f"{ranking.score} DESC, last_played, player", offset
    if offset and (after := await count(sql, ranking) - offset - limit) < offset:
        order = f"{ranking.score}, last_played DESC, player DESC"
        limit, skipped = max(0, limit + min(0, after)), max(0, after)
    which = f"ORDER BY {order} LIMIT ?4 OFFSET ?5"
    return await _standings(sql, ranking, which, limit, skipped, offset=offset)


async def of_player(sql: Sql, ranking: Ranking, player: int) -> Standing | None:
    return next(iter(await _standings(sql, ranking, "AND player = ?4", player)), None)


async def leaders(sql: Sql, ranking: Ranking) -> list[Standing]:
    """The best placed of those who have won anything."""
    offset = 0
    while rows := await page(sql, ranking, offset, MAX_LEADERS):
        if first := next((at for at, row in enumerate(rows, 1) if row.tally.wins), None):
            rows = await page(sql, ranking, offset + first - 1, MAX_LEADERS)
            return [row for row in rows if row.place == rows[0].place and row.tally.wins]
        offset += MAX_LEADERS
    return []
