"""A player in a server, and what a person chooses for themselves."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.outbox import Pings


class Player(NamedTuple):
    id: int
    user_id: int | None
    name: str
    username: str


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "classic"
    mirrored: bool = False
    pips: bool = True
    auto_roll: bool = True
    auto_forced: bool = True
    pings: Pings = Pings.CHANNEL
    challenges: bool = True
    labels: bool = True
    """Letters on the checkers that can move, and on their buttons."""
    confirm: bool = True
    simple: bool = False
    """The simple board: one die at a time, with no menu and no notation."""


@dataclass(frozen=True, slots=True)
class Vacation:
    """`total` and `used` include what is still to come of a vacation in progress."""

    total: float = 0
    until: float = 0
    year: int = 0
    used: float = 0
    playing: bool = False
    """They have played someone during this one, so the rest of it keeps no ladder waiting."""
    played_through: float = 0
    """How much of `total` came after they had."""

    def taken(self, now: float) -> float:
        return self.total - max(0, self.until - now)

    def on_ladders(self) -> "Vacation":
        return Vacation(self.total - self.played_through, 0 if self.playing else self.until)
