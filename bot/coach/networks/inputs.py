"""What a network is told of the checkers. A change here calls for new weights.

Positions come in bulk, as `Boards`. The functions on `Points` use only operators and look-ups, so
that training can compile these same lines for one position at a time.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.board.no_hits import SameWay
from engine.board.position import BAR, CHECKERS, HOME, OFF, Position
from engine.variants.plakoto import Plakoto

Floats = NDArray[np.float32]
Boards = NDArray[np.uint8]
"""By position, side (the one that has just played first) and point, from OFF to BAR: a count of
checkers, or PINNED for a lone one that is."""
Points = Any
"""A bit for each point, in one side's numbering: a whole number, or an array of them."""

PINNED = CHECKERS + 1
HITTING, PINNING, SAME_WAY = range(3)
BOARD = (1 << BAR) - 2
PATTERNS, THREATS = 16, BAR + 1
"""How many each side has. Only a game with pins has threats."""

_HALF = 13
_LOW = (1 << _HALF) - 1
_COUNT = np.array([bits.bit_count() for bits in range(_LOW + 1)], np.int8)
_LENGTH = np.array([bits.bit_length() for bits in range(_LOW + 1)], np.int64)
_BACKWARDS = np.array([int(f"{bits:013b}"[::-1], 2) for bits in range(_LOW + 1)], np.int64)
_SPREAD = np.array([sum((n >> bit & 1) << 8 * bit for bit in range(8)) for n in range(256)])
"""Eight bits, each moved to a byte of its own, so that one sum counts for eight points."""
_BITS = 1 << np.arange(BAR + 1)
_CHECKERS = np.array([*range(PINNED), 1], np.uint8)
_STACK = np.array(
    [
        [n >= 1, n >= 2, n >= 3, n >= 4, max(n - 4, 0) / 4, code == PINNED]
        for code, n in enumerate(_CHECKERS.tolist())
    ],
    np.float32,
)
_OFF = np.tri(PINNED + 1, CHECKERS - 1, -1, np.float32)
_WAY = np.array(
    [
        [point / 100, max(point - HOME, 0) / 60, max(point - 1, 0) // HOME / 15]
        for point in range(BAR + 1)
    ],
    np.float32,
)
"""For a checker on each point: its pips, those outside home, and the quarters left to cross."""


def family_of(game: type[Position]) -> int:
    if issubclass(game, SameWay):
        return SAME_WAY
    return PINNING if issubclass(game, Plakoto) else HITTING


def boards_of(positions: Sequence[Position]) -> Boards:
    """All are of one game."""
    packed = b"".join([bytes((0, *each.mover, 0, *each.opponent)) for each in positions])
    boards = np.frombuffer(packed, np.uint8).reshape(-1, 2, BAR + 1).copy()
    boards[:, :, OFF] = sum(positions[0].set_up) - boards.sum(axis=2)
    if isinstance(positions[0], Plakoto):
        for row, position in enumerate(positions):
            for side, points in enumerate(position.pins):
                for point in points:
                    boards[row, side, point] = PINNED
    return boards


def inputs_of(boards: Boards, family: int) -> Floats:
    return np.concatenate([stacks_of(boards, family), patterns_of(boards, family)], axis=1)


def stacks_of(boards: Boards, family: int) -> Floats:
    """The inputs to which each point adds its own share, whatever stands on the others."""
    stack = _STACK if family == PINNING else _STACK[:, :-1]
    parts = [
        stack.take(boards[:, :, 1:], axis=0),
        _OFF[boards[:, :, OFF]],
        _CHECKERS[boards].reshape(-1, BAR + 1) @ _WAY,
    ]
    if family == PINNING:
        parts.append((boards == PINNED) @ (8 * _WAY[:, :1]))
    return np.concatenate([part.reshape(len(boards), -1) for part in parts], axis=1)


def patterns_of(boards: Boards, family: int) -> Floats:
    counts = _CHECKERS[boards]
    own = [each @ _BITS & ~1 for each in (counts > 0, counts > 1, counts > 2, boards == PINNED)]
    theirs = [each[:, ::-1] for each in (own[0], own[1], own[3])]
    found = patterns(family, *own, *theirs)
    if family == PINNING:
        threats = pin_threats(own[0], own[3], *theirs)
        found += tuple(threat(threats, number) for number in range(THREATS))
    return np.stack(found, axis=2).astype(np.float32).reshape(len(boards), -1)


def patterns(
    family: int,
    one: Points,
    two: Points,
    three: Points,
    pinned: Points,
    their_one: Points,
    their_two: Points,
    their_pinned: Points,
) -> tuple[Any, ...]:
    """For one side, from where each has at least so many checkers: what it can move, what holds
    it up and what it threatens. Self-play is slow to find these in the stacks alone."""
    theirs, pinning = facing(their_one, family), facing(their_pinned, family)
    if family == SAME_WAY:
        closed, spare = theirs, two
        wanted = BOARD & ~one & ~theirs & facing(_below_rearmost(their_one), family)
    else:
        closed, spare = facing(their_two, family) | pinned, three | two & pinning
        wanted = theirs & ~closed & ~pinning
    free, clear, ahead = one & ~pinned, BOARD & ~closed, _below_rearmost(one)
    rear = (ahead + 1) & one
    wall = closed & ahead
    wall2 = wall & wall >> 1
    wall4 = wall2 & wall2 >> 2
    near, far, last, escapes, spared = one * 0, one * 0, one * 0, one * 0, one * 0
    for high in range(1, 7):
        spared = spared + (spare >> high & clear != 0)
        for low in range(1, high + 1):
            ways = 1 if high == low else 2
            reached = _reached(free, clear, high, low) & wanted
            near = near + ways * (reached != 0)
            far = far + ways * (reached & 0x1FFE != 0)
            last = last + ways * (reached & 0x7E != 0)
            through = (rear >> high & clear) >> low | (rear >> low & clear) >> high
            escapes = escapes + ways * (through & ~closed != 0)
    return (
        _up_to_four(free >> 1 & clear),
        _up_to_four(free >> 2 & clear),
        _up_to_four(free >> 3 & clear),
        _up_to_four(free >> 4 & clear),
        _up_to_four(free >> 5 & clear),
        _up_to_four(free >> 6 & clear),
        spared / 6,
        _up_to_four(spare >> 6 & clear),
        near / 24,
        far / 24,
        last / 24,
        escapes / 36,
        count(ahead) / 24,
        count(wall) / 8,
        (wall2 & wall >> 2 != 0) * 0.5 + (wall4 != 0) * 0.5,
        (wall4 & wall >> 4 != 0) * 0.5 + (wall4 & wall2 >> 4 != 0) * 1.0,
    )


def pin_threats(
    one: Points, pinned: Points, their_one: Points, their_two: Points, their_pinned: Points
) -> tuple[Any, ...]:
    """For one side: the rolls that pin on each point, how far from home those pins would be, and
    how far its own worst pin is. `threat` reads them out."""
    closed = facing(their_two, PINNING) | pinned
    wanted = facing(their_one & ~their_pinned, PINNING) & ~closed
    free, clear = one & ~pinned, BOARD & ~closed
    first, middle, last, harm = one * 0, one * 0, one * 0, one * 0
    for high in range(1, 7):
        for low in range(1, high + 1):
            ways = 1 if high == low else 2
            reached = _reached(free, clear, high, low) & wanted
            first = first + ways * _SPREAD[reached >> 1 & 0xFF]
            middle = middle + ways * _SPREAD[reached >> 9 & 0xFF]
            last = last + ways * _SPREAD[reached >> 17 & 0xFF]
            from_home = (reached != 0) * (BAR + one * 0 - count((reached & -reached) - 1))
            harm = harm + ways * from_home * from_home
    return first, middle, last, harm, one * 0 + count(_below_rearmost(pinned))


def threat(threats: tuple[Any, ...], number: int) -> Any:
    if number < BAR - 1:
        return (threats[number // 8] >> number % 8 * 8 & 0xFF) / 16
    return threats[3] / 5000 if number == BAR - 1 else threats[4] / 12


def facing(points: Points, family: int) -> Points:
    """In the other side's numbering."""
    points = points & BOARD
    if family == SAME_WAY:
        return (points << 12 | points >> 12) & BOARD
    return _BACKWARDS[points & _LOW] << _HALF | _BACKWARDS[points >> _HALF]


def count(points: Points) -> Any:
    return _COUNT[points & _LOW] + _COUNT[points >> _HALF]


def _up_to_four(points: Points) -> Any:
    return np.minimum(count(points), 4) / 4


def _below_rearmost(points: Points) -> Points:
    high = _LENGTH[points >> _HALF]
    length = np.maximum(_LENGTH[points & _LOW], (high + _HALF) * (high > 0))
    return (1 << length >> 1) - (length > 0)


def _reached(free: Points, clear: Points, high: int, low: int) -> Points:
    """Where a roll can land a checker. One on the bar must enter first."""
    barred = free >> BAR
    first = free * (1 - barred) | barred << BAR
    by_high, by_low = first >> high & clear, first >> low & clear
    then = (by_high | free * (by_high != 0)) >> low | (by_low | free * (by_low != 0)) >> high
    reached = by_high | by_low | then & clear
    if high == low:
        reached = reached | reached >> high & clear
        reached = reached | reached >> high & clear
    return reached
