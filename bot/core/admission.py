"""Decides whether a request is taken on at all, and when it counts as having arrived."""

from collections import Counter, OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from bot.core.play_time import Now
from engine.language import tr
from engine.play.clock import MINUTE
from engine.refusals import Refusal

# A full house is cleared in about a second, well inside Discord's three.
MAX_IN_FLIGHT = 150
MAX_IN_FLIGHT_PER_USER = 10
REFUSALS_ANSWERED = 20  # In a minute, for one user. Each is a call to Discord.
REMEMBERED = 10_000
MAX_LAG, LAG_REMEMBERED = MINUTE, 30
# Discord asks for suggestions at nearly every keystroke.
SUGGESTIONS_PER_ACTION = 4


class TurnedAway(Refusal):
    def __init__(self, outcome: str, message: str, *, silent: bool = False) -> None:
        super().__init__(message)
        self.outcome, self.silent = outcome, silent


class Admission:
    """A request costs one action, unless its handler charges more. A limit of 0 is none."""

    def __init__(self, actions_per_minute: int, now: Now) -> None:
        self.closing = False
        self._limit, self._now = actions_per_minute, now
        self._minute_began = 0.0
        self._spent: Counter[tuple[str, int]] = Counter()
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._inside: list[int] = []
        self._transits: deque[float] = deque(maxlen=200)
        self._worst_lag = 0.0, 0.0

    def is_repeat(self, interaction_id: int) -> bool:
        """A resumed gateway can deliver an interaction twice."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False

    def lag(self, sent_at: float) -> float:
        """How long a request that Discord stamped `sent_at` has waited, in its queues and ours.

        The two machines' clocks may differ, so the quickest recent request counts as no wait.
        """
        self._transits.append(self._now() - sent_at)
        lag = min(self._transits[-1] - min(self._transits), MAX_LAG)
        if lag >= self.recent_lag():
            self._worst_lag = lag, self._now()
        return lag

    def recent_lag(self) -> float:
        """The longest such wait lately, and so how long a request may still be on its way."""
        lag, seen_at = self._worst_lag
        return lag if self._now() - seen_at < LAG_REMEMBERED else 0

    def _count(self, what: str, user_id: int, cost: int) -> int:
        """The user's total in this minute."""
        if not 0 <= self._now() - self._minute_began < MINUTE:
            self._minute_began, self._spent = self._now(), Counter()
        self._spent[what, user_id] += cost
        return self._spent[what, user_id]

    def allows_suggestion(self, user_id: int) -> bool:
        most = self._limit * SUGGESTIONS_PER_ACTION
        return not most or self._count("suggestions", user_id, 1) <= most

    def charge(self, user_id: int, cost: int) -> None:
        """Count costly work as this many actions more, or raise TurnedAway.

        Costly work has an allowance of its own, so that it never leaves a player unable to move.
        """
        if self._limit and self._count("costly", user_id, cost) - cost >= self._limit / 2:
            raise self._too_fast(
                user_id, tr("Too fast: that is a lot of work. Try again in a minute.")
            )

    def _too_fast(self, user_id: int, message: str) -> TurnedAway:
        silent = self._count("refusals", user_id, 1) > REFUSALS_ANSWERED
        return TurnedAway("limited", message, silent=silent)

    def count(self, user_id: int) -> None:
        """Count one action, or raise TurnedAway."""
        if self.closing:
            raise TurnedAway(
                "busy", tr("I am restarting, so that did nothing. Try again in a moment.")
            )
        limit = self._limit
        if limit and self._count("actions", user_id, 1) > limit:
            raise self._too_fast(
                user_id,
                tr("Too fast: the limit is {limit} actions a minute. Wait a moment.", limit=limit),
            )

    @contextmanager
    def admit(self, user_id: int, *, is_move: bool = False) -> Iterator[None]:
        """Holds one of the places for the length of a request, or raises TurnedAway.

        A move needs no place: its clock is running, and it never waits for Discord.
        """
        self.count(user_id)
        with nullcontext() if is_move else self.place(user_id):
            yield

    @contextmanager
    def place(self, user_id: int) -> Iterator[None]:
        """The same, for a request that has been counted."""
        if self._limit and self._inside.count(user_id) >= MAX_IN_FLIGHT_PER_USER:
            raise self._too_fast(
                user_id, tr("Too fast: I am still working on your last few. Wait a moment.")
            )
        if len(self._inside) >= MAX_IN_FLIGHT:
            raise TurnedAway(
                "busy", tr("I am too busy just now, so that did nothing. Try again in a moment.")
            )
        self._inside.append(user_id)
        try:
            yield
        finally:
            self._inside.remove(user_id)
