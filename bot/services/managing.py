"""What a server's managers can do. Each act is recorded in the transaction that does it."""

import csv
import io
from collections.abc import Callable, Iterable

from bot.services.common import Page, clamp_page
from bot.services.intents import Act
from bot.services.play_time import PlayTime
from bot.services.recount import Recount
from bot.services.turns import Turns
from bot.store import audit_log, players, results, standings
from bot.store.audit_log import AuditEntry
from bot.store.database import Database, Transaction
from bot.store.standings import By, Ranking, Standing
from bot.store.tally import ALL_TIME
from bot.store.values import Person, StoredMatch
from engine.actions import Kind
from engine.refusals import Refusal

LOG_PAGE = 5
BATCH = 1000
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_STANDING_COLUMNS: dict[str, Callable[[Standing], object]] = {
    "place": lambda row: row.place,
    "name": lambda row: row.player.name,
    "username": lambda row: row.player.username,
    "rating": lambda row: round(row.tally.rating, 2),
    "wins": lambda row: row.tally.wins,
    "losses": lambda row: row.tally.losses,
    "points": lambda row: row.tally.points,
    "gammons": lambda row: row.tally.gammons,
    "best_streak": lambda row: row.tally.best_streak,
    "pr": lambda row: row.tally.pr and round(row.tally.pr, 2),
}


def _cell(value: object) -> object:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    risky = isinstance(value, str) and (
        value.lstrip().startswith(_FORMULA_STARTS) or value[:1] in "\t\r\n"
    )
    return f"'{value}" if risky and value else value


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    # Every text is quoted, so a semicolon in a name cannot start a cell where that is the divider.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


class Managing:
    def __init__(self, db: Database, play_time: PlayTime, turns: Turns, recount: Recount) -> None:
        self._db, self._play_time, self._turns, self._recount = db, play_time, turns, recount

    async def end(self, stored: StoredMatch, manager: Person, reason: str) -> StoredMatch:
        if stored.terms.rules.binding and not stored.match.outcome:
            raise Refusal("That is a tournament match. Decide it with `/tournament rule`.")

        async def note(tx: Transaction) -> None:
            act = f"ended match #{stored.id}"
            await audit_log.note(tx, manager, self._play_time.wall(), act, reason=reason)

        return await self._turns.submit(stored.id, None, None, Act(Kind.ABANDON), also=note)

    async def void(self, stored: StoredMatch, manager: Person, reason: str) -> None:
        async with self._db.transaction() as tx:
            result = await results.of_match(tx, stored.id)
            if result is None:
                raise Refusal(f"Match #{stored.id} has no rated result that stands.")
            await results.void(tx, result)
            await audit_log.note(
                tx, manager, self._play_time.wall(), f"voided match #{stored.id}", reason=reason
            )
            await self._recount.call_for(tx, stored.guild_id)
        await self._recount.run(stored.guild_id)

    async def set_barred(self, member: Person, barred: bool, manager: Person, reason: str) -> None:
        async with self._db.transaction() as tx:
            if await audit_log.is_barred(tx, member.guild_id, member.user_id) == barred:
                raise Refusal(f"They are {'already' if barred else 'not'} barred.")
            await audit_log.set_barred(tx, member, barred)
            player = await players.enrol(tx, member)
            act = "barred" if barred else "lifted the bar on"
            await audit_log.note(tx, manager, self._play_time.wall(), act, player.id, reason)

    async def log(self, guild_id: int, number: int) -> Page[AuditEntry]:
        sql = self._db.reader
        number, count = clamp_page(number, await audit_log.count(sql, guild_id), LOG_PAGE)
        return Page(
            await audit_log.latest(sql, guild_id, number * LOG_PAGE, LOG_PAGE), number, count
        )

    async def export(self, guild_id: int) -> list[tuple[str, bytes]]:
        """Two CSV files. The byte order mark is what makes Excel read them as UTF-8."""
        sql, mark = self._db.reader, "\ufeff".encode()
        parts, last_id = [mark, _csv([results.EXPORT_COLUMNS])], 0
        while rows := await results.for_export(sql, guild_id, last_id, BATCH):
            parts.append(_csv(row[1:] for row in rows))
            last_id = rows[-1][0]
        table, offset = [mark, _csv([_STANDING_COLUMNS])], 0
        while page := await standings.page(
            sql, Ranking(guild_id, ALL_TIME, 0, By.RATING), offset, BATCH
        ):
            offset += BATCH
            table.append(_csv([read(row) for read in _STANDING_COLUMNS.values()] for row in page))
        return [("results.csv", b"".join(parts)), ("standings.csv", b"".join(table))]
