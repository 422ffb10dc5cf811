"""Plakoto: a lone checker is pinned where it stands."""

from dataclasses import dataclass
from typing import Self

from engine.board.no_hits import HEAD, Fault, NoHits
from engine.board.position import BAR, GameOpening, Side, rearmost
from engine.language import translatable
from engine.refusals import Rule

_PINNED = Fault(
    Rule.PINNED,
    translatable("That checker is pinned: it cannot move until every checker on top has left."),
)
_NO_BEARING_OFF = Fault(
    Rule.BEAR_OFF_WHILE_PINNED,
    translatable("You cannot bear off while a checker of yours is pinned, even at home."),
)


@dataclass(frozen=True, slots=True)
class Plakoto(NoHits):
    """The mother is a player's last checker on the head."""

    pinned: tuple[int, ...] = ()
    """The mover's points, ascending. On any other point that both share, the opponent is pinned."""

    variant = "plakoto"
    opening = GameOpening.WINNER_STARTS
    why_closed = translatable(
        "The {point}-point is closed: you cannot land or stop on two opposing checkers, or on one"
        " that pins yours."
    )

    @property
    def pins(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        facing = zip(range(1, BAR), self.opponent, self.mover[HEAD - 1 :: -1], strict=False)
        shared = (point for point, theirs, own in facing if theirs and own)
        return self.pinned, tuple(point for point in shared if BAR - point not in self.pinned)

    def flipped(self) -> Self:
        return type(self)(self.opponent, self.mover, self.pins[1])

    def with_mover(self, side: Side) -> Self:
        return type(self)(side, self.opponent, self.pinned)

    def with_pinned(self, points: tuple[int, ...]) -> Self:
        return type(self)(self.mover, self.opponent, points)

    def is_closed(self, point: int) -> bool:
        return self.opposing(point) > 1 or point in self.pinned

    def step_fault(self, side: Side, start: int, after: Side) -> Fault | None:
        if not self.pinned:
            return None
        if start in self.pinned:
            return _PINNED
        return _NO_BEARING_OFF if sum(after) < sum(side) else None

    @property
    def has_contact(self) -> bool:
        return rearmost(self.mover) + rearmost(self.opponent) >= BAR

    @property
    def is_won_outright(self) -> bool:
        return self._pins_mother and not self.mover[HEAD - 1]

    @property
    def is_drawn(self) -> bool:
        return self._pins_mother and HEAD in self.pinned

    @property
    def _pins_mother(self) -> bool:
        return bool(self.mover[0] and self.opponent[HEAD - 1]) and 1 not in self.pinned
