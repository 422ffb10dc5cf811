"""What a move that broke the rules did on the board."""

import re
from collections.abc import Sequence
from contextlib import suppress

from engine.board.position import BAR, OFF, InvalidId, Position
from engine.text.routes import counts_after
from engine.text.spelling import read

_SNOWIE = re.compile(r"\((?:-?[0-9]{1,9};){5}((?:-?[0-9]{1,2};){26})")


def as_written(text: str, position: Position) -> Position | None:
    """The checkers after a move that breaks the rules, or None if no hand could have made it."""
    legs = read(text).legs
    if not position.hits or any(start == OFF or end == BAR for start, end in legs):
        return None
    mover = counts_after(position, legs)
    if min(mover) < 0:
        return None
    opponent = list(position.opponent)
    for point in {end for _, end in legs if position.opposing(end) == 1}:
        opponent[24 - point] = 0
        opponent[BAR - 1] += 1
    with suppress(InvalidId):
        return type(position)(mover, tuple(opponent)).checked()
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
    return type(result) is type(position) and sum(result.opponent) == sum(position.opponent)
