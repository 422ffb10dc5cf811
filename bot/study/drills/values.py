"""A drill, and the figures of a player's reviewed matches."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.coach import GamePhase, Judged, JudgedBy

FEWEST_DECISIONS = 10
"""For a point on the graph. One slip in a game of three moves would dwarf all the rest."""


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
    game: int
    judged: Judged
    """Whoever erred has seat 0."""
    played: str
    """The answer given in the match."""
    match: int | None
    """None for an uploaded file."""
    played_at: float
    asked: int
    memory: Memory | None
    """None until it has been answered."""


class Deck(NamedTuple):
    size: int
    due: int
    next_at: float | None
    """When the first of the rest falls due."""


class Graded(NamedTuple):
    """So many decisions, and the equity that they gave up."""

    decisions: int
    loss: float

    @property
    def pr(self) -> float | None:
        return 500 * self.loss / self.decisions if self.decisions else None

    @classmethod
    def at(cls, pr: float | None, decisions: int) -> "Graded":
        return cls(decisions, decisions * (pr or 0) / 500)

    @classmethod
    def of(cls, *tallies: "Graded") -> "Graded":
        return cls(sum(each.decisions for each in tallies), sum(each.loss for each in tallies))


class Performance(NamedTuple):
    """One player's, in one match."""

    played_at: float
    checker: Graded
    cube: Graded


class Area(NamedTuple):
    phase: GamePhase
    is_cube: bool


class ReviewOrigin(NamedTuple):
    """Where a review came from."""

    analysis: int
    guild_id: int
    match: int | None
    played_at: float


class StudyReport(NamedTuple):
    matches: Sequence[Performance]
    """Oldest first. Each has a decision in it."""
    losses: dict[Area, float]
    judged_by: JudgedBy = JudgedBy.BGSAGE
    other: JudgedBy | None = None
    """The judge of their other matches, which have a report of their own."""

    @property
    def checker(self) -> Graded:
        return Graded.of(*(match.checker for match in self.matches))

    @property
    def cube(self) -> Graded:
        return Graded.of(*(match.cube for match in self.matches))

    @property
    def trend(self) -> list[Graded]:
        """One for each match, but a short one shares with the next, or at the end with the last."""
        points: list[Graded] = []
        for match in self.matches:
            short = [points.pop()] if points and points[-1].decisions < FEWEST_DECISIONS else []
            points.append(Graded.of(*short, match.checker, match.cube))
        if points and points[-1].decisions < FEWEST_DECISIONS:
            points[-2:] = [Graded.of(*points[-2:])]
        return points

    def share(self, area: Area) -> float:
        """Of all the equity that was lost."""
        return self.losses[area] / sum(self.losses.values()) if area in self.losses else 0
