"""Where the checkers stand, seen by the player on roll."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple

CHECKERS = 15
BAR = 25
OFF = 0
HOME = 6

Dice = tuple[int, int]
Side = tuple[int, ...]
"""One player's 25 checker counts: their own points 1 to 24, then their bar."""


class InvalidId(ValueError):
    """The text does not describe a position that can exist. The message says why."""


class Step(NamedTuple):
    """One checker moved by one die, in the mover's own numbering (BAR is 25, OFF is 0)."""

    start: int
    end: int
    hit: bool = False

    def __str__(self) -> str:
        return f"{point_name(self.start)}/{point_name(self.end)}{'*' if self.hit else ''}"


def point_name(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def pips(side: Side) -> int:
    return sum(map(mul, side, range(1, BAR + 1)))


def borne_off(side: Side) -> int:
    return CHECKERS - sum(side)


def rearmost(side: Side) -> int:
    """The point of the checker furthest from home, or OFF when none is left."""
    return next((point for point in range(BAR, OFF, -1) if side[point - 1]), OFF)


@dataclass(frozen=True, slots=True)
class Position:
    """Each side counts from its own home, so the mover's point p is the opponent's 25 - p."""

    mover: Side
    opponent: Side

    def flipped(self) -> Position:
        """The same checkers with the other player on roll."""
        return Position(self.opponent, self.mover)

    @property
    def has_contact(self) -> bool:
        """Whether a checker can still be hit or blocked."""
        return rearmost(self.mover) + rearmost(self.opponent) > BAR

    def moved(self, *steps: Step) -> Position:
        """The checkers after steps already known to be legal. The mover stays on roll."""
        mover, opponent = list(self.mover), list(self.opponent)
        for start, end, _ in steps:
            mover[start - 1] -= 1
            if end != OFF:
                mover[end - 1] += 1
                opponent[BAR - 1] += opponent[24 - end]
                opponent[24 - end] = 0
        return Position(tuple(mover), tuple(opponent))

    def checked(self) -> Position:
        """This position, or InvalidId when no board could hold it."""
        for side in (self.mover, self.opponent):
            if sum(side) > CHECKERS:
                raise InvalidId(f"One side has {sum(side)} checkers; a player has {CHECKERS}.")
        if not any(self.mover) and not any(self.opponent):
            raise InvalidId("There are no checkers on that board.")
        for point in range(1, BAR):
            if self.mover[point - 1] and self.opponent[24 - point]:
                raise InvalidId(f"Both players have checkers on the {point}-point.")
        return self

    @property
    def id(self) -> str:
        """The GNU Backgammon Position ID."""
        bits = 0
        for count in reversed(self.opponent + self.mover):
            bits = bits << count + 1 | (1 << count) - 1
        return base64.b64encode(bits.to_bytes(10, "little")).decode()[:14]

    @classmethod
    def from_id(cls, text: str) -> Position:
        """Read a GNU Backgammon Position ID, or raise InvalidId."""
        text = text.strip()
        if not re.fullmatch(r"[A-Za-z0-9+/]{14}", text):
            raise InvalidId("A Position ID is 14 letters, digits, + or /, like 4HPwATDgc/ABMA.")
        bits = int.from_bytes(base64.b64decode(text + "=="), "little")
        counts = [len(run) for run in f"{bits:080b}"[::-1].split("0")]
        if len(counts) < 50 or any(counts[50:]):
            raise InvalidId("That Position ID holds more checkers than a board has.")
        return cls(tuple(counts[25:50]), tuple(counts[:25])).checked()


_SET_UP = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(1, BAR + 1))
START = Position(_SET_UP, _SET_UP)
