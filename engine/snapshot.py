"""One moment of a match: all that a diagram or an ID can show."""

from __future__ import annotations

from dataclasses import dataclass

from engine.position import START, Dice, Position, Side


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Players are 0 (the challenger) and 1. `position` is seen by the player on roll."""

    position: Position = START
    on_roll: int = 0
    dice: Dice | None = None
    cube: int = 1
    """While a double waits for its answer, the value and owner are those before it."""
    cube_owner: int | None = None
    doubled: bool = False
    resignation: int = 0
    """An offer waiting for its answer: 1 single, 2 gammon, 3 backgammon."""
    resigner: int | None = None
    length: int = 0
    """Points to win the match; 0 is a single game."""
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    cube_limit: int = 1024
    """1 means that the match has no cube."""
    over: bool = False

    @property
    def turn(self) -> int:
        """Who must act: the player on roll, unless an offer waits for its answer."""
        if self.resigner is not None:
            return 1 - self.resigner
        return 1 - self.on_roll if self.doubled else self.on_roll

    def side(self, player: int) -> Side:
        return self.position.mover if player == self.on_roll else self.position.opponent
