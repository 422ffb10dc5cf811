"""Moves the champion's role to whoever holds a server's latest title."""

from typing import Protocol

from bot.admin.values import CHAMPION_TIMER
from bot.core import timers
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.members.store import players
from bot.standings.store import role_holders


class Roles(Protocol):
    async def set_role(self, guild_id: int, role_id: int, user_id: int, *, held: bool) -> bool:
        """Whether the member now is as asked. It raises if a later try may work."""


class ChampionRole:
    def __init__(self, db: Database, scheduler: Scheduler, roles: Roles) -> None:
        self._db, self._roles = db, roles
        scheduler.handle(CHAMPION_TIMER, self._move)

    async def _move(self, guild_id: int) -> None:
        """A holder is stored before Discord is asked, so that no crash strands the role."""
        db, set_role = self._db, self._roles.set_role
        async with db.transaction() as tx:
            wanted = await role_holders.wanted(tx, guild_id)
            stored = await role_holders.stored(tx, guild_id)
            for holder in wanted - set(stored):
                await role_holders.put(tx, guild_id, holder, given=False)
        for holder in set(stored) - wanted:
            taken = await set_role(guild_id, *holder, held=False)
            async with db.transaction() as tx:
                # The id of someone who has deleted their data is not kept for another try.
                if taken or not await players.find(tx, guild_id, holder.user_id):
                    await role_holders.remove(tx, guild_id, holder)
        for holder in wanted:
            if not stored.get(holder) and await set_role(guild_id, *holder, held=True):
                async with db.transaction() as tx:
                    await role_holders.put(tx, guild_id, holder, given=True)
        async with db.transaction() as tx:
            if wanted == await role_holders.wanted(tx, guild_id):
                await timers.clear(tx, CHAMPION_TIMER, guild_id)

    async def give_up(self, tx: Transaction, user_id: int) -> None:
        for guild_id in await role_holders.servers_of(tx, user_id):
            await timers.put(tx, CHAMPION_TIMER, guild_id, 0)
