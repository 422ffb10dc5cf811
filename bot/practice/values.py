"""What someone chooses before they play the computer."""

from typing import NamedTuple, Self

from bot.coach import LEVELS
from engine.play.clock import Pace
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.variants import TAVLI, TAVLI_LENGTHS, VARIANTS

WEAKEST, USUAL_LEVEL = LEVELS[:2]
USUAL_TERMS = Terms(Rules(0), rated=False, pace=Pace.NONE, level=USUAL_LEVEL)
LENGTHS = (1, 0, 3, 5, 7)
"""A game to 1 point has no cube, and 0 is a single game that has."""


class Choice(NamedTuple):
    variant: str
    level: str
    length: int
    tutor: bool
    cube: bool = False
    """Asked for, in a game that has it only on request."""

    @property
    def lengths(self) -> tuple[int, ...]:
        return TAVLI_LENGTHS if self.variant == TAVLI else LENGTHS

    @property
    def offers_cube(self) -> bool:
        return VARIANTS[self.variant][0].cube_on_request and self.length != 1

    def fitted(self) -> Self:
        """With a length that its game is played to."""
        return self if self.length in self.lengths else self._replace(length=self.lengths[0])

    @property
    def terms(self) -> Terms:
        rules = Rules(
            self.length, variant=self.variant, cube_requested=self.cube and self.offers_cube
        )
        return Terms(rules, rated=False, pace=Pace.NONE, level=self.level, tutor=self.tutor)
