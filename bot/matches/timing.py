"""A match's clock: starting a turn, pausing, and when to look at it next. No I/O."""

import math
from dataclasses import replace
from typing import TypeVar

from bot.matches.values import Participant, PublicMatch
from engine.language import tr
from engine.play.clock import DAY, MINUTE, REMINDER_LEAD, TURN_TIME, Lateness, Pace
from engine.refusals import Refusal

AnyMatch = TypeVar("AnyMatch", bound=PublicMatch)

ABANDONED_AFTER = 30 * DAY
RESUME_NOTICE, CHOUETTE_RESUME_NOTICE = DAY, MINUTE
"""A whole table is not kept waiting for one player."""
MAX_STOPS = 12
"""Redraws in a turn that cost nothing: past that, tapping and undoing would stall the clock.
Partners share them."""
LATE_BY = 5
"""A move that was made in time has this long to get through Discord's queues and ours."""


def _own_time(stored: PublicMatch, now: float) -> float:
    """Now, less the vacation that the player on turn has taken."""
    if stored.terms.pace not in TURN_TIME:
        return now
    return now - stored.vacations[stored.match.turn].taken(now)


def start_turn(stored: AnyMatch, now: float) -> AnyMatch:
    """Give the player who must act their time. It starts to run once they have the board."""
    pace, since = stored.terms.pace, _own_time(stored, now)
    clock = stored.clock.started(pace, stored.match.actor, since, consulting=stored.is_doubles)
    return stored._replace(clock=clock.stopped(now))


def after_change(before: AnyMatch, after: AnyMatch, at: float) -> AnyMatch:
    """The clock after a request that reached us `at`."""
    if after.news_count > before.news_count:
        if after.chouette and _question(after) == _question(before):
            return for_redraw(after, at)  # Another player has gone, which gives this one no time.
        return _next_turn(before, after, at)
    redrawn = (after.match.game, after.taps) != (before.match.game, before.taps)
    return for_redraw(after, at) if redrawn else after


def _question(stored: PublicMatch) -> tuple[object, ...]:
    game = stored.match.game
    return stored.match.actor, game.moves, game.phase, game.offer


def for_redraw(stored: AnyMatch, at: float) -> AnyMatch:
    """A live clock stops until the board that a tap calls for is up."""
    clock = stored.clock
    if not stored.terms.pace.is_live:
        return stored
    if clock.since < clock.held_until <= at:
        clock = replace(clock, since=clock.held_until)  # Or a stop would not move the deadline.
    clock = clock.stopped(at) if clock.stops < MAX_STOPS else clock.running(at)
    return stored._replace(clock=replace(clock, stops=clock.stops + 1))


def _next_turn(before: AnyMatch, after: AnyMatch, now: float) -> AnyMatch:
    """Charge the turn that ended and set up the next. A refused resignation gains no time."""
    clock, old, acted = after.clock, before.clock, before.match.turn
    if after.terms.pace.is_live:
        clock = clock.charged(before.match.actor, now)
    if clock.asked_by == acted:
        clock = replace(clock, asked_by=None)  # Playing on withdraws a request to pause.
    clock = replace(clock, interrupted=None, abandoned_at=None)
    stored = start_turn(after._replace(clock=clock), now)
    clock, game, refused = stored.clock, after.match.game, after.match.resumes(before.match)
    if game.offer or refused:
        clock = replace(clock, abandoned_at=old.abandoned_at or abandoned_at(before))
    if game.offer and before.match.game.offer:  # Another member of a chouette has to answer it.
        clock = replace(clock, interrupted=old.interrupted)
    elif game.offer and old.left is not None:
        clock = replace(clock, interrupted=(old.remaining(now, before.away), old.stage))
    elif refused and old.interrupted:
        left = min(old.interrupted[0], clock.left or 0)
        clock = replace(clock, left=left, stage=old.interrupted[1])
    return stored._replace(clock=clock)


def on_showing(stored: AnyMatch, now: float) -> AnyMatch:
    """The player who must act has the board, so their clock runs."""
    if stored.clock.left is None and stored.terms.pace is not Pace.NONE:
        stored = start_turn(stored, now)
    return stored._replace(clock=stored.clock.running(now))


def on_losing_the_board(stored: AnyMatch, now: float) -> AnyMatch:
    """The clock stops. A slow turn whose reminder could not arrive starts afresh."""
    if stored.terms.pace in TURN_TIME and stored.clock.stage is not Lateness.FRESH:
        return stored._replace(clock=replace(stored.clock, left=None, stopped_at=None))
    return stored._replace(clock=stored.clock.stopped(now))


def _present(stored: PublicMatch, seat: int) -> list[Participant]:
    return [each for place, each in stored.present.items() if stored.side_of(place) == seat]


def ask_to_pause(stored: AnyMatch, seat: int, now: float) -> AnyMatch:
    clock = stored.clock
    if clock.left is None:
        raise Refusal(tr("This match has no clock, so there is nothing to pause."))
    if not stored.terms.pauses:
        raise Refusal(
            tr(
                "A ladder match cannot be paused, since nobody can challenge its players "
                "meanwhile. If you must be away, use `/vacation`."
            )
        )
    if clock.paused or clock.held_until > now:
        raise Refusal(tr("The clocks are already stopped. `/resume` starts them."))
    if stored.chouette and not any(each.user_id for each in _present(stored, 1 - seat)):
        raise Refusal(tr("Only the computer could agree to a pause, and it never does."))
    if clock.asked_by == seat and len(_present(stored, seat)) > 1:
        raise Refusal(tr("Your team has already asked. The other side has to agree."))
    if clock.asked_by == seat:
        raise Refusal(tr("You have already asked. Your opponent has to agree."))
    if clock.asked_by is None:
        return stored._replace(clock=replace(clock, asked_by=seat))
    left = clock.remaining(now, stored.away)
    if clock.stage is Lateness.OVERDUE:
        # Agreeing to pause forgives the lateness.
        clock = start_turn(stored, now).clock.running(now)
    else:
        clock = replace(clock, left=left, since=_own_time(stored, now), stopped_at=None)
    return stored._replace(clock=replace(clock, paused=True, asked_by=None))


def ask_to_resume(stored: AnyMatch, seat: int, now: float) -> AnyMatch:
    """Both together restart the clocks at once. One alone gives notice, so nobody is ambushed."""
    clock = stored.clock
    if clock.paused:
        notice = CHOUETTE_RESUME_NOTICE if stored.chouette else RESUME_NOTICE
        clock = replace(clock, paused=False, held_until=now + notice, resumed_by=seat)
    elif clock.held_until <= now:
        raise Refusal(tr("This match is not paused."))
    elif clock.resumed_by == seat and len(_present(stored, seat)) > 1:
        raise Refusal(
            tr("Your team has already asked. The clocks restart when its notice runs out.")
        )
    elif clock.resumed_by == seat:
        raise Refusal(tr("You have already asked. The clocks restart when your notice runs out."))
    else:
        clock = replace(clock, held_until=now)
    return stored._replace(clock=clock)


def reminder_at(stored: PublicMatch) -> float:
    """Never, once given, or when the turn is so short that it would come at once."""
    lead, clock = REMINDER_LEAD.get(stored.terms.pace, 0), stored.clock
    if clock.stage is not Lateness.FRESH or (clock.left or 0) < 2 * lead:
        return math.inf
    return stored.deadline - lead


def runs_out_at(stored: PublicMatch) -> float:
    clock = stored.clock
    return math.inf if clock.stage is Lateness.OVERDUE else max(stored.deadline, clock.grace_until)


def forfeits(stored: PublicMatch) -> bool:
    """Whether running out of time loses by itself. A tournament cannot wait for a claim."""
    return stored.terms.pace is not Pace.RELAXED or stored.terms.rules.binding


def has_timed_out(stored: PublicMatch, at: float) -> bool:
    return not stored.match.outcome and forfeits(stored) and runs_out_at(stored) < at


def abandoned_at(stored: PublicMatch) -> float:
    clock, due = stored.clock, stored.deadline if stored.clock_runs else None
    if clock.abandoned_at:
        return max(clock.abandoned_at, due or 0)
    return ABANDONED_AFTER + (due or clock.since + stored.away)


def next_look(stored: PublicMatch) -> float:
    return min(reminder_at(stored), runs_out_at(stored) + LATE_BY, abandoned_at(stored))
