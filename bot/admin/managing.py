"""Bars from rated play, and the log. Each act is recorded in the transaction that does it."""

from collections.abc import Awaitable, Callable

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log, bars, open_servers
from bot.admin.store.audit_log import AuditEntry
from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.members.store import players
from engine.language import tr
from engine.refusals import Refusal

LOG_PAGE = 5


class Managing:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self.before_bar: list[Callable[[Transaction, Person, Person], Awaitable[None]]] = []
        """Each is given the member and the manager, and may refuse."""
        self._db, self._play_time = db, play_time

    async def set_barred(self, member: Person, barred: bool, manager: Person, reason: str) -> None:
        async with self._db.transaction() as tx:
            if await bars.is_barred(tx, member.guild_id, member.user_id) == barred:
                raise Refusal(
                    tr("They are already barred.") if barred else tr("They are not barred.")
                )
            for check in self.before_bar if barred else ():
                await check(tx, member, manager)
            await bars.set_barred(tx, member, barred)
            player = await players.enrol(tx, member)
            act = ManagerAct(Did.BAR if barred else Did.UNBAR)
            await audit_log.note(tx, manager, self._play_time.wall(), act, player.id, reason)

    async def is_open(self, guild_id: int) -> bool:
        return await open_servers.is_open(self._db.reader, guild_id)

    async def set_open(self, manager: Person, opened: bool) -> None:
        """Open the manager's server to players from other servers, or close it."""
        async with self._db.transaction() as tx:
            if await open_servers.is_open(tx, manager.guild_id) != opened:
                await open_servers.set_open(tx, manager.guild_id, opened)
                act = ManagerAct(Did.OPEN_SERVER if opened else Did.CLOSE_SERVER)
                await audit_log.note(tx, manager, self._play_time.wall(), act)

    async def draft_reason(self, manager: Person, match_id: int, reason: str) -> None:
        async with self._db.transaction() as tx:
            await audit_log.draft_reason(tx, manager, match_id, reason)

    async def log(self, guild_id: int, number: int) -> Page[AuditEntry]:
        sql = self._db.reader
        number, count = clamp_page(number, await audit_log.count(sql, guild_id), LOG_PAGE)
        return Page(
            await audit_log.latest(sql, guild_id, number * LOG_PAGE, LOG_PAGE), number, count
        )
