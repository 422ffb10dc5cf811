"""Every order in which a roll can be played, for a board that knows no rules."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.board.no_hits import NoHits
from engine.board.plays import legal_plays, legal_steps
from engine.board.position import BAR, OFF, Dice, Position, Step, dice_to_play
from engine.board.taps import draft
from engine.language import tr
from engine.refusals import Refusal

Edge = tuple[int, int, int, int]
"""A step's start, its end, its die, and the index of the node that it leads to."""


class Node(NamedTuple):
    """A move so far. With no `edges` it is a whole legal play."""

    position: Position
    left: tuple[int, ...]
    """The dice not yet played, the larger first."""
    edges: list[Edge]


def move_graph(position: Position, dice: Dice) -> list[Node]:
    """From node 0, with no dead ends. Orders that come to the same checkers share a node."""
    roll = dice_to_play(dice)
    ends: set[Position] | None = None
    most = len(roll)
    if isinstance(position, NoHits):
        routes = position.routes(dice)
        ends, most = (
            set(map(position.with_mover, routes)),
            max(map(len, routes.values()), default=0),
        )
    nodes: list[Node] = []
    known: dict[tuple[Position, tuple[int, ...]], int | None] = {}

    def is_whole(node: Node) -> bool:
        if ends is not None:
            return node.position in ends
        # With doubles no step can take another away, so every way of playing on is legal.
        if dice[0] == dice[1] or not node.left:
            return True
        return any(play.result == node.position for play in legal_plays(position, dice))

    def visit(here: Position, left: tuple[int, ...]) -> int | None:
        index, node, stuck = len(nodes), Node(here, left, []), True
        nodes.append(node)
        for die in dict.fromkeys(left) if len(roll) - len(left) < most else ():
            rest = left[1:] if die == left[0] else left[:1]
            for step in legal_steps(here, die):
                stuck, key = False, (here.moved(step), rest)
                if (onward := known.get(key, -1)) == -1:
                    onward = known[key] = visit(*key)
                if onward is not None:
                    node.edges.append((step.start, step.end, die, onward))
        if node.edges or not index or (stuck and is_whole(node)):
            return index
        nodes.pop()  # All that it led to has been taken off already.
        return None

    visit(position, roll)
    return nodes


def steps_of(position: Position, dice: Dice, pairs: Iterable[tuple[int, int]]) -> tuple[Step, ...]:
    """A whole play from each step's start and end, with its hits marked, or a Refusal."""
    steps: tuple[Step, ...] = ()
    for start, end in pairs:
        if not OFF <= end < start <= BAR or len(steps) == len(dice_to_play(dice)):
            raise Refusal(tr("That checker cannot move there now."))
        hit = position.hits and position.moved(*steps).opposing(end) == 1
        steps = (*steps, Step(start, end, hit))
    move = draft(position, dice, steps)
    if move.choices or move.steps != steps:
        raise Refusal(tr("You still have a die to play."))
    return steps
