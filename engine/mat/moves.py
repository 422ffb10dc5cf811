"""From the move in a file to what it does on the board."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from engine.position import BAR, HOME, OFF, Dice, InvalidId, Position, Step
from engine.refusals import UnreadablePlay
from engine.routes import Route, counts_after, dice_to_play, routes
from engine.spelling import Leg, read

_SNOWIE = re.compile(r"\((?:-?[0-9]{1,9};){5}((?:-?[0-9]{1,2};){26})")


def plain_play(
    text: str, position: Position, dice: Dice
) -> tuple[tuple[Step, ...], Position] | None:
    """The steps and result of a legal play of every die that hits only where the text lands.

    Such a play needs no list of the others to prove it legal, and nine moves in ten are of this
    kind. None says nothing about the move: `parse_play` decides the rest.
    """
    if type(position) is not Position:
        return None
    legs: list[Leg] = []
    for word in text.split():
        if not (more := _legs(word)):
            return None
        legs += more
    to_play = dice_to_play(dice)
    for route in routes(legs, to_play):
        if len(route) == len(to_play) and (played := _played(position, route, legs)):
            return played
    return None


@lru_cache(maxsize=2048)
def _legs(word: str) -> tuple[Leg, ...]:
    try:
        typed = read(word)
    except UnreadablePlay:
        return ()
    return () if typed.dice else typed.legs


def _played(
    position: Position, route: Route, legs: Sequence[Leg]
) -> tuple[tuple[Step, ...], Position] | None:
    mover, opponent = list(position.mover), list(position.opponent)
    steps = []
    for step, die in route:
        start, end, _ = step
        if not mover[start - 1] or (mover[BAR - 1] and start != BAR):
            return None
        mover[start - 1] -= 1
        if end == OFF:
            if start > HOME or any(mover[HOME if start == die else start :]):
                return None
        else:
            mover[end - 1] += 1
            if there := opponent[24 - end]:
                if there > 1 or all(end != named for _, named in legs):
                    return None
                opponent[24 - end] = 0
                opponent[BAR - 1] += 1
                step = Step(start, end, True)
        steps.append(step)
    return tuple(steps), Position(tuple(mover), tuple(opponent))


def as_written(text: str, position: Position) -> Position | None:
    """The checkers after a move that breaks the rules, or None if no hand could have made it."""
    legs = read(text).legs
    if any(start == OFF or end == BAR for start, end in legs):
        return None
    mover = counts_after(position, legs)
    if min(mover) < 0:
        return None
    opponent = list(position.opponent)
    for point in {end for _, end in legs if position.opposing(end) == 1}:
        opponent[24 - point] = 0
        opponent[BAR - 1] += 1
    with suppress(InvalidId):
        return Position(mover, tuple(opponent)).checked()
    return None


def bracketed(text: str, position: Position) -> Position | None:
    """The checkers in `Illegal play (…)`, a Snowie position from which the names have been cut.

    Programs disagree on whose checkers are the positive ones, so the reading that is nearer to
    the position before the move is taken.
    """
    if not (found := _SNOWIE.search(text)):
        return None
    given = signed_board([int(count) for count in found[1].split(";")[:-1]])
    before = position.mover + position.opponent

    def distance(other: Position) -> int:
        return sum(abs(a - b) for a, b in zip(before, other.mover + other.opponent, strict=True))

    return min(given.flipped(), given, key=distance)


def signed_board(counts: Sequence[int]) -> Position:
    """From 26 counts, in which the mover's are positive: the other's bar, the points, their bar."""
    return Position(
        (*(max(count, 0) for count in counts[1:BAR]), abs(counts[BAR])),
        (*(max(-count, 0) for count in counts[24:0:-1]), abs(counts[0])),
    )


def can_follow(position: Position, result: Position) -> bool:
    """Whether a board can hold the result, and the mover has left the other's checkers on it."""
    try:
        result.checked()
    except InvalidId:
        return False
    return sum(result.opponent) == sum(position.opponent)
