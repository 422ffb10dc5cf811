"""A ladder as the bot knows it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.competitions.values import Competition
from bot.core.pages import Page
from bot.members.values import Player, Vacation
from engine.play.clock import DAY

IDLE_TIMER = "ladder-idle"
"""For a ladder on which someone may be due to sink."""
ANSWER_TIMER = "ladder-answer"
"""For a challenge whose reminder or deadline may be due, or whose match may be held up."""
HELD_UP_AT_MOST = 7 * DAY
"""For how long a vacation may keep the other player in a challenge waiting."""


@dataclass(frozen=True)
class LadderPlan:
    reach: int = 3
    answer_days: int = 3
    idle_days: int = 30


@dataclass(frozen=True)
class Ladder(Competition):
    kind = "ladder"
    plan: LadderPlan


class Deadline(NamedTuple):
    """A moment in play time that a vacation puts off by its length."""

    at: float
    away: float
    """All the vacation that the player had taken when it was set."""

    def given(self, vacation: Vacation) -> float:
        return self.at + max(0, vacation.total - self.away)


class Place(NamedTuple):
    number: int
    """From 1."""
    player: Player
    vacation: Vacation
    sinks: Deadline
    idle: bool
    wins: int
    losses: int
    busy: bool
    """Whether they are in a challenge that has not ended."""
    gave_up_at: float | None
    """When they last got out of a challenge without playing."""


@dataclass(frozen=True)
class LadderChallenge:
    id: int
    ladder: int
    challenger: int
    defender: int
    secret: bytes = field(repr=False)
    due: Deadline
    posted: bool
    reminded: bool
    match: int | None
    ended_at: float | None
    winner: int | None
    climbed_from: int | None
    last_chance: bool
    """Its deadline has waited for one report, and has been moved. It waits for no other."""

    def due_at(self, vacation: Vacation) -> float:
        return min(self.due.given(vacation), self.due.at + HELD_UP_AT_MOST)

    @property
    def players(self) -> tuple[int, int]:
        return self.challenger, self.defender


class LadderPage(NamedTuple):
    ladder: Ladder
    places: Page[Place]
    own: Place | None
