"""All that the coach needs of whatever judges positions."""

from collections.abc import Callable, Sequence

from bot.coach.networks.inputs import Floats
from engine.board.position import Position

Evaluator = Callable[[Sequence[Position]], Floats]
"""Given positions of one game, in each of which the mover has just played: a row for each, with the
mover's chance of each of RESULTS if the game is played to its end. A game may be over already."""
