"""Every legal way to play a roll. The games without hitting list their own.

A set of points is held as an integer in which bit p stands for the mover's point p and bit 25 for
the bar. One shift and one AND then find every checker that a die can move.
"""

from collections.abc import Iterable, Sequence
from itertools import compress

from engine.board.no_hits import NoHits
from engine.board.notation import write_steps
from engine.board.position import BAR, HOME, OFF, Dice, Position, Step

_Route = tuple[Step, ...]
"""Steps in playing order, with their hits not yet marked."""

_FACES = range(1, 7)
_BIT = (0, *(1 << point for point in range(1, BAR + 1)))
"""By point. A checker borne off stands on no point, so OFF has no bit."""
_MOVER_BITS = _BIT[1:]
_OPPONENT_BITS = _BIT[24:0:-1]
_BOARD = sum(_OPPONENT_BITS)
_ON_BAR = _BIT[BAR]
_OUTSIDE_HOME = _BIT[HOME + 1]

_STEP = {die: [Step(start, max(start - die, OFF)) for start in range(BAR + 1)] for die in _FACES}
_CHANGE = {
    die: [(8**start - 8**end) << BAR for start, end, _ in steps] for die, steps in _STEP.items()
}
"""By die and start. Two pairs of steps move the same checkers exactly when their sums are equal.
The low bits are left free for the set of points hit."""


def _shift(legs: Iterable[Sequence[int]]) -> int:
    total = 0
    for leg in legs:
        total += _BIT[leg[0]] - _BIT[leg[1]]
    return total


class Play:
    """One way to play a roll. Plays from one position are equal when their results are.

    `steps` and `result` are worked out on first use: most listed plays are never looked at.
    """

    __slots__ = ("_position", "_result", "_route", "_steps")

    def __init__(self, position: Position, route: _Route) -> None:
        self._position = position
        self._route = route
        self._steps: _Route | None = None
        self._result: Position | None = None

    @property
    def steps(self) -> tuple[Step, ...]:
        """One step for each die played, in an order that is legal, with the hits marked."""
        if self._steps is None:
            self._steps = _with_hits(self._position, self._route)
        return self._steps

    @property
    def result(self) -> Position:
        """The checkers afterwards, with the mover still on roll."""
        if self._result is None:
            self._result = self._position.moved(*self._route)
        return self._result

    def __str__(self) -> str:
        return write_steps(self.steps)

    def __repr__(self) -> str:
        return f"<Play {self}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Play):
            return NotImplemented
        return self._position == other._position and self.result == other.result

    def __hash__(self) -> int:
        return hash(self.result)


def legal_plays(position: Position, dice: Dice) -> Sequence[Play]:
    """One play for each distinct result, rear checkers first. Empty when nothing can move."""
    first, second = dice
    if first not in _FACES or second not in _FACES:
        raise ValueError(f"Dice show 1 to 6, not {first} and {second}.")
    routes: Iterable[_Route]
    if isinstance(position, NoHits):
        routes = position.routes(dice).values()
    elif first == second:
        routes = _routes_for_doubles(position, first)
    else:
        routes = _routes_for_two_dice(position, max(dice), min(dice))
    return [Play(position, route) for route in routes]


def moving_like(plays: Iterable[Play], legs: Iterable[Sequence[int]]) -> list[Play]:
    """The plays that may move the mover's checkers as these (start, end) pairs do.

    It builds no results, so it is the quick way to pass over the rest.
    """
    wanted = _shift(legs)
    return [play for play in plays if _shift(play._route) == wanted]


def legal_steps(position: Position, die: int) -> list[Step]:
    """What one die can do by itself, rear checkers first, whatever that leaves for the other."""
    if die not in _FACES:
        raise ValueError(f"A die shows 1 to 6, not {die}.")
    if isinstance(position, NoHits):
        return position.steps(die)
    occupied, open_points, blots = _survey(position)
    starts = _starts(occupied, open_points, die)
    steps = []
    while starts:
        step = _STEP[die][starts.bit_length() - 1]
        starts ^= _BIT[step.start]
        steps.append(Step(step.start, step.end, True) if blots & _BIT[step.end] else step)
    return steps


def _survey(position: Position) -> tuple[int, int, int]:
    """The points that the mover occupies, those open to land on, and those with a blot to hit."""
    open_points, blots = _BOARD, 0
    for bit, count in compress(
        zip(_OPPONENT_BITS, position.opponent, strict=False), position.opponent
    ):
        if count == 1:
            blots |= bit
        else:
            open_points ^= bit
    return sum(compress(_MOVER_BITS, position.mover)), open_points, blots


def _starts(occupied: int, open_points: int, die: int) -> int:
    """The points from which the die can move a checker. Every rule for a single die is here."""
    if occupied >= _ON_BAR:
        return _ON_BAR & open_points << die
    starts = occupied & open_points << die
    if occupied < _OUTSIDE_HOME:
        if occupied >= _BIT[die]:
            return starts | occupied & _BIT[die]
        return _BIT[occupied.bit_length() - 1] if occupied else 0
    return starts


def _routes_for_two_dice(position: Position, high: int, low: int) -> Iterable[_Route]:
    occupied, open_points, blots = _survey(position)
    mover = position.mover
    high_starts = _starts(occupied, open_points, high)
    low_starts = _starts(occupied, open_points, low)
    routes: dict[int, _Route] = {}
    # A high step that could have been played first is already listed in that order.
    for die, firsts, other, unlisted in (
        (high, high_starts, low, -1),
        (low, low_starts, high, ~high_starts),
    ):
        second_steps, second_changes = _STEP[other], _CHANGE[other]
        while firsts:
            start = firsts.bit_length() - 1
            firsts ^= _BIT[start]
            first = _STEP[die][start]
            landed = _BIT[first.end]
            after = (occupied if mover[start - 1] > 1 else occupied ^ _BIT[start]) | landed
            seconds = _starts(after, open_points, other) & unlisted
            change = _CHANGE[die][start] | blots & landed
            while seconds:
                start = seconds.bit_length() - 1
                seconds ^= _BIT[start]
                second = second_steps[start]
                outcome = change + second_changes[start] | blots & _BIT[second.end]
                routes.setdefault(outcome, (first, second))
    if routes:
        return routes.values()
    die, starts = (high, high_starts) if high_starts else (low, low_starts)
    return [(step,) for step in reversed(_STEP[die]) if starts & _BIT[step.start]] if starts else ()


def _routes_for_doubles(position: Position, die: int) -> Iterable[_Route]:
    """Moving rear checkers first never loses a play, and reaches each result just once."""
    occupied, open_points, _ = _survey(position)
    counts = [0, *position.mover]
    steps = _STEP[die]
    by_length: list[list[_Route]] = [[], [], [], []]

    def extend(route: _Route, occupied: int, allowed: int) -> None:
        found = by_length[len(route)]
        more = len(route) < 3
        starts = _starts(occupied, open_points, die) & allowed
        while starts:
            start = starts.bit_length() - 1
            bit = _BIT[start]
            starts ^= bit
            step = steps[start]
            longer = (*route, step)
            found.append(longer)
            if more:
                end = step.end
                counts[start] -= 1
                counts[end] += 1
                after = (occupied if counts[start] else occupied ^ bit) | _BIT[end]
                extend(longer, after, 2 * bit - 1)
                counts[start] += 1
                counts[end] -= 1

    extend((), occupied, -1)
    return by_length[3] or by_length[2] or by_length[1] or by_length[0]


def _with_hits(position: Position, route: _Route) -> tuple[Step, ...]:
    """Only the first checker to land on a blot hits it."""
    if not position.hits:
        return route
    steps: list[Step] = []
    for step in route:
        start, end, _ = step
        hit = end != OFF and position.opponent[24 - end] == 1
        hit = hit and all(earlier.end != end for earlier in steps)
        steps.append(step if step.hit == hit else Step(start, end, hit))
    return tuple(steps)
