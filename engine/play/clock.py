"""How long a player has. Times are seconds, on any one scale that the caller chooses."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from typing import NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(StrEnum):
    """The values are stored, so they never change."""

    RELAXED = "relaxed"
    DAILY = "daily"
    LIVE = "live"
    BLITZ = "blitz"
    FRIENDLY = "friendly"
    NONE = "none"

    @property
    def is_live(self) -> bool:
        return self in LIVE_CLOCKS


class LiveClock(NamedTuple):
    delay: float
    """Free in each turn."""
    bank_per_point: float


LIVE_CLOCKS = {
    Pace.LIVE: LiveClock(12, 2 * MINUTE),
    Pace.BLITZ: LiveClock(10, 30),
    Pace.FRIENDLY: LiveClock(30, 4 * MINUTE),
}
CONSULTING = 1.5, 1.25
"""What a team that consults has of the delay and of the bank."""
TURN_TIME = {Pace.RELAXED: 3 * DAY, Pace.DAILY: DAY}
"""The slow paces."""
REMINDER_LEAD = {Pace.RELAXED: 12 * HOUR, Pace.DAILY: 4 * HOUR, **dict.fromkeys(LIVE_CLOCKS, 30)}


class Lateness(IntEnum):
    """How far a turn has run. The values are stored, so they never change."""

    FRESH = 0
    REMINDED = 1
    OVERDUE = 2


@dataclass(frozen=True, slots=True)
class Clock:
    """The player who must act has `left` seconds from `since`, or from `held_until` if later.

    `away` is all the time that this player's vacations add up to, the rest of a current one
    included. `since` leaves out what they had already taken, so adding `away` back moves a
    deadline by exactly the vacation that falls after the turn began.
    """

    since: float = 0
    left: float | None = None
    banks: tuple[float, ...] = (0, 0)
    """Each side's, or in a chouette each player's."""
    held_until: float = 0
    paused: bool = False
    asked_by: int | None = None
    """Who has asked to pause."""
    resumed_by: int | None = None
    """Who gave the notice that ends at `held_until`."""
    stage: Lateness = Lateness.FRESH
    interrupted: tuple[float, Lateness] | None = None
    """What was left of the turn that a resignation broke into, to go on with if it is refused."""
    stopped_at: float | None = None
    """Set while the player who must act has yet to be shown the board."""
    stops: int = 0
    """How often this turn's clock has stopped for a redraw."""
    grace_until: float = 0
    """A late move counts until then, because it may have been held up on its way."""
    abandoned_at: float | None = None
    """Fixed by an offer to resign, so that refused offers cannot keep an idle match open."""

    def deadline(self, away: float) -> float:
        if self.left is None or self.paused or self.stopped_at is not None:
            return math.inf
        return max(self.since + away, self.held_until) + self.left

    def remaining(self, now: float, away: float) -> float:
        return max(0, min(self.left or 0, self.running(now).deadline(away) - now))

    def stopped(self, at: float) -> Clock:
        return self if self.left is None else replace(self.running(at), stopped_at=at)

    def running(self, now: float) -> Clock:
        """Going on from where it was stopped, if it was."""
        if self.stopped_at is None:
            return self
        return replace(self, since=self.since + max(0, now - self.stopped_at), stopped_at=None)

    def charged(self, player: int, now: float) -> Clock:
        """After this player's turn on the live clock: time beyond the delay leaves their bank."""
        if self.left is None:
            return self
        bank = min(self.banks[player], self.remaining(now, 0))
        return replace(self, banks=(*self.banks[:player], bank, *self.banks[player + 1 :]))

    def started(self, pace: Pace, player: int, since: float, *, consulting: bool = False) -> Clock:
        left: float | None = TURN_TIME.get(pace)
        if pace.is_live:
            left = live_clock(pace, consulting=consulting).delay + self.banks[player]
        return replace(
            self,
            since=since,
            left=left,
            stage=Lateness.FRESH,
            stopped_at=None,
            stops=0,
            grace_until=0,
        )


def live_clock(pace: Pace, *, consulting: bool = False) -> LiveClock:
    (delay, bank), (longer, larger) = LIVE_CLOCKS[pace], CONSULTING if consulting else (1, 1)
    return LiveClock(delay * longer, bank * larger)


def new_clock(pace: Pace, length: int, players: int = 2, *, consulting: bool = False) -> Clock:
    per_point = live_clock(pace, consulting=consulting).bank_per_point if pace.is_live else 0
    return Clock(banks=(per_point * max(length, 1),) * players)
