"""Where the checkers stand, seen by the player on roll."""

from __future__ import annotations

import base64
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from operator import mul
from typing import ClassVar, NamedTuple, Self

from engine.language import tr

CHECKERS = 15
BAR = 25
OFF = 0
HOME = 6

Dice = tuple[int, int]
Side = tuple[int, ...]
"""One player's 25 checker counts: their own points 1 to 24, then their bar."""
VARIANT_FIELDS = 2 * ":[0-9a-f]{25}" + 2 * ":(?:[0-9]{1,2}(?:,[0-9]{1,2}){0,14})?"
"""What follows the game's name in the ID of a position in any game but backgammon."""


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


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    """The larger die first; doubles are played four times."""
    return dice * 2 if dice[0] == dice[1] else (max(dice), min(dice))


def pips(side: Side) -> int:
    return sum(map(mul, side, range(1, BAR + 1)))


def rearmost(side: Side) -> int:
    """The point of the checker furthest from home, or OFF when none is left."""
    return next((point for point in range(BAR, OFF, -1) if side[point - 1]), OFF)


def side_of(checkers: Mapping[int, int]) -> Side:
    """From the number of checkers on each point that has any."""
    return tuple(checkers.get(point, 0) for point in range(1, BAR + 1))


class GameOpening(Enum):
    """How a game begins. One die each picks the starter of a match's first game."""

    AS_AGREED = auto()
    """The starter plays those two dice, unless the players have agreed on a fresh roll."""
    DICE_PLAYED = auto()
    WINNER_STARTS = auto()
    """The starter rolls afresh, and whoever wins a game starts the next."""


@dataclass(frozen=True, slots=True)
class Position:
    """Each side counts from its own home. Subclasses in `engine.variants` are the other games."""

    mover: Side
    opponent: Side

    variant: ClassVar[str] = "backgammon"
    set_up: ClassVar[Side] = side_of({24: 2, 13: 5, 8: 3, 6: 5})
    hits: ClassVar[bool] = True
    """Whether a lone checker can be sent to the bar."""
    has_cube: ClassVar[bool] = True
    """Whether it is played with the cube unless the players say otherwise."""
    cube_on_request: ClassVar[bool] = False
    """Whether a game that has no cube may be given one."""
    has_triple: ClassVar[bool] = True
    opening: ClassVar[GameOpening] = GameOpening.AS_AGREED

    @classmethod
    def start(cls) -> Self:
        return cls(cls.set_up, cls.set_up)

    @classmethod
    def allows_cube(cls) -> bool:
        return cls.has_cube or cls.cube_on_request

    @staticmethod
    def opposite(point: int) -> int:
        """The other player's number for one of the 24 points."""
        return BAR - point

    def flipped(self) -> Self:
        """The same checkers with the other player on roll."""
        return type(self)(self.opponent, self.mover)

    def off(self, side: Side) -> int:
        """How many checkers one of the two sides has borne off."""
        return sum(self.set_up) - sum(side)

    def opposing(self, point: int) -> int:
        """How many opposing checkers stand on the mover's point, 1 to 24; none stand on OFF."""
        return 0 if point == OFF else self.opponent[self.opposite(point) - 1]

    def is_closed(self, point: int) -> bool:
        return self.opposing(point) > 1

    @property
    def pins(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The points on which the mover, and the opponent, are pinned, each in its own numbers."""
        return (), ()

    def with_pinned(self, points: tuple[int, ...]) -> Self:
        """With the mover pinned on these points, in a game that has pins."""
        return self

    @property
    def is_won_outright(self) -> bool:
        """Whether the mover, who has just played, wins two points without bearing off."""
        return False

    @property
    def is_drawn(self) -> bool:
        return False

    @property
    def has_contact(self) -> bool:
        """Whether a checker can still be hit or blocked."""
        return rearmost(self.mover) + rearmost(self.opponent) > BAR

    def moved(self, *steps: Step) -> Self:
        """The checkers after steps already known to be legal. The mover stays on roll."""
        mover, opponent = list(self.mover), list(self.opponent)
        for start, end, _ in steps:
            mover[start - 1] -= 1
            if end != OFF:
                mover[end - 1] += 1
                opponent[BAR - 1] += opponent[24 - end]
                opponent[24 - end] = 0
        return type(self)(tuple(mover), tuple(opponent))

    def checked(self) -> Self:
        """This position, or InvalidId when no board could hold it."""
        for side in (self.mover, self.opponent):
            if self.off(side) < 0:
                text = tr(
                    "One side has {found} checkers; a player has {most}.",
                    found=sum(side),
                    most=sum(self.set_up),
                )
                raise InvalidId(text)
            if side[BAR - 1] and not self.hits:
                raise InvalidId(tr("That ID has a checker on the bar, in a game with no hitting."))
        if not any(self.mover) and not any(self.opponent):
            raise InvalidId(tr("There are no checkers on that board."))
        own, theirs = self.pins
        pinned = {*own, *map(self.opposite, theirs)}
        for point in range(1, BAR):
            if self.mover[point - 1] and self.opposing(point) and point not in pinned:
                raise InvalidId(tr("Both players have checkers on the {point}-point.", point=point))
        return self

    @property
    def id(self) -> str:
        """In backgammon, the GNU Backgammon Position ID.

        In other games it is `variant:mover:opponent:mover_pinned:opponent_pinned`. A side is its
        25 counts in hexadecimal. Pins are points joined by commas, ascending.
        """
        if type(self) is not Position:
            sides = ("".join(f"{count:x}" for count in s) for s in (self.mover, self.opponent))
            pins = (",".join(map(str, points)) for points in self.pins)
            return ":".join((self.variant, *sides, *pins))
        bits = 0
        for count in reversed(self.opponent + self.mover):
            bits = bits << count + 1 | (1 << count) - 1
        return base64.b64encode(bits.to_bytes(10, "little")).decode()[:14]

    @staticmethod
    def from_id(text: str) -> Position:
        """Read what `id` writes, in any game, or raise InvalidId."""
        text = text.strip()
        name, colon, fields = text.lower().partition(":")
        if colon and (game := _games_built_on(Position).get(name)):
            return game._from_fields(colon + fields)
        if not re.fullmatch(r"[A-Za-z0-9+/]{14}", text):
            raise InvalidId(tr("A Position ID is 14 letters, digits, + or /, like 4HPwATDgc/ABMA."))
        bits = int.from_bytes(base64.b64decode(text + "=="), "little")
        counts = [len(run) for run in f"{bits:080b}"[::-1].split("0")]
        if len(counts) < 50 or any(counts[50:]):
            raise InvalidId(tr("That Position ID holds more checkers than a board has."))
        return Position(tuple(counts[25:50]), tuple(counts[:25])).checked()

    @classmethod
    def _from_fields(cls, text: str) -> Self:
        if not re.fullmatch(VARIANT_FIELDS, text):
            raise InvalidId(
                tr(
                    "That ID is the game's name, two sides of 25 digits and two lists of pins, with"
                    " colons between, like `{example}`.",
                    example=cls.start().id,
                )
            )
        _, *fields = text.split(":")
        mover, opponent = (tuple(int(digit, 16) for digit in side) for side in fields[:2])
        own, theirs = (tuple(sorted({*map(int, filter(None, p.split(",")))})) for p in fields[2:])
        position = cls(mover, opponent).with_pinned(own)
        if position.pins != (own, theirs) or not all(
            0 < point < BAR and seen.mover[point - 1] == 1 and seen.opposing(point)
            for seen, points in ((position, own), (position.flipped(), theirs))
            for point in points
        ):
            raise InvalidId(tr("The pins in that ID do not fit its checkers."))
        return position.checked()


def _games_built_on(base: type[Position]) -> dict[str, type[Position]]:
    """Its subclasses, by the variant that they name. Importing `engine` defines them all."""
    games = {}
    # The later of two wins, as it must: a dataclass with slots leaves its first draft listed.
    for game in base.__subclasses__():
        if game.variant != base.variant:
            games[game.variant] = game
        games |= _games_built_on(game)
    return games


START = Position.start()
