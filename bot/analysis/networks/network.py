"""One hidden layer, from the checkers after a play to the chance of each result."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.game import GAMMON, Game, loss_now
from engine.position import BAR, Position
from engine.rules import Rules

Floats = NDArray[np.float32]

RESULTS = np.arange(-3, 4, dtype=np.float32)
"""The points that the player who has just moved may win, in the order of the outputs."""

_STACK = np.array(
    [[n >= 1, n >= 2, n >= 3, max(n - 3, 0) / 4] for n in range(16)], dtype=np.float32
)
_PIPS = np.arange(1, BAR + 1, dtype=np.float32) / 100
_PLAIN = Rules()


class Network(NamedTuple):
    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    def hidden(self, inputs: Floats) -> Floats:
        return np.maximum(inputs @ self.hidden_weights + self.hidden_bias, 0)

    def outputs(self, hidden: Floats) -> Floats:
        scores = hidden @ self.output_weights + self.output_bias
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances: Floats = shares / shares.sum(axis=1, keepdims=True)
        return chances

    def chances(self, positions: Sequence[Position]) -> Floats:
        """A row for each position, in which the mover has just played."""
        found = self.outputs(self.hidden(inputs_of(positions)))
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


def inputs_of(positions: Sequence[Position]) -> Floats:
    """For each side: its stack on each point, its pips, its checkers off and where it is pinned."""
    packed = b"".join(bytes(position.mover + position.opponent) for position in positions)
    sides = np.frombuffer(packed, np.uint8).reshape(-1, 2, BAR)
    off = sum(positions[0].set_up) - sides.sum(axis=2, dtype=np.float32)
    parts: list[NDArray[Any]] = [
        _STACK[sides].reshape(len(sides), -1),
        sides @ _PIPS,
        off / 5,
        off > 0,
    ]
    if positions[0].variant == "plakoto":
        pinned = np.zeros(sides.shape, np.float32)
        for row, position in enumerate(positions):
            for side, points in enumerate(position.pins):
                for point in points:
                    pinned[row, side, point - 1] = 1
        parts.append(pinned.reshape(len(sides), -1))
    return np.concatenate(parts, axis=1, dtype=np.float32)
