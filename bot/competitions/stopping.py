"""Ends a match that a ruling or a departure has overtaken, or its vacations.

A match cannot change inside another's transaction, so a timer does it, after a crash too.
"""

from contextlib import suppress
from functools import partial

from bot.core import timers
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Transaction
from bot.matches.intents import Act, Intent, Ruling, WalkOut
from bot.matches.store import matches
from bot.matches.turns import MatchIsOver, NoSuchMatch, Turns
from bot.matches.vacations import switch_vacations_off
from engine.play.actions import Kind

VACATIONS_OFF = "vacations-off"
"""For a match whose clock a vacation is no longer to stop."""
_ABANDON, _WALK_OUT, _AWARD = "abandon", ("walk-out-0", "walk-out-1"), ("award-0", "award-1")
STOP_TIMERS: dict[str, Intent] = {
    _ABANDON: Act(Kind.ABANDON),
    **{kind: WalkOut(seat) for seat, kind in enumerate(_WALK_OUT)},
    **{kind: Ruling(seat) for seat, kind in enumerate(_AWARD)},
}


async def stop_soon(
    tx: Transaction, match_id: int | None, *, winner: int | None = None, conceded: bool = False
) -> None:
    """It is `conceded` by a player who chose to leave. Whatever others decide is unrated."""
    stored = await matches.get(tx, match_id) if match_id else None
    if stored and not stored.match.outcome:
        seat = int(stored.players[1].id == winner)
        won = _WALK_OUT[1 - seat] if conceded else _AWARD[seat]
        await timers.put(tx, _ABANDON if winner is None else won, stored.id, 0)


class Stopping:
    def __init__(self, scheduler: Scheduler, turns: Turns) -> None:
        self._scheduler, self._turns = scheduler, turns
        for kind in STOP_TIMERS:
            scheduler.handle(kind, partial(self._stop, kind))
        scheduler.handle(VACATIONS_OFF, self._switch_vacations_off)

    async def _switch_vacations_off(self, match_id: int) -> None:
        await switch_vacations_off(self._turns, match_id)
        await self._scheduler.clear(VACATIONS_OFF, match_id)

    async def _stop(self, kind: str, match_id: int) -> None:
        with suppress(MatchIsOver, NoSuchMatch):
            await self._turns.submit(match_id, None, None, STOP_TIMERS[kind])
        await self._scheduler.clear(kind, match_id)
