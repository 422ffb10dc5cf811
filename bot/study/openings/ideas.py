"""What an early play does, in the players' terms. Each sentence is read off the board."""

from collections.abc import Iterator

from engine import Position
from engine.board.position import BAR
from engine.language import tr

_BACK = range(18, BAR + 1)
"""The bar, the opponent's home board and their bar point."""
_OUTFIELD, _SLOTS = range(9, 12), (3, 4, 5, 7)


def ideas(before: Position, after: Position) -> Iterator[str]:
    old, new = (0, *before.mover), (0, *after.mover)
    if after.opponent[BAR - 1] > before.opponent[BAR - 1]:
        yield tr("It hits, which sends an opposing checker back to the start.")
    for point in range(1, BAR):
        if old[point] < 2 <= new[point]:
            yield tr("It makes your {point}-point, where the opponent cannot land.", point=point)
    if sum(new[point] for point in _BACK) < sum(old[point] for point in _BACK):
        yield tr("It runs a back checker towards safety.")
    elif any(new[point] == 1 and not old[point] for point in _BACK):
        yield tr("It splits your back checkers, to aim for a better point.")
    if any(new[point] == 1 and not old[point] for point in _OUTFIELD):
        yield tr("It brings down a builder: a spare checker to make points with.")
    for point in _SLOTS:
        if new[point] == 1 and not old[point]:
            yield tr("It starts your {point}-point, hoping to cover it next turn.", point=point)
