"""A match's review. It is stored as it is, so a change to these fields takes a migration."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.coach.judged import Candidate, Judged, answer_of
from bot.coach.phases import GamePhase
from bot.coach.results import JudgedBy
from engine import Snapshot
from engine.play.actions import Action


@dataclass(frozen=True, slots=True)
class Blunder:
    game: int
    judged: Judged
    played: Action
    """It is among the candidates. One of kind ROLL stands for not doubling."""
    loss: float
    at: int | None = None
    """The index of `played` in its game's actions, where that was kept."""

    @property
    def player(self) -> int:
        return self.played.actor

    @property
    def before(self) -> Snapshot:
        return self.judged.snapshot

    @property
    def best(self) -> Action:
        return self.judged.action(self.judged.best)

    @property
    def made(self) -> Candidate:
        found = self.judged.candidate(answer_of(self.before, self.played))
        assert found is not None
        return found


class Decision(NamedTuple):
    """A graded action. Every move has one; a no-double has one only if it needed a search."""

    game: int
    """From 1."""
    at: int
    """The index of the action in its game's actions."""
    player: int
    is_cube: bool
    counts: bool
    """Towards PR. A forced move and a clear no-double do not."""
    phase: GamePhase
    equity: float
    """`player`'s, after the best choice."""
    loss: float


@dataclass(frozen=True, slots=True)
class Skill:
    """A PR is 500 times the mean equity lost per decision, or None with no such decision."""

    pr: float | None
    checker_pr: float | None
    cube_pr: float | None
    decisions: int
    luck: float
    cube_decisions: int = 0
    """Among `decisions`."""


@dataclass(frozen=True, slots=True)
class Review:
    """A chouette's players are known by place, here and in its errors and decisions."""

    names: tuple[str, ...]
    skills: tuple[Skill, ...]
    chances: tuple[float, ...]
    """Player 0's chance of winning the match (with a length of 0, the game) after each move, and
    after each result that no move brought about, such as a dropped double."""
    game_starts: tuple[int, ...]
    """For each game, the index of its first entry in `chances`."""
    blunders: tuple[Blunder, ...]
    """Both players' errors, worst first."""
    decisions: tuple[Decision, ...] = ()
    """In the order of play, where they were kept."""
    judged_by: JudgedBy = JudgedBy.BGSAGE
