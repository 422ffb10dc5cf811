"""What a match's timer does when time is up. It posts nothing, so nothing can keep it waiting."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial

from bot.core.outbox import Facts
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.matches import timing
from bot.matches.intents import Intent
from bot.matches.play_on import Played, play_on
from bot.matches.store import matches
from bot.matches.telling import tell
from bot.matches.timing import LATE_BY
from bot.matches.turns import MatchIsOver, NoSuchMatch, Turns
from bot.matches.values import MATCH_TIMER, StoredMatch
from engine.play.actions import Action, Kind
from engine.play.clock import MINUTE, Lateness

GRACE = MINUTE


@dataclass(frozen=True)
class RunningLate(Facts):
    """A turn has come to its reminder, or can be claimed."""

    kind = "lateness"
    match_id: int
    news_count: int
    stage: Lateness


async def _give_notice(stored: StoredMatch, stage: Lateness, tx: Transaction) -> None:
    seat = 1 - stored.match.turn if stage is Lateness.OVERDUE else stored.match.turn
    await tell(tx, stored, RunningLate(stored.id, stored.news_count, stage), seat)


def _lateness(stored: StoredMatch, now: float) -> Lateness:
    if not timing.forfeits(stored) and timing.runs_out_at(stored) + LATE_BY <= now:
        return Lateness.OVERDUE
    return Lateness.REMINDED if timing.reminder_at(stored) <= now else stored.clock.stage


@dataclass(frozen=True)
class _Settle(Intent):
    """Whatever is due. `reachable` is None if nobody asked whether Discord answers."""

    reachable: bool | None

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        clock = stored.clock
        if timing.has_timed_out(stored, at):
            if self.reachable:
                return play_on(stored, Action(seat, Kind.TIMEOUT))
            if self.reachable is False:
                clock = replace(clock, grace_until=at + GRACE)
        elif (stage := _lateness(stored, at)) is not clock.stage:
            clock = replace(clock, stage=stage)
        elif timing.abandoned_at(stored) <= at:
            return play_on(stored, Action(seat, Kind.ABANDON))
        return Played(stored._replace(clock=clock))


class Deadlines:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        scheduler: Scheduler,
        turns: Turns,
        lag: Callable[[], float],
    ) -> None:
        self.can_reach_players: Callable[[int], Awaitable[bool]] | None = None
        """A dead link takes a minute to notice, and nobody may lose while it hides their taps."""
        self._db, self._play_time, self._turns = db, play_time, turns
        self._lag, self._scheduler = lag, scheduler
        scheduler.handle(MATCH_TIMER, self.look_at)

    async def look_at(self, match_id: int) -> None:
        stored, now = await matches.get(self._db.reader, match_id), self._play_time.now()
        reachable = also = None
        if stored and timing.has_timed_out(stored, now):
            if (last_arrival := timing.runs_out_at(stored) + max(self._lag(), LATE_BY)) > now:
                # A move that was made in time may still be on its way.
                return await self._scheduler.later(MATCH_TIMER, match_id, last_arrival - now)
            reachable = not self.can_reach_players or await self.can_reach_players(match_id)
        elif stored and (stage := _lateness(stored, now)) is not stored.clock.stage:
            also = partial(_give_notice, stored, stage)
        try:
            await self._turns.submit(match_id, None, None, _Settle(reachable), now, also=also)
        except (NoSuchMatch, MatchIsOver):
            await self._scheduler.clear(MATCH_TIMER, match_id)
