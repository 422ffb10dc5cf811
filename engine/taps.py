"""A move made one checker at a time, with no dead ends."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.plays import legal_plays, legal_steps
from engine.position import Dice, Position, Step
from engine.refusals import Refusal
from engine.routes import dice_to_play


class Draft(NamedTuple):
    """A move so far. It is a whole legal play once there are no `choices` left."""

    position: Position
    steps: tuple[Step, ...]
    """The taps, and then whatever they leave forced."""
    spent: tuple[int, ...]
    choices: tuple[Step, ...]


class _Node(NamedTuple):
    position: Position
    steps: tuple[Step, ...]
    spent: tuple[int, ...]
    left: tuple[int, ...]

    def children(self, only: Step | None = None) -> Iterator[_Node]:
        for die in sorted(set(self.left), reverse=True):
            at = self.left.index(die)
            left = self.left[:at] + self.left[at + 1 :]
            for step in legal_steps(self.position, die):
                if only is None or step == only:
                    moved = self.position.moved(step)
                    yield _Node(moved, (*self.steps, step), (*self.spent, die), left)

    def ends(self) -> Iterator[_Node]:
        """Every way to go on until no die can move."""
        stuck = True
        for child in self.children():
            stuck = False
            yield from child.ends()
        if stuck:
            yield self


def draft(position: Position, dice: Dice, taps: Sequence[Step]) -> Draft:
    """Where these taps lead, or a Refusal if one of them was not on offer."""
    return _draft(position, dice, tuple(taps))


@lru_cache(maxsize=1024)  # A tap is checked, then drawn, and then perhaps confirmed.
def _draft(position: Position, dice: Dice, taps: tuple[Step, ...]) -> Draft:
    # With doubles no step can take another away, so every way of playing on is legal.
    doubles = dice[0] == dice[1]

    def is_legal(end: _Node) -> bool:
        if doubles or not end.left or not end.steps:
            return True
        return any(play.result == end.position for play in legal_plays(position, dice))

    def legal_ends(node: _Node) -> Iterator[_Node]:
        return filter(is_legal, node.ends())

    def leads_on(node: _Node) -> bool:
        if doubles or not node.left or legal_steps(node.position, node.left[0]):
            return True
        return is_legal(node)

    node = _Node(position, (), (), tuple(dice_to_play(dice)))
    for tap in taps:
        tapped = next(filter(leads_on, node.children(only=tap)), None)
        if tapped is None:
            raise Refusal("That checker cannot move there now.")
        node = tapped
    ends = legal_ends(node)
    first = next(ends)
    if all(end.position == first.position for end in ends):
        return Draft(first.position, first.steps, first.spent, ())
    offered = {child.steps[-1] for child in node.children() if leads_on(child)}
    steps = sorted(offered, key=lambda step: (-step.start, -step.end))
    return Draft(node.position, node.steps, node.spent, tuple(steps))
