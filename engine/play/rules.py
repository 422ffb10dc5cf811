"""The terms that two players agree on before they start."""

from __future__ import annotations

from dataclasses import dataclass

from engine.board.position import GameOpening, Position
from engine.language import tr
from engine.refusals import Refusal
from engine.variants import STANDARD, TAVLI, TAVLI_LENGTHS, VARIANTS

MAX_LENGTH = 25
NO_CUBE = 1
CUBE_LIMITS = (2, 4, 8, 16, 32, 64, 128, 256, 512, 1024)


@dataclass(frozen=True, slots=True)
class Rules:
    length: int = 0
    """Points that win the match; 0 is a single game."""
    cube_limit: int = 64
    jacoby: bool = False
    beavers: bool = False
    reroll: bool = False
    """House rule: whoever wins the opening roll rolls afresh instead of playing it."""
    binding: bool = False
    """A tournament match, which nobody may call off."""
    variant: str = STANDARD
    start: str | None = None
    """Practice only: the ID at which the first game begins."""
    cube_requested: bool = False
    """Turns the cube on in a game that has it only on request. A `cube_limit` alone does not."""

    @property
    def games(self) -> tuple[type[Position], ...]:
        """The games that the match plays in turn. They agree on the cube and the opening."""
        return VARIANTS[self.variant]

    @property
    def is_cube_game(self) -> bool:
        """Whether `cube_limit` and the Crawford rule apply."""
        return self.games[0].has_cube or self.cube_requested

    @property
    def has_cube(self) -> bool:
        return self.cube_limit != NO_CUBE and self.length != 1 and self.is_cube_game

    @property
    def rolls_afresh(self) -> bool:
        """Whether the starter rolls again, so that a game can open with doubles."""
        opening = self.games[0].opening
        return (
            self.reroll
            if opening is GameOpening.AS_AGREED
            else opening is GameOpening.WINNER_STARTS
        )

    def checked(self) -> Rules:
        """These rules, or a Refusal when live play does not offer them."""
        if not 0 <= self.length <= MAX_LENGTH:
            raise Refusal(
                tr("A match is 1 to {most} points long. Use 0 for a single game.", most=MAX_LENGTH)
            )
        if self.variant == TAVLI and self.length not in TAVLI_LENGTHS:
            raise Refusal(tr("Tavli is played to 3, 5 or 7 points, as its three games take turns."))
        if self.cube_limit not in (NO_CUBE, *CUBE_LIMITS):
            raise Refusal(
                tr("The cube is off, or has a limit of 2, 4, 8 … {most}.", most=CUBE_LIMITS[-1])
            )
        if self.jacoby or self.beavers:
            if self.length:
                raise Refusal(tr("Jacoby and beavers belong to single games. Set `length` to 0."))
            if not self.has_cube:
                raise Refusal(tr("Jacoby and beavers are cube rules, so they need the cube on."))
        return self
