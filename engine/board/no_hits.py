"""What the games without hitting share: only the mover's checkers change during a turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import ClassVar, NamedTuple, Self

from engine.board.position import BAR, HOME, OFF, Dice, Position, Side, Step, rearmost, side_of
from engine.language import translatable
from engine.refusals import Rule

HEAD = 24
"""The point on which every checker starts."""

_POINTS = range(1, BAR)
_Routes = dict[Side, tuple[Step, ...]]


class Fault(NamedTuple):
    rule: Rule
    text: str
    """Not yet translated."""


class NoHits(Position):
    """A game adds its own rules by overriding `step_fault`, `play_fault` or `best_avoided`.

    Each is asked of the position at the start of the turn, about a `side` that the mover's
    checkers could come to.
    """

    __slots__ = ()
    set_up = side_of({HEAD: 15})
    has_cube = has_triple = hits = False
    why_closed: ClassVar[str]
    """Not yet translated. It names the `point`."""

    def step_fault(self, side: Side, start: int, after: Side) -> Fault | None:
        """The rule against a step that the dice and the opposing checkers allow."""
        return None

    def play_fault(self, side: Side, dice: Dice) -> Fault | None:
        """The rule against ending the turn so. It is applied before the rules on using the dice."""
        return None

    def best_avoided(self, side: Side) -> Fault | None:
        """The rule against a whole play, which gives way when every play breaks it."""
        return None

    def with_mover(self, side: Side) -> Self:
        return type(self)(side, self.opponent)

    def moved(self, *steps: Step) -> Self:
        counts = [0, *self.mover]
        for start, end, _ in steps:
            counts[start] -= 1
            counts[end] += 1
        return self.with_mover(tuple(counts[1:]))

    def steps(self, die: int) -> list[Step]:
        """What one die can do by itself, rear checkers first."""
        return [step for step, _ in self._steps(self.mover, die, self.is_closed)]

    @property
    def can_move(self) -> bool:
        """Whether any number at all could be played."""
        return any(any(self._steps(self.mover, die, self.is_closed)) for die in range(1, 7))

    def routes(self, dice: Dice) -> _Routes:
        """One legal way to each distinct result of a roll, by the mover's side afterwards."""
        return _routes(self, (max(dice), min(dice)))

    def _steps(
        self, side: Side, die: int, is_closed: Callable[[int], bool]
    ) -> Iterator[tuple[Step, Side]]:
        starts = list(compress(_POINTS, side))
        for start in reversed(starts):
            end = start - die
            if end > OFF and is_closed(end):
                continue
            counts = list(side)
            counts[start - 1] -= 1
            if end > OFF:
                counts[end - 1] += 1
            elif starts[-1] > HOME or (end < OFF and start < starts[-1]):
                continue
            after = tuple(counts)
            if not self.step_fault(side, start, after):
                yield Step(start, max(end, OFF)), after

    def _longest(self, dice: Dice) -> _Routes:
        is_closed = set(filter(self.is_closed, _POINTS)).__contains__

        def longer(routes: _Routes, die: int) -> _Routes:
            found: _Routes = {}
            for side, route in routes.items():
                for step, after in self._steps(side, die, is_closed):
                    if after not in found:
                        found[after] = (*route, step)
            return found

        high, low = dice
        by_preference: Sequence[_Routes] = [longer({self.mover: ()}, high)]
        if high == low:
            for _ in range(3):
                by_preference = [longer(by_preference[0], high), *by_preference]
        else:
            high_first, low_first = by_preference[0], longer({self.mover: ()}, low)
            both = longer(high_first, low)
            for side, route in longer(low_first, high).items():
                both.setdefault(side, route)
            by_preference = [both, high_first, low_first]
        for routes in by_preference:
            if legal := {s: r for s, r in routes.items() if not self.play_fault(s, dice)}:
                return legal
        return {}


@lru_cache(maxsize=64)  # Every tap is checked against the same plays: this saves a third.
def _routes(position: NoHits, dice: Dice) -> _Routes:
    routes = position._longest(dice)
    return {s: r for s, r in routes.items() if not position.best_avoided(s)} or routes


class SameWay(NoHits):
    """Both players go round in one direction, from opposite corners. One checker closes a point."""

    __slots__ = ()
    why_closed = translatable(
        "The {point}-point is closed: in this game one opposing checker closes a point, even as a"
        " stop on the way."
    )

    @staticmethod
    def opposite(point: int) -> int:
        return (point + 11) % 24 + 1

    def is_closed(self, point: int) -> bool:
        return self.opposing(point) > 0

    @property
    def has_contact(self) -> bool:
        return max(rearmost(self.mover), rearmost(self.opponent)) > self.opposite(HEAD)
