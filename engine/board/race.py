"""A plain way to play a race, for players who would rather not tap through one."""

from collections.abc import Sequence

from engine.board.plays import Play
from engine.board.position import HOME, pips


def _work_left(play: Play) -> tuple[int, ...]:
    side = play.result.mover
    outside = list(enumerate(side, 1))[HOME:]
    crossovers = sum(count * ((point - 1) // HOME) for point, count in outside)
    to_get_home = sum(count * (point - HOME) for point, count in outside)
    return sum(side), crossovers, to_get_home, pips(side), side[:HOME].count(0)


def race_play(plays: Sequence[Play]) -> Play:
    """Take the most checkers off, or else bring them home soonest, and then fill gaps."""
    return min(plays, key=_work_left)
