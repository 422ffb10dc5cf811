"""Where the arrows of a play run on the board."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.render.board.stacks import Stacks
from bot.render.kit import geometry
from engine.board.position import BAR, OFF, Step

Point = tuple[float, float]
PACE = 2.5
"""Pixels between the points of a path."""
CHECKER_EDGE = 27
_SHORTEST = 16
"""Paces that leave an arrow room for its head."""
_MAX_STEPS = 4
_APART = 13
"""How far each play stands aside when both are drawn."""
_TRAY_ROOM = 17
"""Checkers that a tray's length would hold."""


class Arrow(NamedTuple):
    """A step that a play repeats is one arrow for all its `checkers`."""

    path: list[Point]
    checkers: int
    hit: bool
    dashed: bool


def routes(mover: Stacks, best: Sequence[Step], played: Sequence[Step]) -> list[Arrow]:
    """The arrows of both plays, lowest first. A step in both gets two that run side by side."""
    counts = [mover.off, *mover.side]
    for play in (best, played):
        _check(counts, play)
    landings = _landings(mover, counts, [*best, *played])

    def place(point: int, nth: int) -> Point:
        return (mover.tray_mouth(nth, 18) if point == OFF else mover.places(point)[nth]).centre

    found = []
    aside = _APART if best and played else 0
    for play, dashed in ((best, False), (played, True)):
        # The places that checkers can leave each point from, the next to go last.
        stacks = [
            list(range(min(count, _room(mover, point)))) for point, count in enumerate(counts)
        ]
        moves = Counter(step[:2] for step in sorted(play, reverse=True))
        for (start, end), checkers in moves.items():
            leaving = stacks[start].pop() if stacks[start] else 0
            stacks[end].append(landings[start, end])
            ends = place(start, leaving), place(end, landings[start, end])
            path = _curve(*ends, -aside if dashed else aside)
            found.append(Arrow(path, checkers, Step(start, end, hit=True) in play, dashed))
    # Reversed, a head lies over the tail of the step that goes on from it.
    return found[::-1]


def stopped_short(arrow: Arrow, labelled: Sequence[geometry.Box]) -> Arrow:
    """The arrow, ending at the edge of a checker whose letter or count would hide its head."""
    path = arrow.path
    for box in labelled:
        while len(path) > _SHORTEST and math.dist(path[-1], box.centre) < CHECKER_EDGE:
            path = path[:-1]
    return arrow._replace(path=path)


def _check(counts: list[int], play: Sequence[Step]) -> None:
    if len(play) > _MAX_STEPS:
        raise ValueError(f"A play has at most {_MAX_STEPS} steps.")
    counts = counts.copy()
    # Furthest back first, so that a checker arrives on a point before it goes on from there.
    for step in sorted(play, reverse=True):
        if not OFF <= step.end < step.start <= BAR or not counts[step.start]:
            raise ValueError(f"The player on roll has no checker that can move {step}.")
        counts[step.start] -= 1
        counts[step.end] += 1


def _room(mover: Stacks, point: int) -> int:
    return _TRAY_ROOM if point == OFF else len(mover.places(point))


def _landings(mover: Stacks, counts: list[int], steps: list[Step]) -> dict[tuple[int, int], int]:
    """Each step's place in the stack it joins: its own where there is room, or the blot it hits."""
    places: dict[tuple[int, int], int] = {}
    for end in {step.end for step in steps}:
        hitters = {step.start for step in steps if step.end == end and step.hit}
        others = sorted({step.start for step in steps if step.end == end} - hitters)
        stride = 3 if end == OFF else 1  # An arrow's head is as broad as three checkers on edge.
        first = min(counts[end] + bool(hitters), _room(mover, end) - 1 - stride * (len(others) - 1))
        places |= {(start, end): 0 for start in hitters}
        places |= {(start, end): max(first + stride * n, 0) for n, start in enumerate(others)}
    return places


def _curve(start: Point, end: Point, aside: float) -> list[Point]:
    """Evenly spaced points on a curve that bows towards the middle, clear of the stacks."""
    (x0, y0), (x1, y1) = start, end
    length = math.dist(start, end)
    nx, ny = (y0 - y1) / length, (x1 - x0) / length
    if ny * (geometry.BAR.centre[1] - (y0 + y1) / 2) < 0:
        nx, ny = -nx, -ny
    bow = min(0.2 * length, 60) * abs(ny) + aside
    cx, cy = (x0 + x1) / 2 + nx * bow, (y0 + y1) / 2 + ny * bow
    path: list[Point] = []
    samples = 4 * round(length)
    for t in (n / samples for n in range(samples + 1)):
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        point = a * x0 + b * cx + c * x1 + nx * aside, a * y0 + b * cy + c * y1 + ny * aside
        if not path or math.dist(point, path[-1]) >= PACE:
            path.append(point)
    return path
