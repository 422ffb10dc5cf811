"""Two hidden layers, from the checkers after a play to the chance of each result."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from bot.coach.networks.inputs import Floats, boards_of, family_of, inputs_of
from engine.board.position import Position
from engine.play.game import GAMMON, Game, loss_now
from engine.play.rules import Rules

RESULTS = np.arange(-3, 4, dtype=np.float32)
"""The points that the player who has just moved may win, in the order of the outputs."""
DRAW = len(RESULTS) // 2
_PLAIN = Rules()


class Network(NamedTuple):
    first_weights: Floats
    first_bias: Floats
    second_weights: Floats
    second_bias: Floats
    output_weights: Floats
    output_bias: Floats

    def layers(self, inputs: Floats) -> tuple[Floats, Floats, Floats]:
        """What each hidden layer gives, and then the chances."""
        first = np.maximum(inputs @ self.first_weights + self.first_bias, 0)
        second = np.maximum(first @ self.second_weights + self.second_bias, 0)
        scores = second @ self.output_weights + self.output_bias
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        return first, second, shares / shares.sum(axis=1, keepdims=True)

    def chances(self, positions: Sequence[Position]) -> Floats:
        """A row for each position, in which the mover has just played."""
        found = self.layers(inputs_of(boards_of(positions), family_of(type(positions[0]))))[-1]
        for row, position in enumerate(positions):
            if (points := result_of(position)) is not None:
                found[row] = points == RESULTS
        return found


@cache
def trained(game: str) -> Network:
    with files("assets").joinpath("networks", f"{game}.npz").open("rb") as file:
        return Network(**np.load(file))


def result_of(position: Position) -> int | None:
    """The mover's points, if their play has ended the game."""
    if not any(position.mover):
        return loss_now(Game(position), _PLAIN, 1)
    if position.is_drawn:
        return 0
    return GAMMON if position.is_won_outright else None
