"""A position with the engine's ranking of its answers: a review's error, a drill, a puzzle.

These values are stored as they are, so a change to their fields takes a migration.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.coach.results import DIGITS, Chances, CubeVerdict, Hint
from bot.coach.stakes import Stakes
from engine import Snapshot, legal_plays, parse_play
from engine.board.notation import write_steps
from engine.play.actions import Action, Kind

AS_GOOD = 0.02
"""An answer that loses less is right: the engine cannot tell answers so close apart."""


class Candidate(NamedTuple):
    answer: str
    """A play in notation, or the Kind of a cube action. ROLL stands for not doubling."""
    loss: float
    """The equity that it gives up against the best."""
    chances: Chances | None = None
    """Those of the player who chooses, where they were kept."""


class Mark(NamedTuple):
    answer: str
    loss: float | None
    """None for an answer that is not among the candidates."""

    @property
    def is_right(self) -> bool:
        return self.loss is not None and self.loss < AS_GOOD


@dataclass(frozen=True)
class Judged:
    id: str
    """The snapshot's."""
    candidates: tuple[Candidate, ...]
    """The leading answers and any that was asked about, best first."""
    equity: float | None = None
    """The best answer's, for the player who chooses, where it was kept."""
    cube: CubeVerdict | None = None

    @classmethod
    def of(cls, snapshot: Snapshot, hint: Hint, *, beavered: bool = False) -> Judged:
        """A file can hold a beaver where the rules have none, and `beavered` ranks it too."""
        plays = filter(None, (*hint.plays, hint.played))
        worth = {write_steps(play.steps): (play.equity, play.chances) for play in plays}
        if cube := hint.cube:
            chances = cube.chances.flipped() if snapshot.doubled else cube.chances
            take = cube.take / 2 if cube.should_beaver else cube.take
            equities = {
                Kind.ROLL: cube.no_double,
                Kind.DOUBLE: min(cube.take, cube.drop),
                Kind.TAKE: -take,
                Kind.DROP: -cube.drop,
                Kind.BEAVER: -2 * take,
            }
            kinds = cube_answers(snapshot) + [Kind.BEAVER] * beavered
            worth = {kind.value: (equities[kind], chances) for kind in kinds}
            cube = replace(cube, chances=cube.chances.rounded())
        best = max((equity for equity, _ in worth.values()), default=0)
        candidates = (
            Candidate(answer, round(best - equity, DIGITS), chances.rounded())
            for answer, (equity, chances) in sorted(worth.items(), key=lambda each: -each[1][0])
        )
        return cls(snapshot.id, tuple(candidates), round(best, DIGITS), cube)

    @cached_property
    def snapshot(self) -> Snapshot:
        return Snapshot.from_id(self.id)

    @property
    def best(self) -> str:
        return self.candidates[0].answer

    @property
    def gap(self) -> float:
        """Between the best answer and the next."""
        return self.candidates[1].loss if self.candidates[1:] else 0

    def candidate(self, answer: str) -> Candidate | None:
        return next((each for each in self.candidates if each.answer == answer), None)

    def mark(self, given: Action | str) -> Mark:
        """For a legal action, or an answer as it is stored."""
        answer = given if isinstance(given, str) else answer_of(self.snapshot, given)
        found = self.candidate(answer)
        return Mark(answer, found.loss if found else None)

    def action(self, answer: str) -> Action:
        snapshot = self.snapshot
        if not snapshot.dice:
            return Action(snapshot.turn, Kind(answer))
        steps = parse_play(answer, snapshot.position, snapshot.dice).steps
        return Action(snapshot.turn, Kind.MOVE, steps=steps)


def answer_of(snapshot: Snapshot, action: Action) -> str:
    """A legal action as it is stored. Plays with the same result are the same answer."""
    if not snapshot.dice:
        return action.kind.value
    result = snapshot.position.moved(*action.steps)
    plays = legal_plays(snapshot.position, snapshot.dice)
    return next((str(play) for play in plays if play.result == result), "")


def cube_answers(snapshot: Snapshot) -> list[Kind]:
    if not snapshot.doubled:
        return [Kind.ROLL, Kind.DOUBLE]
    return [Kind.TAKE, Kind.DROP] + [Kind.BEAVER] * Stakes.of(snapshot).may_beaver
