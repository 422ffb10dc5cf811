"""A manager's changes to the results that stand."""

from collections.abc import Awaitable, Callable

from bot.admin.store import audit_log
from bot.core.database import Database, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.store import matches
from bot.matches.values import StoredMatch
from bot.standings.recount import Recount
from bot.standings.store import results
from engine.refusals import Refusal


class Corrections:
    def __init__(self, db: Database, play_time: PlayTime, recount: Recount) -> None:
        self.on_void: list[Callable[[Transaction, StoredMatch], Awaitable[None]]] = []
        """Each takes back what a match had earned, in the transaction that voids it."""
        self._db, self._play_time, self._recount = db, play_time, recount

    async def void(self, stored: StoredMatch, manager: Person, reason: str) -> None:
        async with self._db.transaction() as tx:
            result = await results.of_match(tx, stored.id)
            if result is None:
                raise Refusal(f"Match #{stored.id} has no rated result that stands.")
            await results.void(tx, stored.id)
            await matches.mark_void(tx, stored.id)
            await audit_log.note(
                tx, manager, self._play_time.wall(), f"voided match #{stored.id}", reason=reason
            )
            for take_back in self.on_void:
                await take_back(tx, stored)
            await self._recount.call_for(tx, stored.guild_id)
        await self._recount.run(stored.guild_id)
