"""A manager's changes to the results that stand."""

from collections.abc import Awaitable, Callable

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.core.database import Database, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.store import matches
from bot.matches.values import StoredMatch
from bot.standings.recount import Recount
from bot.standings.store import results
from engine.language import tr
from engine.refusals import Refusal


def check_can_void(stored: StoredMatch, manager: Person) -> None:
    outcome = stored.match.outcome
    if stored.voided:
        raise Refusal(tr("Match #{number} is void already.", number=stored.id))
    if outcome is None or outcome.winner is None or stored.terms.level:
        raise Refusal(
            tr("Match #{number} has no result between two people to strike out.", number=stored.id)
        )
    if stored.terms.rules.binding and stored.seat_of(manager.user_id) is not None:
        raise Refusal(tr("That is your own match in an event, so another manager has to void it."))


class Corrections:
    def __init__(self, db: Database, play_time: PlayTime, recount: Recount) -> None:
        self.void_checks: list[Callable[[Transaction, StoredMatch, Person], Awaitable[None]]] = []
        """Each refuses a manager whose own place in an event the void could change."""
        self.on_void: list[Callable[[Transaction, StoredMatch], Awaitable[None]]] = []
        """Each takes back what a match had earned, in the transaction that voids it."""
        self._db, self._play_time, self._recount = db, play_time, recount

    async def void(self, stored: StoredMatch, manager: Person) -> None:
        check_can_void(stored, manager)
        async with self._db.transaction() as tx:
            for check in self.void_checks:
                await check(tx, stored, manager)
            if not await matches.mark_void(tx, stored.id):
                raise Refusal(tr("Match #{number} is void already.", number=stored.id))
            await results.void(tx, stored.id)
            act = ManagerAct(Did.VOID_MATCH, stored.id)
            await audit_log.note_confirmed(tx, manager, self._play_time.wall(), act, stored.id)
            for take_back in self.on_void:
                await take_back(tx, stored)
            await self._recount.call_for(tx, stored.guild_id)
        await self._recount.run(stored.guild_id)
