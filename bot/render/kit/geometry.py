"""Where everything is, in pixels. Points are numbered by the viewer, who sits near (below).

Places are given for a home board on the right. The case is symmetrical about the bar.
Caching the places that every board asks for saves a seventh of its time.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def edges(self) -> tuple[int, int, int, int]:
        left, top, width, height = self
        return left, top, left + width, top + height

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.left + self.width // 2, self.top + self.height // 2

    def centred(self, width: int, height: int, shift: int = 0) -> Box:
        """A box of another size about the same centre, moved `shift` to the right."""
        x, y = self.centre
        return Box(x - width // 2 + shift, y - height // 2, width, height)

    def mirrored(self, mirrored: bool = True) -> Box:
        """The same place on a board whose home is on the left."""
        return self._replace(left=WIDTH - self.right) if mirrored else self

    def grown(self, by: int) -> Box:
        return Box(self.left - by, self.top - by, self.width + 2 * by, self.height + 2 * by)


Sign = tuple[Box, tuple[int, int]]
"""A place on the case that shows the way round, and its heading."""

WIDTH, HEIGHT = 1100, 928
POINT_WIDTH = 68
CHECKER = 58
STACK = 5
"""Checkers drawn on a point; a taller stack carries its count."""
BAR_STACK = 4
DIE = 72
CUBE = 76

CASE = Box(8, 72, 1084, 742)
_NUMBERS = 44
_FIELD_TOP, _FIELD_HEIGHT = CASE.top + _NUMBERS, CASE.height - 2 * _NUMBERS
LEFT_HALF = Box(108, _FIELD_TOP, 6 * POINT_WIDTH, _FIELD_HEIGHT)
BAR = Box(LEFT_HALF.right, _FIELD_TOP, POINT_WIDTH, _FIELD_HEIGHT)
RIGHT_HALF = LEFT_HALF._replace(left=BAR.right)
HINGES = [BAR.centred(32, 52)._replace(top=top) for top in (BAR.top - 14, BAR.bottom - 38)]
FOLD = BAR.centred(BAR.width, CASE.height - 4)
"""Covers the bar and its hinges, in the games where nothing is hit."""
CUBE_RAIL = Box(20, _FIELD_TOP, 76, _FIELD_HEIGHT)
FOOTER = Box(24, 882, WIDTH - 48, 42)
RAIL_DIVIDER = CUBE_RAIL.centred(CUBE_RAIL.width, 54)
"""Makes the rail's far end a tray, in the games where the far player's home is beside it."""
_LEFT, _RIGHT, _UP, _DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
_SLAB = 17


def signs(mirrored: bool) -> list[Sign]:
    """The viewer's way round."""
    rail = [(CUBE_RAIL.centred(34, 72)._replace(top=top), _DOWN) for top in (262, 552)]
    corners = [
        (Box(left, top, 72, 34), heading)
        for top, heading in ((CASE.top + 6, _LEFT), (CASE.bottom - 40, _RIGHT))
        for left in (24, 1004)
    ]
    return _facing([*corners, *rail], mirrored)


@cache
def side_signs(near: bool, same_way: bool, mirrored: bool) -> list[Sign]:
    """Where one player starts, turns the corner and heads for home."""
    start = Box(1002, CASE.top + 4, 80, 38)
    turn = CUBE_RAIL.centred(52, 96)._replace(top=566 if same_way else 250)
    home = start._replace(top=CASE.bottom - 42)
    found = [(start, _LEFT), (turn, _DOWN), (home if same_way else home.mirrored(), _RIGHT)]
    if not near:
        top_and_bottom = CASE.top + CASE.bottom
        found = [(b._replace(top=top_and_bottom - b.bottom), (dx, -dy)) for b, (dx, dy) in found]
    return _facing(found, mirrored != (same_way and not near))


def _facing(found: list[Sign], mirrored: bool) -> list[Sign]:
    return [(box.mirrored(), (-dx, dy)) for box, (dx, dy) in found] if mirrored else found


@cache
def panel(near: bool) -> Box:
    return Box(CASE.left, CASE.bottom + 6 if near else 8, CASE.width, 58)


@cache
def cards(players: int) -> list[Box]:
    """A chouette's players in reading order, in one or two rows below the usual picture."""
    across, gap, height = 2 if players == 4 else 3, 8, 88
    pitch = (CASE.width + gap) // across
    return [
        Box(CASE.left + column * pitch, HEIGHT + row * (height + gap), pitch - gap, height)
        for row, column in (divmod(place, across) for place in range(players))
    ]


def height(players: int) -> int:
    """Of a board with the cards of so many players, or of none."""
    return cards(players)[-1].bottom + 8 if players else HEIGHT


def is_near(point: int) -> bool:
    return point <= 12


def column(point: int) -> Box:
    """The room for a full stack on a point."""
    place = 12 - point if is_near(point) else point - 13
    half = LEFT_HALF if place < 6 else RIGHT_HALF
    top = half.bottom - STACK * CHECKER if is_near(point) else half.top
    return Box(half.left + place % 6 * POINT_WIDTH, top, POINT_WIDTH, STACK * CHECKER)


def number(point: int) -> Box:
    top = LEFT_HALF.bottom if is_near(point) else CASE.top
    return Box(column(point).left, top, POINT_WIDTH, _NUMBERS)


def checker(point: int, nth: int) -> Box:
    """A point's nth checker, counted from 0 at the board's edge."""
    room = column(point)
    top = room.bottom - (nth + 1) * CHECKER if is_near(point) else room.top + nth * CHECKER
    return Box(room.left, top, POINT_WIDTH, CHECKER)


def bar_checker(near: bool, nth: int) -> Box:
    """Checkers wait beside the home board they must enter, stacked outwards from the middle."""
    offset = 50 + nth * CHECKER
    middle = BAR.centre[1]
    return Box(BAR.left, middle - offset - CHECKER if near else middle + offset, BAR.width, CHECKER)


@cache
def places(near: bool, point: int, mirrored: bool) -> list[Box]:
    """Where checkers go on a player's own point (25 is the bar), from the first to the last."""
    if point == 25:
        boxes = [bar_checker(near, nth) for nth in range(BAR_STACK)]
    else:
        boxes = [checker(point if near else 25 - point, nth) for nth in range(STACK)]
    return [box.mirrored(mirrored) for box in boxes]


@cache
def spanning(first: Box, last: Box) -> Box:
    """The room from one place in a stack to another."""
    top = min(first.top, last.top)
    return first._replace(top=top, height=max(first.bottom, last.bottom) - top)


def tray(near: bool) -> Box:
    height = 312
    top = RIGHT_HALF.bottom - height if near else RIGHT_HALF.top
    return Box(RIGHT_HALF.right + 12, top, 76, height)


@cache
def tray_checker(near: bool, nth: int) -> Box:
    room = tray(near)
    top = room.bottom - 6 - (nth + 1) * _SLAB if near else room.top + 6 + nth * _SLAB
    return Box(room.left + 6, top, room.width - 12, _SLAB)


def tray_count(near: bool, count: int) -> Box:
    last = tray_checker(near, count - 1)
    return last._replace(top=last.top - 32 if near else last.top + 33)


def lane(near: bool) -> Box:
    """The gap between the points on a player's right, where their dice and offers go."""
    half = RIGHT_HALF if near else LEFT_HALF
    return half.centred(half.width, half.height - 2 * STACK * CHECKER)


@cache
def die(near: bool, nth: int, of: int = 2) -> Box:
    return lane(near).centred(DIE, DIE, shift=46 * (2 * nth + 1 - of))


def cube(owner_is_near: bool | None) -> Box:
    """At its owner's end of the rail, or halfway while nobody owns it."""
    box = CUBE_RAIL.centred(CUBE, CUBE)
    if owner_is_near is None:
        return box
    return box._replace(top=CUBE_RAIL.bottom - CUBE if owner_is_near else CUBE_RAIL.top)
