"""Fevga: one checker leads the way, and nobody may be shut in."""

from engine.board.no_hits import HEAD, Fault, SameWay
from engine.board.position import HOME, Dice, GameOpening, Side
from engine.language import translatable
from engine.refusals import Rule

_PAST_THEIR_START = 11

_FIRST_CHECKER = Fault(
    Rule.FIRST_CHECKER,
    translatable(
        "In fevga your first checker moves alone until it has passed your opponent's start and"
        " reached your 11-point or lower."
    ),
)
_OWN_QUARTER = Fault(
    Rule.OWN_QUARTER,
    translatable("In fevga you may not end a move holding all six points from 24 to 19."),
)
_UNBLOCK = Fault(
    Rule.UNBLOCK,
    translatable("In fevga you must leave your opponent a number that they can play, if you can."),
)


class Fevga(SameWay):
    __slots__ = ()
    variant = "fevga"
    opening = GameOpening.WINNER_STARTS

    def step_fault(self, side: Side, start: int, after: Side) -> Fault | None:
        if start != HEAD or any(side[:_PAST_THEIR_START]):
            return None
        return _FIRST_CHECKER if any(side[: HEAD - 1]) else None

    def play_fault(self, side: Side, dice: Dice) -> Fault | None:
        return _OWN_QUARTER if all(side[HEAD - HOME : HEAD]) else None

    def best_avoided(self, side: Side) -> Fault | None:
        reply = Fevga(self.opponent, side)
        return None if reply.can_move else _UNBLOCK
