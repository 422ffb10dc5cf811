"""A server's results and standings as CSV."""

import csv
import io
from collections.abc import AsyncIterator, Callable, Iterable

from bot.core.storage.database import Sql
from bot.standings.standings import IDLE_AFTER
from bot.standings.store import imports, results, standings
from bot.standings.store.guests import NAMESAKE
from bot.standings.store.standings import By, Ranking, Standing
from bot.standings.values import ALL_TIME
from engine.language import undirected
from engine.variants import VARIANTS

BATCH = 1000
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_STANDING_COLUMNS: dict[str, Callable[[Standing], object]] = {
    "place": lambda row: row.place or None,
    "name": lambda row: row.player.name,
    "username": lambda row: row.player.username,
    "rating": lambda row: round(row.tally.rating, 2),
    "wins": lambda row: row.tally.wins,
    "losses": lambda row: row.tally.losses,
    "points": lambda row: row.tally.points,
    "gammons": lambda row: row.tally.gammons,
    "best_streak": lambda row: row.tally.best_streak,
    "pr": lambda row: row.tally.pr and round(row.tally.pr, 2),
    "experience": lambda row: row.tally.experience,
}


def _judge(row: Standing) -> str | None:
    return str(row.tally.judged_by) if row.tally.decisions else None


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    value = undirected(value)
    risky = value.lstrip().startswith(_FORMULA_STARTS) or value[:1] in "\t\r\n"
    return f"'{value}" if risky and value else value


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    # Every text is quoted, so a semicolon in a name cannot start a cell where that is the divider.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def _told_apart(row: Standing, members: set[str]) -> Standing:
    if row.player.user_id or row.player.username not in members:
        return row
    return row._replace(player=row.player._replace(username=row.player.username + NAMESAKE))


async def _standings(
    sql: Sql, guild_id: int, variant: str, since: float
) -> AsyncIterator[list[Standing]]:
    """The leaderboard with its own places, and then the idle players, who have none."""
    members = {p.username for p in await imports.named_players(sql, guild_id) if p.user_id}
    for idle in (False, True):
        ranking, offset = Ranking(guild_id, ALL_TIME, 0 if idle else since, By.RATING, variant), 0
        while page := await standings.page(sql, ranking, offset, BATCH):
            offset += BATCH
            if idle:
                page = [row._replace(place=0) for row in page if row.tally.last_played < since]
            yield [_told_apart(row, members) for row in page]


async def export_csv(sql: Sql, guild_id: int, now: float) -> list[tuple[str, bytes]]:
    """The byte order mark is what makes Excel read them as UTF-8."""
    mark = "\ufeff".encode()
    parts, last_id = [mark, _csv([results.EXPORT_COLUMNS])], 0
    while rows := await results.for_export(sql, guild_id, last_id, BATCH):
        parts.append(_csv(row[1:] for row in rows))
        last_id = rows[-1][0]
    table = [mark, _csv([[*_STANDING_COLUMNS, "variant", "pr_judged_by"]])]
    readers = _STANDING_COLUMNS.values()
    for variant in VARIANTS:
        async for page in _standings(sql, guild_id, variant, now - IDLE_AFTER):
            table.append(
                _csv([*(read(row) for read in readers), variant, _judge(row)] for row in page)
            )
    files = [("results.csv", b"".join(parts)), ("standings.csv", b"".join(table))]
    if starts := [row[:5] for row in await imports.starts(sql, guild_id)]:
        headings = "name", "username", "rating", "experience", "variant"
        files.append(("starting-ratings.csv", mark + _csv([headings, *starts])))
    return files
