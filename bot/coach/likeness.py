"""When one position stands for another, so that advice on it would help in the other's game.

Only the checkers count, from either side and in any game: dice, cube and score disguise nothing,
and an XGID shows a tavla position as backgammon.
"""

from functools import cached_property

from engine import Position, legal_plays
from engine.board.plays import legal_steps
from engine.board.position import CHECKERS, Dice, Side, dice_to_play, pips

RARE_AFTER_PIPS = 70
"""Until both sides together have moved this far, unrelated games often look alike."""
RARE_MOVED = 9
"""Or until this many checkers have left the places where they began."""
RARE_CHECKERS = 16
"""So do races with fewer checkers than this left on the board."""
ALIKE, ALIKE_IN_CONTACT, ALIKE_IF_RARE = 1, 2, 3
"""How many checkers may stand elsewhere."""

_POINT_BITS = CHECKERS + 1
_SIDE_BITS = 26 * _POINT_BITS


def _bits(side: Side) -> int:
    """A bit for each checker, borne off or not, so moving one changes exactly two."""
    counts = (*side, CHECKERS - sum(side))
    return sum(((1 << count) - 1) << at * _POINT_BITS for at, count in enumerate(counts))


class Checkers:
    """A position, made quick to compare."""

    def __init__(self, position: Position) -> None:
        self.position = position
        mover, opponent = _bits(position.mover), _bits(position.opponent)
        self._bits, self._flipped = mover << _SIDE_BITS | opponent, opponent << _SIDE_BITS | mover

    def apart(self, other: "Checkers") -> int:
        """The fewest checkers to move to make one of the other."""
        bits = self._bits
        return min((bits ^ other._bits).bit_count(), (bits ^ other._flipped).bit_count()) // 2

    def apart_on_roll(self, other: "Checkers") -> int:
        """The same, with the same side to play in both."""
        return (self._bits ^ other._bits).bit_count() // 2


class Faced(Checkers):
    """The position on a live board, with its roll."""

    def __init__(self, position: Position, dice: Dice | None) -> None:
        super().__init__(position)
        self.dice = dice
        # Each die can move a checker and hit another.
        self._reach = 2 * len(dice_to_play(dice)) if dice else 0

    @cached_property
    def is_rare(self) -> bool:
        """Whether another game is unlikely to come near it."""
        position = self.position
        if not position.has_contact:
            return sum(position.mover) + sum(position.opponent) >= RARE_CHECKERS
        # Each side apart, since a hit gives pips back.
        start = pips(position.set_up)
        moved = sum(abs(start - pips(side)) for side in (position.mover, position.opponent))
        return moved >= RARE_AFTER_PIPS or self.apart(Checkers(position.start())) >= RARE_MOVED

    @cached_property
    def leeway(self) -> int:
        # With hypergammon's three checkers a side, none is a spare.
        if not self.position.has_contact or sum(self.position.set_up) < CHECKERS:
            return ALIKE
        return ALIKE_IF_RARE if self.is_rare else ALIKE_IN_CONTACT

    @cached_property
    def _played(self) -> list[Checkers]:
        if not self.dice:
            return []
        position = self.position
        steps = (step for die in set(self.dice) for step in legal_steps(position, die))
        results = (play.result for play in legal_plays(position, self.dice))
        return [Checkers(each) for each in (*results, *map(position.moved, steps))]

    def is_like(self, asked: Checkers, *, exactly: bool = False) -> bool:
        """Whether `asked` is this position, or what the roll can make of it, or nearly either."""
        apart, leeway = self.apart(asked), 0 if exactly else self.leeway
        if apart <= leeway:
            return True
        leeway = min(leeway, ALIKE)
        return apart <= leeway + self._reach and any(
            each.apart(asked) <= leeway for each in self._played
        )

    def is_same_race(self, asked: Position) -> bool:
        """Without contact, how to play a roll hardly depends on the other side's checkers."""
        own = self.position
        return own.mover == asked.mover and not (own.has_contact or asked.has_contact)
