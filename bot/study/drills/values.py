"""A drill, and the figures of a player's reviewed matches."""

from typing import NamedTuple

from bot.coach import GamePhase
from engine import Snapshot

GOOD_ENOUGH = 0.02
"""An answer that loses less is right: the engine cannot tell plays so close apart."""


class Mistake(NamedTuple):
    """An answer is a play in notation, or the kind of a cube action."""

    game: int
    snapshot: Snapshot
    """Whoever erred has seat 0."""
    played: str
    answers: dict[str, float]
    """What each known answer loses, best first. `played` is among them."""

    @property
    def best(self) -> str:
        return next(iter(self.answers))


class Memory(NamedTuple):
    """The fields of an FSRS card. Times are times of day, since people forget in an outage too."""

    state: int
    step: int | None
    stability: float | None
    difficulty: float | None
    answered_at: float
    due_at: float


class Drill(NamedTuple):
    id: int
    mistake: Mistake
    match: int | None
    """None for an uploaded file."""
    played_at: float
    asked: int
    memory: Memory | None
    """None until it has been answered."""


class Verdict(NamedTuple):
    answer: str | None
    """None for someone who gave up."""
    loss: float | None
    """None for an answer that is not a known one, where the engine could not judge it."""
    due_at: float


def is_right(loss: float | None) -> bool:
    return loss is not None and loss < GOOD_ENOUGH


class Deck(NamedTuple):
    size: int
    due: int
    next_at: float | None
    """When the first of the rest falls due."""


class Tally(NamedTuple):
    decisions: int
    loss: float

    @property
    def pr(self) -> float | None:
        return 500 * self.loss / self.decisions if self.decisions else None

    @classmethod
    def of(cls, *tallies: "Tally") -> "Tally":
        return cls(sum(each.decisions for each in tallies), sum(each.loss for each in tallies))


class Performance(NamedTuple):
    """One player's, in one match."""

    played_at: float
    checker: Tally
    cube: Tally


class Area(NamedTuple):
    phase: GamePhase
    is_cube: bool


class Source(NamedTuple):
    """Where a review came from."""

    analysis: int
    guild_id: int
    match: int | None
    played_at: float
