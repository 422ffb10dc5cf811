"""Where one play blocks or gets round better than another, in the games without hitting."""

from collections.abc import Iterator
from itertools import groupby

from engine.board.no_hits import HEAD, NoHits
from engine.board.position import HOME, Position, rearmost
from engine.language import tr

SHORTEST_PRIME = 4
_HALF = HEAD // 2


def longest_block(position: Position) -> int:
    """The most points in a row that the mover closes, on the way that the opponent has to go."""
    closed = map(position.flipped().is_closed, range(1, rearmost(position.opponent)))
    return max((len(list(run)) for shut, run in groupby(closed) if shut), default=0)


def prime(good: Position, bad: Position) -> Iterator[str]:
    length, other = longest_block(good), longest_block(bad)
    if length >= SHORTEST_PRIME and length > other:
        yield tr(
            "It holds a prime of {length} points in the opponent's way, against {other}.",
            length=length,
            other=other,
        )


def _numbers(position: NoHits) -> int:
    return sum(bool(position.steps(die)) for die in range(1, 7))


def blocking(good: NoHits, bad: NoHits) -> Iterator[str]:
    if (few := _numbers(good.flipped())) < (many := _numbers(bad.flipped())):
        yield tr(
            "It blocks more: the opponent can play {few} of the six numbers, against {many}.",
            few=few,
            many=many,
        )


def staying_free(good: NoHits, bad: NoHits) -> Iterator[str]:
    if (more := _numbers(good)) > (fewer := _numbers(bad)):
        yield tr(
            "It is less blocked: {more} of the six numbers can be played next, against {fewer}.",
            more=more,
            fewer=fewer,
        )


def _held_before_their_head(after: Position) -> int:
    return sum(map(after.flipped().is_closed, range(HEAD - HOME, HEAD)))


def before_their_start(good: Position, bad: Position, *, is_head: bool) -> Iterator[str]:
    """Long nardy calls the starting point the head."""
    more, fewer = _held_before_their_head(good), _held_before_their_head(bad)
    if more <= fewer or not good.opponent[HEAD - 1]:
        return
    if is_head:
        yield tr(
            "It holds {more} of the six points in front of the opponent's head, against {fewer}.",
            more=more,
            fewer=fewer,
        )
    else:
        yield tr(
            "It holds {more} of the six points in front of the opponent's start, against {fewer}.",
            more=more,
            fewer=fewer,
        )


def from_the_head(good: Position, bad: Position) -> Iterator[str]:
    if (few := good.mover[HEAD - 1]) < (many := bad.mover[HEAD - 1]):
        yield tr("It takes from the head, leaving {few} there, against {many}.", few=few, many=many)


def more_points(good: Position, bad: Position) -> Iterator[str]:
    ahead = range(1, rearmost(good.opponent))
    more, fewer = (sum(map(after.flipped().is_closed, ahead)) for after in (good, bad))
    if more > fewer:
        yield tr(
            "It holds more points in the opponent's way: {more}, against {fewer}.",
            more=more,
            fewer=fewer,
        )


def getting_round(good: Position, bad: Position) -> Iterator[str]:
    if (few := sum(good.mover[_HALF:])) < (many := sum(bad.mover[_HALF:])):
        yield tr(
            "It gets round sooner. Checkers still in the first half: {few}, against {many}.",
            few=few,
            many=many,
        )


def heads_and_blocks(position: Position) -> Iterator[str]:
    """For a cube decision in long nardy, where the player on roll doubles or might."""
    own, theirs = position.mover[HEAD - 1], position.opponent[HEAD - 1]
    if own != theirs:
        yield tr(
            "Checkers on the head: {own} for the doubler, {theirs} for the opponent.",
            own=own,
            theirs=theirs,
        )
    own, theirs = longest_block(position), longest_block(position.flipped())
    if max(own, theirs) >= SHORTEST_PRIME:
        yield tr(
            "Longest prime in the other's way: {own} for the doubler, {theirs} for the opponent.",
            own=own,
            theirs=theirs,
        )
