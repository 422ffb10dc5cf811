"""The arrows of a move that has been made, from where each checker left to where it is.

Nearly every board has them, so each is two polygons with hard edges, filled straight into the
picture. Blending them, as a hint's arrows are, would take several times as long as the board.
"""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.render.board import arrows
from bot.render.board.canvas import Canvas
from bot.render.board.routes import CHECKER_EDGE, Point
from bot.render.board.stacks import Stacks
from bot.render.kit import geometry, pieces
from bot.render.kit.geometry import Box
from engine.board.position import BAR, OFF, Step

_SEGMENTS = 8
_SHAFT, _HIT_SHAFT, _OUTLINE = 12, 8, 3
_HEAD_LENGTH, _HEAD_REACH = 30, 18
_RING = 15
"""An arrow starts on the ring that its checker left."""


class Trail(NamedTuple):
    """The way that `checkers` went. The path's last stretch is the arrow's head."""

    path: list[Point]
    checkers: int
    to_bar: bool


def journeys(steps: Sequence[Step]) -> list[Step]:
    """Steps joined up for each checker, which is shown stopping only where it hit."""
    joined: list[Step] = []
    for step in sorted(steps, reverse=True):
        before = next((s for s in joined if s.end == step.start and not s.hit), None)
        if before:
            joined.remove(before)
        joined.append(step._replace(start=before.start) if before else step)
    return joined


def trails(
    mover: Stacks, other: Stacks, steps: Sequence[Step], labelled: Sequence[Box]
) -> list[Trail]:
    """Lowest first: each hit checker's way to the bar, then the move. The sides are after it."""
    moves = journeys(steps)
    arrived = Counter(move.end for move in moves)
    left = Counter(move.start for move in moves)
    rings = left - arrived
    landed, gone = Counter[int](), Counter[int]()

    def stack(point: int) -> tuple[list[Box], int]:
        places = mover.places(point)
        return places, min(mover.side[point - 1], len(places) - bool(rings[point]))

    hits = [move.end for move in moves if move.hit and move.end != OFF]
    bursts = [mover.places(point)[0] for point in hits]

    def trail(start: Box, end: Box, checkers: int, to_bar: bool) -> Trail:
        after = 0 if to_bar else CHECKER_EDGE if start in labelled else _RING
        before = CHECKER_EDGE if end in labelled else _RING if end in bursts else 4
        # Running straight keeps a hit checker's arrow from under the one that hit it.
        path = _hop(start.centre, end.centre, after, before, straight=to_bar)
        return Trail(path, checkers, to_bar)

    found = []
    # The shortest move to a point takes its top place, so that no arrow covers another's head.
    for (start, end), checkers in sorted(Counter(move[:2] for move in moves).items()):
        places, height = stack(start)
        nth = height + gone[start] if rings[start] else max(height - 1, 0)
        tail = places[min(nth, len(places) - 1)]
        gone[start] += checkers
        under = landed[end]
        landed[end] += checkers
        if end == OFF:
            nth = mover.off - 1 - 2 * (arrived[OFF] - landed[OFF])
            head = mover.tray_mouth(max(nth, 0), inset=24)
        else:
            places, height = stack(end)
            head = places[max(height - 1 - under, 0)]
        found.append(trail(tail, head, checkers, to_bar=False))

    bar = other.places(BAR)[: other.side[BAR - 1]]
    knocked = [trail(*ends, 1, to_bar=True) for ends in zip(bursts, reversed(bar), strict=False)]
    return knocked + found


def draw_trails(canvas: Canvas, found: Sequence[Trail], labelled: Sequence[Box]) -> None:
    """`labelled` will be drawn over the arrows, so counts of repeated steps keep away from it."""
    theme = canvas.theme
    for path, _, to_bar in found:
        ink, shaft = (theme.hit, _HIT_SHAFT) if to_bar else (theme.played, _SHAFT)
        canvas.fill(_outline(path, shaft / 2, _OUTLINE), theme.shadow)
        canvas.fill(_outline(path, shaft / 2, 0), ink)
    for path, _, to_bar in found:
        if to_bar:
            canvas.stamp(_about(path[0], pieces.BURST), pieces.burst)
    repeated = [trail for trail in found if trail.checkers > 1]
    if repeated:
        taken = [*(box.centre for box in labelled), *(trail.path[-1] for trail in found)]
        for path, checkers, _ in repeated:
            taken.append(arrows.clear_spot(path[:-1], taken))
            box = _about(taken[-1], arrows.BADGE)
            canvas.stamp(box, arrows.badge, checkers, theme.played, theme.shadow)


def _about(centre: Point, size: pieces.Size) -> Box:
    return Box(round(centre[0]), round(centre[1]), 0, 0).centred(*size)


def _hop(start: Point, end: Point, after: float, before: float, straight: bool) -> list[Point]:
    """A curve that bows towards the middle, beginning `after` and ending `before` its ends."""
    one, other = complex(*start), complex(*end)
    length = abs(other - one)
    aside = (other - one) / length * 1j if length else 1j
    middle = (one + other) / 2
    if aside.imag * (geometry.BAR.centre[1] - middle.imag) < 0:
        aside = -aside
    # A short hop is a high one, which leaves room for a shaft behind its head.
    bow = max(170 - length, min(0.4 * length, 130)) * abs(aside.imag)
    bend = middle if straight else middle + aside * bow
    leaving, arriving = (bend - one) / abs(bend - one), (other - bend) / abs(other - bend)
    tip = other - arriving * before
    first, neck = one + leaving * after, tip - arriving * _HEAD_LENGTH
    shares = (n / _SEGMENTS for n in range(_SEGMENTS + 1))
    curve = [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t**2 * neck for t in shares]
    return [(point.real, point.imag) for point in (*curve, tip)]


def _outline(path: list[Point], half: float, grown: float) -> list[Point]:
    """The corners of an arrow whose shaft is twice `half` wide, all moved out by `grown`."""
    *shaft, (tip_x, tip_y) = path
    one: list[Point] = []
    other: list[Point] = []
    for (x, y), behind, ahead in zip(shaft, [path[0], *path], path[1:], strict=False):
        scale = (half + grown) / (math.dist(behind, ahead) or 1)
        dx, dy = (ahead[0] - behind[0]) * scale, (ahead[1] - behind[1]) * scale
        one.append((x - dy, y + dx))
        other.append((x + dy, y - dx))
    dx, dy = (tip_x - x) / _HEAD_LENGTH, (tip_y - y) / _HEAD_LENGTH
    x, y, reach = x - dx * grown, y - dy * grown, _HEAD_REACH + 1.8 * grown
    tip = tip_x + 2 * grown * dx, tip_y + 2 * grown * dy
    head = (x - dy * reach, y + dx * reach), tip, (x + dy * reach, y - dx * reach)
    return [*one, *head, *reversed(other)]
