"""Decides whether a request is taken on at all."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from bot.services.common import Now
from bot.services.flood import FloodLimit
from engine.refusals import Refusal

# A full house is cleared in about a second, well inside Discord's three. Nobody is queued
# behind it: a clock would run meanwhile, and a retyped command could land on a later turn.
MAX_IN_FLIGHT = 150
MAX_IN_FLIGHT_PER_USER = 10
REMEMBERED = 10_000


class TurnedAway(Refusal):
    def __init__(self, outcome: str, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Door:
    def __init__(self, actions_per_minute: int, now: Now) -> None:
        self.closing = False
        self._limit = FloodLimit(actions_per_minute, now)
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._inside: list[int] = []

    def is_repeat(self, interaction_id: int) -> bool:
        """A resumed gateway can deliver an interaction twice."""
        if interaction_id in self._seen:
            return True
        self._seen[interaction_id] = None
        if len(self._seen) > REMEMBERED:
            self._seen.popitem(last=False)
        return False

    @contextmanager
    def admit(self, user_id: int) -> Iterator[None]:
        """Holds one of the places for the length of a request, or raises TurnedAway."""
        if self.closing:
            raise TurnedAway("busy", "I am restarting, so that did nothing. Try again in a moment.")
        limit = self._limit.per_minute
        if self._limit.is_passed_by(user_id):
            raise TurnedAway(
                "limited", f"Too fast: the limit is {limit} actions a minute. Wait a moment."
            )
        if limit and self._inside.count(user_id) >= MAX_IN_FLIGHT_PER_USER:
            raise TurnedAway(
                "limited", "Too fast: I am still working on your last few. Wait a moment."
            )
        if len(self._inside) >= MAX_IN_FLIGHT:
            raise TurnedAway(
                "busy", "I am too busy just now, so that did nothing. Try again in a moment."
            )
        self._inside.append(user_id)
        try:
            yield
        finally:
            self._inside.remove(user_id)
