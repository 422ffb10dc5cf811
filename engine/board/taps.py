"""A move made one checker at a time, with no dead ends."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from engine.board.no_hits import NoHits
from engine.board.plays import Play, legal_plays, legal_steps
from engine.board.position import OFF, Dice, Position, Step, dice_to_play
from engine.language import tr
from engine.refusals import Refusal


class Draft(NamedTuple):
    """A move so far. It is a whole legal play once there are no `choices` left."""

    position: Position
    steps: tuple[Step, ...]
    """The taps, and then whatever they leave forced."""
    spent: tuple[int, ...]
    choices: tuple[Step, ...]
    dice: tuple[int, ...] = ()
    """The die that each of the choices takes."""
    left: tuple[int, ...] = ()
    began: tuple[Position, Dice] | None = None
    """The position and the roll, while there are choices."""


class Choice(NamedTuple):
    """One checker, moved by one die or by two."""

    steps: tuple[Step, ...]
    dice: tuple[int, ...]


class _Node(NamedTuple):
    position: Position
    steps: tuple[Step, ...]
    spent: tuple[int, ...]
    left: tuple[int, ...]
    """The larger die first."""

    def after(self, step: Step, die: int) -> _Node:
        at = self.left.index(die)
        left = self.left[:at] + self.left[at + 1 :]
        return _Node(self.position.moved(step), (*self.steps, step), (*self.spent, die), left)

    def children(self) -> Iterator[_Node]:
        for die in dict.fromkeys(self.left):
            for step in legal_steps(self.position, die):
                yield self.after(step, die)

    def ends(self, most: int) -> Iterator[_Node]:
        """Every way to go on until no die can move, or `most` have."""
        stuck = True
        for child in self.children() if len(self.steps) < most else ():
            stuck = False
            yield from child.ends(most)
        if stuck:
            yield self


def draft(position: Position, dice: Dice, taps: Sequence[Step]) -> Draft:
    """Where these taps lead, or a Refusal if one of them was not on offer."""
    return _draft(position, dice, tuple(taps))


@lru_cache(maxsize=1024)  # A tap is checked, then drawn, then confirmed: this halves the work.
def _draft(position: Position, dice: Dice, taps: tuple[Step, ...]) -> Draft:
    # The games without hitting have rules about the whole play, so nothing is taken for granted.
    routes = position.routes(dice) if isinstance(position, NoHits) else None
    most = 4 if routes is None else max(map(len, routes.values()), default=0)

    def is_legal(end: _Node) -> bool:
        if routes is not None:
            return end.position.mover in routes or not end.steps
        # With doubles no step can take another away, so every way of playing on is legal.
        if dice[0] == dice[1] or not end.left or not end.steps:
            return True
        return any(play.result == end.position for play in legal_plays(position, dice))

    def options(node: _Node) -> dict[Step, int]:
        """The steps that lead on to a legal play, each with the larger die that can make it."""
        found: dict[Step, int] = {}
        steps = {die: legal_steps(node.position, die) for die in dict.fromkeys(node.left)}
        # One step cannot block another: it can only take away the checker that the other needs.
        sure = position.hits and (len(steps) == 1 or all(len(own) > 1 for own in steps.values()))
        for die, own in steps.items():
            for step in own:
                if step in found:
                    continue
                if sure or any(map(is_legal, node.after(step, die).ends(most))):
                    found[step] = die
        return found

    node = _Node(position, (), (), tuple(dice_to_play(dice)))
    for tap in taps:
        die = options(node).get(tap)
        if die is None:
            raise Refusal(tr("That checker cannot move there now."))
        node = node.after(tap, die)
    ends = filter(is_legal, node.ends(most))
    first = next(ends)
    if all(end.position == first.position for end in ends):
        return Draft(first.position, first.steps, first.spent, ())
    die_of = options(node)
    offered = tuple(sorted(die_of, key=lambda step: (-step.start, -step.end)))
    taken = tuple(die_of[step] for step in offered)
    return Draft(node.position, node.steps, node.spent, offered, taken, node.left, (position, dice))


def with_both_dice(move: Draft) -> list[Choice]:
    """Each way for one checker to take two dice. Two routes count only if they hit differently."""
    found: dict[tuple[int, int, int], Choice] = {}
    for first, die in zip(move.choices, move.dice, strict=True):
        if first.end == OFF or len(move.left) < 2:
            continue
        other = sum(move.left[:2]) - die
        for second in legal_steps(move.position.moved(first), other):
            if second.start == first.end and _leads_on(move, first, second):
                key = first.start, second.end, first.end if first.hit else 0
                found.setdefault(key, Choice((first, second), (die, other)))
    return list(found.values())


def _leads_on(move: Draft, *steps: Step) -> bool:
    """Where checkers are hit, any two legal steps are a whole play or the start of one."""
    if move.position.hits or not move.began:
        return True
    try:
        draft(*move.began, (*move.steps, *steps))
    except Refusal:
        return False
    return True


def letters(
    position: Position, dice: Dice, taps: Sequence[Step], also: Collection[int] = ()
) -> dict[int, str]:
    """A letter for each point with a checker that can move. A point keeps its letter all turn.

    The points in `also` get one whenever the mover has a checker there.
    """
    named: dict[int, str] = {}
    for done in range(len(taps) + 1):
        move = draft(position, dice, taps[:done])
        held = {point for point in also if move.position.mover[point - 1]}
        starts = sorted(held | {step.start for step in move.choices}, reverse=True)
        for start in starts:
            named.setdefault(start, ascii_uppercase[len(named)])
    return {start: named[start] for start in starts}


def whole_plays(position: Position, dice: Dice, most: int) -> list[Play]:
    """All the plays, rear checkers first, which favours none. Nothing if there are too many."""
    plays = legal_plays(position, dice)
    if len(plays) > most:
        return []
    return sorted(plays, key=lambda play: sorted(play.steps, reverse=True), reverse=True)
