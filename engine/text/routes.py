"""Fitting typed legs to the dice and to the board."""

from collections.abc import Iterator, Sequence

from engine.board.plays import legal_steps
from engine.board.position import OFF, Position, Step
from engine.text.spelling import Leg

Route = tuple[tuple[Step, int], ...]
"""Steps in order, each with the die that it uses. Hits are not marked."""


def routes(legs: Sequence[Leg], dice: Sequence[int]) -> Iterator[Route]:
    """Each way and order in which some of the dice cover the legs, whatever is on the board.

    The typed order comes first. Four dice have 24 orders, so there are never more routes.
    """
    if not legs:
        yield ()
    if len(legs) > len(dice):
        return
    for index, (start, end) in enumerate(legs):
        if start <= end or (start, end) in legs[:index]:
            continue
        for die in dict.fromkeys(dice):
            stop = max(start - die, OFF)
            if stop < end:
                continue
            onward = [(stop, end)] if stop > end else []
            spare = list(dice)
            spare.remove(die)
            for rest in routes([*legs[:index], *onward, *legs[index + 1 :]], spare):
                yield ((Step(start, stop), die), *rest)


def walk(position: Position, route: Route) -> tuple[int, Position]:
    """How many of the route's steps can be played in turn, and the checkers after them."""
    for played, (step, die) in enumerate(route):
        if all(legal.start != step.start for legal in legal_steps(position, die)):
            return played, position
        position = position.moved(step)
    return len(route), position


def counts_after(position: Position, legs: Sequence[Leg]) -> tuple[int, ...]:
    """The mover's side as the legs would leave it: negative where they take a missing checker."""
    counts = [0, *position.mover]
    for start, end in legs:
        counts[start] -= 1
        counts[end] += 1
    return tuple(counts[1:])
