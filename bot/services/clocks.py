"""Deadlines, claims and pauses."""

from dataclasses import replace
from enum import Enum, auto

from bot.services import timing
from bot.services.common import When
from bot.services.matches import Matches, seat_at
from bot.services.uptime import Uptime
from bot.store.values import Person, Table
from engine.actions import ABSENT, Action, Kind
from engine.clock import Pace, Stage
from engine.refusals import Refusal


class Due(Enum):
    """What a match's timer calls for."""

    NOTHING = auto()
    REMINDER = auto()
    CLAIMABLE = auto()
    TIMEOUT = auto()
    ABANDONED = auto()


class Clocks:
    def __init__(self, matches: Matches, uptime: Uptime) -> None:
        self._matches, self._uptime = matches, uptime

    def due(self, table: Table) -> Due:
        now = self._uptime.now()
        if table.match.outcome:
            return Due.NOTHING
        if timing.runs_out_at(table) <= now:
            # A tournament cannot wait for someone to claim.
            claimed = table.terms.pace is Pace.RELAXED and not table.terms.rules.binding
            return Due.CLAIMABLE if claimed else Due.TIMEOUT
        if timing.reminder_at(table) <= now:
            return Due.REMINDER
        return Due.ABANDONED if timing.abandoned_at(table) <= now else Due.NOTHING

    async def settle(self, table: Table, due: Due) -> Table:
        """Record what was due, which also moves the timer on."""
        if due in (Due.TIMEOUT, Due.ABANDONED):
            kind = Kind.TIMEOUT if due is Due.TIMEOUT else Kind.ABANDON
            return await self._matches.apply(table, Action(table.match.turn, kind))
        stages = {Due.REMINDER: Stage.REMINDED, Due.CLAIMABLE: Stage.OVERDUE}
        clock = replace(table.clock, stage=stages.get(due, table.clock.stage))
        return await self._matches.retime(table._replace(clock=clock))

    async def claim(self, table: Table, person: Person, *, opponent_left: bool) -> Table:
        opponent = 1 - seat_at(table, person.user_id)
        if not opponent_left:
            if table.match.turn != opponent:
                raise Refusal("It is your own turn, so there is nothing to claim.")
            if not table.clock_runs:
                raise Refusal("No clock is running in this match, so it cannot be claimed.")
            if table.clock.stage is not Stage.OVERDUE and table.deadline > self._uptime.now():
                until = When(self._uptime.time_of_day(table.deadline))
                raise Refusal(f"Your opponent still has time. You can claim {until}.")
        return await self._matches.apply(
            table, Action(opponent, Kind.TIMEOUT, value=ABSENT if opponent_left else 0), person
        )

    async def pause(self, table: Table, person: Person) -> Table:
        seat = seat_at(table, person.user_id)
        return await self._retimed(timing.ask_to_pause(table, seat, self._uptime.now()))

    async def resume(self, table: Table, person: Person) -> Table:
        seat = seat_at(table, person.user_id)
        return await self._retimed(timing.ask_to_resume(table, seat, self._uptime.now()))

    async def _retimed(self, table: Table) -> Table:
        return await self._matches.retime(table.outdated())
