"""A match as the boards of a replay, each with what its review says of it."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from bot.coach import Blunder, Decision, Review
from engine.play.actions import Kind
from engine.play.record import Moment, Record


class Board(NamedTuple):
    moment: Moment
    at: int
    """The index of the action in its game's actions."""
    decision: Decision | None
    errors: tuple[Blunder, ...]
    """A roll has no board of its own, so a missed double comes first here, with the move."""


def boards_of(record: Record, review: Review | None) -> list[Board]:
    """One for each action but the rolls. They are numbered alike with and without a review."""
    decisions = {(d.game, d.at): d for d in (review.decisions if review else ())}
    # Not every error says where it was, but each has its position.
    errors = {(e.game, e.judged.id, e.played): e for e in (review.blunders if review else ())}
    boards: list[Board] = []
    for number in range(1, len(record.games) + 1):
        made: list[Blunder] = []
        for at, moment in record.placed_moments(number):
            error = errors.get((number, moment.before.snapshot.id, moment.action))
            if error and error.at in (None, at):
                made.append(error)
            if moment.action.kind is not Kind.ROLL:
                decision = decisions.get((number, at))
                boards.append(Board(moment, at, decision, tuple(made)))
                made = []
    return boards


def route_of(kind: str, number: int, place: int | str | None = None) -> str:
    """The review of a `match` or an `upload` on the page, at a place as `board_number` reads it."""
    return f"review/{kind}/{number}" + ("" if place is None else f"/{place}")


def board_number(boards: Sequence[Board], place: str) -> int:
    """`place` is a board's number from 0, or a game and an action's index in it, as in `2.17`."""
    if "." not in place:
        return int(place)
    wanted = tuple(map(int, place.split(".")))
    return bisect_left(boards, wanted, key=lambda board: (board.moment.game, board.at))
