"""One hidden layer, from the checkers after a play to the chance of each result."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.board.position import BAR, Position
from engine.play.game import GAMMON, Game, loss_now
from engine.play.rules import Rules

Floats = NDArray[np.float32]

RESULTS = np.arange(-3, 4, dtype=np.float32)
"""The points that the player who has just moved may win, in the order of the outputs."""

_STACK = np.array(
    [[n >= 1, n >= 2, n >= 3, max(n - 3, 0) / 4] for n in range(16)], dtype=np.float32
)
_PIPS = np.arange(1, BAR + 1, dtype=np.float32) / 100
_PLAIN = Rules()
ROLLS_THAT_REACH = dict(enumerate((11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3), 1))
"""Of 36, by distance, on an open board."""
_LOG_OF_MISSING = np.log1p(
    [[-ROLLS_THAT_REACH.get(to - start, 0) / 36 for to in range(24)] for start in range(24)],
    dtype=np.float32,
)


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
    """For each side: its stack on each point, its pips and its checkers off."""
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
        parts += _pins_and_risks(positions, sides)
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _pins_and_risks(positions: Sequence[Position], sides: NDArray[np.uint8]) -> list[NDArray[Any]]:
    """Plakoto turns on these, and self-play is slow to find them in the stacks alone.

    For each side: where it is pinned, roughly how likely each lone checker is to be pinned next,
    both again weighted by the way left to go, and the pips that it can play without freeing anyone.
    """
    own = sides[:, :, :24].astype(np.float32)
    pinned = np.zeros_like(own)
    for row, position in enumerate(positions):
        for side, points in enumerate(position.pins):
            for point in points:
                pinned[row, side, point - 1] = 1
    facing, pinning = own[:, ::-1, ::-1], pinned[:, ::-1, ::-1]
    in_range = 1 - np.exp((facing > pinning) @ _LOG_OF_MISSING)
    risk = in_range * ((own == 1) & (facing == 0))
    way = _PIPS[:24]
    spare = (own - pinned - pinning) @ way
    flat = (part.reshape(len(own), -1) for part in (pinned, risk))
    return [*flat, 10 * pinned @ way, 10 * risk @ way, 10 * (pinned * way).max(axis=2), spare]
