"""Our networks as an evaluator: what they say, held to what the rules and the tables know."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from bot.coach.networks import bear_off
from bot.coach.networks.coming_home import FAR
from bot.coach.networks.inputs import PINNED, Boards, Floats, boards_of, family_of, inputs_of
from bot.coach.networks.network import DRAW, RESULTS, result_of, trained
from engine.board.no_hits import HEAD
from engine.board.position import BAR, HOME, OFF, Position
from engine.variants import STANDARD

_SHARED = dict.fromkeys(("nackgammon", "tavla", "portes"), STANDARD)
"""The games whose checkers move as another's do, and which use its network."""
_MOST_ROWS = 1024
"""At a time. More are no quicker, and take more memory."""
_LOST = 0.005
"""With less chance of winning than this, a side that is coming home plays only to save the mars."""


def chances(positions: Sequence[Position]) -> Floats:
    parts = range(0, len(positions), _MOST_ROWS)
    return np.concatenate([_chances(positions[at : at + _MOST_ROWS]) for at in parts])


def _chances(positions: Sequence[Position]) -> Floats:
    game, boards = type(positions[0]), boards_of(positions)
    rear = ((boards > 0) * np.arange(BAR + 1, dtype=np.uint8)).max(axis=2)
    known, exact = _from_tables(positions, boards, rear)
    if len(known) == len(positions):
        return exact
    network = trained(_SHARED.get(game.variant, game.variant))
    found = network.layers(inputs_of(boards, family_of(game)))[-1]
    _rule_out(found, game, boards, rear)
    found[known] = exact
    for row in np.flatnonzero((rear[:, 0] == OFF) | (boards[:, 1, HEAD] == PINNED)).tolist():
        if (points := result_of(positions[row])) is not None:
            found[row] = points == RESULTS
    return found


def _from_tables(
    positions: Sequence[Position], boards: Boards, rear: Boards
) -> tuple[list[int], Floats]:
    """The rows that the tables know better than a network does, and their chances."""
    off = boards[:, :, OFF]
    held = bear_off.in_tables(sum(positions[0].set_up) - off, rear)
    rows = np.flatnonzero(held.any(axis=1))
    saving = (off[rows] == 0) & FAR.holds(boards[rows, :, 1:])
    rows = rows[(held[rows] | saving).all(axis=1)]
    races = [row for row in rows.tolist() if not positions[row].has_contact]
    if not races:
        return [], np.empty((0, len(RESULTS)), np.float32)
    found = bear_off.chances([positions[row] for row in races])
    # The tables only estimate the wins of a side that is coming home.
    wins = np.stack([found[:, DRAW + 1 :].sum(axis=1), found[:, :DRAW].sum(axis=1)], axis=1)
    sure = (held[races] | (wins < _LOST)).all(axis=1)
    return np.compress(sure, races).tolist(), found[sure]


def _rule_out(found: Floats, game: type[Position], boards: Boards, rear: Boards) -> None:
    """A result that cannot happen hands its chance to the next smaller one."""
    race = rear.sum(axis=1) <= BAR
    for loser, outwards in ((0, -1), (1, 1)):
        no_mars = boards[:, loser, OFF] > 0
        no_triple = no_mars | race & (rear[:, loser] < BAR - HOME) | (not game.has_triple)
        for points, impossible in ((3, no_triple), (2, no_mars)):
            result = DRAW + outwards * points
            found[:, result - outwards] += found[:, result] * impossible
            found[:, result] *= ~impossible
    # Only two pinned mothers make a draw.
    found[:, DRAW] *= (boards[:, :, HEAD] > 0).all(axis=1) & (game.variant == "plakoto")
    found /= found.sum(axis=1, keepdims=True)
