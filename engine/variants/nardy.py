"""Long nardy: one checker leaves the head each turn, and no block may trap all fifteen."""

from functools import lru_cache
from itertools import compress

from engine.board.no_hits import HEAD, Fault, SameWay
from engine.board.position import BAR, CHECKERS, Dice, GameOpening, Side
from engine.language import translatable
from engine.refusals import Rule

_TWO_FROM_THE_HEAD = ((6, 6), (4, 4), (3, 3))
"""On a first turn, one checker cannot play these in full: it meets the opponent's head."""

_HEAD = Fault(
    Rule.HEAD,
    translatable(
        "In long nardy only one checker a turn may leave the head, your 24-point. Two may on a"
        " first roll of 6-6, 4-4 or 3-3."
    ),
)
_BLOCK = Fault(
    Rule.SIX_POINT_BLOCK,
    translatable(
        "In long nardy you may not hold six points in a row, even in passing, until an opposing"
        " checker is beyond them."
    ),
)


class Nardy(SameWay):
    __slots__ = ()
    variant = "nardy"
    cube_on_request = True
    opening = GameOpening.DICE_PLAYED

    def step_fault(self, side: Side, start: int, after: Side) -> Fault | None:
        held = sum(compress(_ahead_of(self.opponent), after))
        pairs = held & held >> 1
        return _BLOCK if pairs & pairs >> 2 & pairs >> 4 else None

    def play_fault(self, side: Side, dice: Dice) -> Fault | None:
        on_head = self.mover[HEAD - 1]
        allowed = 2 if on_head == CHECKERS and dice in _TWO_FROM_THE_HEAD else 1
        return _HEAD if on_head - side[HEAD - 1] > allowed else None


@lru_cache(maxsize=16)  # It saves two fifths of a tapped turn.
def _ahead_of(opponent: Side) -> tuple[int, ...]:
    """A bit for each of the mover's points ahead of every opposing checker, in their order."""
    leader = next(compress(range(1, BAR), opponent)) if sum(opponent) == CHECKERS else 0
    theirs = map(Nardy.opposite, range(1, BAR))
    return tuple(1 << point if point < leader else 0 for point in theirs)
