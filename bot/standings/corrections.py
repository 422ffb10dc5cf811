"""A manager's changes to the results that stand."""

from collections.abc import Awaitable, Callable

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.matches.store import matches
from bot.matches.turns import NoSuchMatch
from bot.matches.values import StoredMatch
from bot.standings.recount import Recount
from bot.standings.results_channel import announce_result
from bot.standings.store import results
from engine.language import tr
from engine.refusals import Refusal


class Corrections:
    def __init__(self, db: Database, play_time: PlayTime, recount: Recount) -> None:
        self.void_checks: list[Callable[[Transaction, StoredMatch, Person], Awaitable[None]]] = []
        """Each refuses a manager whose own place in an event the void could change."""
        self.on_void: list[Callable[[Transaction, StoredMatch], Awaitable[None]]] = []
        """Each takes back what a match had earned, in the transaction that voids it."""
        self._db, self._play_time, self._recount = db, play_time, recount

    async def voidable(self, match_id: int, manager: Person) -> StoredMatch:
        stored = await matches.get(self._db.reader, match_id)
        if stored is None or stored.between_servers or not stored.visible_to(manager):
            raise NoSuchMatch
        outcome = stored.match.outcome
        if stored.voided:
            raise Refusal(tr("Match #{number} is void already.", number=stored.id))
        if outcome is None or outcome.winner is None or stored.terms.level or stored.chouette:
            raise Refusal(
                tr(
                    "Match #{number} has no result between two people to strike out.",
                    number=stored.id,
                )
            )
        if stored.terms.rules.binding and stored.seat_of(manager.user_id) is not None:
            raise Refusal(
                tr("That is your own match in an event, so another manager has to void it.")
            )
        return stored

    async def void(self, match_id: int, manager: Person) -> StoredMatch:
        async with self._db.transaction() as tx:
            stored = await self.voidable(match_id, manager)
            for check in self.void_checks:
                await check(tx, stored, manager)
            await matches.mark_void(tx, stored.id)
            await results.void(tx, stored.id)
            act = ManagerAct(Did.VOID_MATCH, stored.id)
            await audit_log.note_confirmed(tx, manager, self._play_time.wall(), act, stored.id)
            for take_back in self.on_void:
                await take_back(tx, stored)
            await announce_result(tx, stored)
            await self._recount.call_for(tx, stored.guild_id)
        await self._recount.run(stored.guild_id)
        return stored._replace(voided=True)
