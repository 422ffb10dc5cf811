"""The terms that two players agree on before they start."""

from __future__ import annotations

from dataclasses import dataclass

from engine.refusals import Refusal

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

    @property
    def has_cube(self) -> bool:
        return self.cube_limit != NO_CUBE and self.length != 1

    def checked(self) -> Rules:
        """These rules, or a Refusal when live play does not offer them."""
        if not 0 <= self.length <= MAX_LENGTH:
            raise Refusal(f"A match is 1 to {MAX_LENGTH} points long. Use 0 for a single game.")
        if self.cube_limit not in (NO_CUBE, *CUBE_LIMITS):
            raise Refusal(f"The cube is off, or has a limit of 2, 4, 8 … {CUBE_LIMITS[-1]}.")
        if self.jacoby or self.beavers:
            if self.length:
                raise Refusal("Jacoby and beavers belong to single games. Set `length` to 0.")
            if not self.has_cube:
                raise Refusal("Jacoby and beavers are cube rules, so they need the cube on.")
        return self
