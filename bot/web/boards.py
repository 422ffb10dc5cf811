"""A board as the page is sent it: the checkers, the dice, the cube and the steps on offer."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from engine import Position, Snapshot, Step
from engine.board.move_graph import Edge, move_graph, steps_of
from engine.board.no_hits import SameWay
from engine.board.position import BAR, OFF, Dice

__all__ = [
    "Arrows",
    "Checkers",
    "Moves",
    "Pairs",
    "Point",
    "Scene",
    "arrows_of",
    "checkers_of",
    "moves_of",
    "scene_of",
    "steps_of",
]

Checkers = str
"""Seat 0's 26 places and then seat 1's, each in its own numbers from off (0) to the bar (25).

A place is a hexadecimal count, or `p` for a lone checker that is pinned.
"""
Point = Annotated[int, Meta(ge=OFF, le=BAR)]
Pairs = Annotated[list[tuple[Point, Point]], Meta(max_length=4)]
"""A play as the page sends it: each step's start and end, for `steps_of` to check."""
Arrows = list[tuple[int, int]]
"""The same, as the page is sent it."""

_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


class Cube(Struct, frozen=True):
    value: int
    owner: int | None
    offered: bool
    """A double waits for its answer. The value and the owner are those before it."""


class Scene(Struct, frozen=True, rename="camel"):
    game: str
    same_way: bool
    """Both players go round in one direction: one's point p is the other's (p + 11) % 24 + 1."""
    has_bar: bool
    checkers: Checkers
    bottom: int
    """The seat that is shown at the bottom."""
    turn: int
    """The seat whose dice they are."""
    dice: Dice | None
    cube: Cube | None


class MoveNode(Struct, frozen=True, gc=False):
    """With no `steps` it is a whole legal play."""

    checkers: Checkers
    left: tuple[int, ...]
    steps: list[Edge]


Moves = list[MoveNode]
"""A graph, from node 0, with no dead ends."""


def arrows_of(steps: Sequence[Step]) -> Arrows:
    return [(step.start, step.end) for step in steps]


def checkers_of(position: Position, on_roll: int) -> Checkers:
    """`on_roll` is the seat of the position's mover."""
    sides = []
    for side, pins in zip((position.mover, position.opponent), position.pins, strict=True):
        places = bytearray((position.off(side), *side)).translate(_DIGITS)
        for point in pins:
            places[point] = ord("p")
        sides.append(places)
    return (sides[on_roll] + sides[1 - on_roll]).decode()


def scene_of(snapshot: Snapshot, bottom: int) -> Scene:
    position = snapshot.position
    has_cube = snapshot.has_cube and not snapshot.crawford
    return Scene(
        game=position.variant,
        same_way=isinstance(position, SameWay),
        has_bar=position.hits,
        checkers=checkers_of(position, snapshot.on_roll),
        bottom=bottom,
        turn=snapshot.on_roll,
        dice=snapshot.dice,
        cube=Cube(snapshot.cube, snapshot.cube_owner, snapshot.doubled) if has_cube else None,
    )


def moves_of(snapshot: Snapshot) -> Moves | None:
    """None when there are no dice to play. A roll that is blocked has one node."""
    if snapshot.dice is None or snapshot.over:
        return None
    return [
        MoveNode(checkers_of(position, snapshot.on_roll), left, edges)
        for position, left, edges in move_graph(snapshot.position, snapshot.dice)
    ]
