"""A table's clock: starting a turn, pausing, and when to look at it next. No I/O."""

import math
from dataclasses import replace

from bot.store.values import Table
from engine.clock import DAY, REMINDER_LEAD, TURN_TIME, Pace, Stage
from engine.refusals import Refusal

ABANDONED_AFTER = 30 * DAY
RESUME_NOTICE = DAY


def _own_time(table: Table, now: float) -> float:
    """Now, less the vacation that the player on turn has taken."""
    if table.terms.pace not in TURN_TIME:
        return now
    return now - table.vacations[table.match.turn].taken(now)


def start_turn(table: Table, now: float) -> Table:
    """Start the clock of the player who must act."""
    clock = table.clock.started(table.terms.pace, table.match.turn, _own_time(table, now))
    return table._replace(clock=clock)


def next_turn(before: Table, after: Table, now: float) -> Table:
    """Charge the turn that ended and start the next. A refused resignation gains no time."""
    clock, old, acted = after.clock, before.clock, before.match.turn
    if after.terms.pace is Pace.LIVE:
        clock = clock.charged(acted, now)
    if clock.asked_by == acted:
        clock = replace(clock, asked_by=None)  # Playing on withdraws a request to pause.
    table = start_turn(after._replace(clock=replace(clock, interrupted=None)), now)
    clock = table.clock
    game, earlier = after.match.game, before.match.game
    if game.offer and old.left is not None:
        clock = replace(clock, interrupted=(old.remaining(now, before.away), old.stage))
    elif old.interrupted and any(game.refused) and game.moves == earlier.moves:
        clock = replace(clock, left=old.interrupted[0], stage=old.interrupted[1])
    return table._replace(clock=clock)


def ask_to_pause(table: Table, seat: int, now: float) -> Table:
    clock = table.clock
    if clock.left is None:
        raise Refusal("This match has no clock, so there is nothing to pause.")
    if clock.paused or clock.held_until > now:
        raise Refusal("The clocks are already stopped. `/resume` starts them.")
    if clock.asked_by == seat:
        raise Refusal("You have already asked. Your opponent has to agree.")
    if clock.asked_by is None:
        return table._replace(clock=replace(clock, asked_by=seat))
    left = clock.remaining(now, table.away)
    if clock.stage is Stage.OVERDUE:
        clock = start_turn(table, now).clock  # Agreeing to pause forgives the lateness.
    else:
        clock = replace(clock, left=left, since=_own_time(table, now))
    return table._replace(clock=replace(clock, paused=True, asked_by=None))


def ask_to_resume(table: Table, seat: int, now: float) -> Table:
    """Both together restart the clocks at once. One alone gives notice, so nobody is ambushed."""
    clock = table.clock
    if clock.paused:
        clock = replace(clock, paused=False, held_until=now + RESUME_NOTICE, resumed_by=seat)
    elif clock.held_until <= now:
        raise Refusal("This match is not paused.")
    elif clock.resumed_by == seat:
        raise Refusal("You have already asked. The clocks restart when your notice runs out.")
    else:
        clock = replace(clock, held_until=now)
    return table._replace(clock=clock)


def reminder_at(table: Table) -> float:
    """Never, once given, or when the turn is so short that it would come at once."""
    lead, clock = REMINDER_LEAD.get(table.terms.pace, 0), table.clock
    if clock.stage is not Stage.FRESH or (clock.left or 0) < 2 * lead:
        return math.inf
    return table.deadline - lead


def runs_out_at(table: Table) -> float:
    return math.inf if table.clock.stage is Stage.OVERDUE else table.deadline


def abandoned_at(table: Table) -> float:
    idle_since = table.clock.since + table.away
    return ABANDONED_AFTER + (table.deadline if table.deadline < math.inf else idle_since)


def next_look(table: Table) -> float:
    return min(reminder_at(table), runs_out_at(table), abandoned_at(table))
