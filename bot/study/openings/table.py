"""The table of opening moves and replies. Reading it needs no engine."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from engine import Play, Snapshot, parse_play
from engine.board.position import START, Dice

FILE = "study/openings.json"
AS_GOOD = 0.02
"""A play this near to the best counts as right: the search cannot be trusted to part them."""
ROLLS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))
OPENING_ROLLS = tuple(dice for dice in ROLLS if dice[0] != dice[1])


class Candidate(NamedTuple):
    play: str
    loss: float
    """The equity that it gives up against the best play."""


class Opening(NamedTuple):
    """One decision: the game's first move or, `after` one, the reply."""

    after: str
    """The first move's roll and play, such as "31 8/5 6/5". Empty for the first move itself."""
    dice: Dice

    @classmethod
    def from_key(cls, key: str) -> "Opening":
        return cls(key[2:], (int(key[0]), int(key[1])))

    @property
    def key(self) -> str:
        """What names it in a control's id."""
        return digits(self.dice) + self.after

    @property
    def first_move(self) -> tuple[Dice, Play] | None:
        if not self.after:
            return None
        dice = int(self.after[0]), int(self.after[1])
        return dice, parse_play(self.after[3:], START, dice)

    @property
    def snapshot(self) -> Snapshot:
        """A single game with the cube in the middle, and no Jacoby rule."""
        first = self.first_move
        position = first[1].result.flipped() if first else START
        return Snapshot(position, on_roll=int(bool(first)), dice=self.dice, cube_limit=64)

    @property
    def candidates(self) -> list[Candidate]:
        """The leading plays, best first."""
        return [Candidate(*each) for each in _table()[self.after][digits(self.dice)]]

    @property
    def good(self) -> list[Candidate]:
        return [each for each in self.candidates if each.loss < AS_GOOD]


def digits(dice: Dice) -> str:
    return f"{dice[0]}{dice[1]}"


def first_moves() -> list[str]:
    """Those whose replies are in the table, as `Opening.after` names them."""
    return [after for after in _table() if after]


def openings(after: str) -> list[Opening]:
    return [Opening(after, dice) for dice in (ROLLS if after else OPENING_ROLLS)]


@cache
def _table() -> Mapping[str, Mapping[str, list[tuple[str, float]]]]:
    return dict(json.loads((files("assets") / FILE).read_text("utf-8")))
