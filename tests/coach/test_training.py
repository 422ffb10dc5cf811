"""Training's compiled copies of the rules and the network, against the ones that the bot uses."""

import random

import numpy as np
import pytest

pytest.importorskip("numba", reason="needs the train group")

from benchmarks.training import plays, self_play
from benchmarks.training.learning import gradients, untrained
from bot.coach.networks.inputs import boards_of, inputs_of
from bot.coach.networks.network import RESULTS, result_of
from bot.coach.search.lookahead import results_of
from bot.coach.stakes import ROLLS
from engine.variants import GAMES


def network_for(game):
    width = inputs_of(boards_of([game.start()]), plays.kind_of(game).family).shape[1]
    return untrained((width, 16, 8), np.random.default_rng(1))


def test_compiled_plays_and_chances_are_the_engines_and_the_networks():
    """One test for all the games, so that only one process compiles."""
    room, rng = plays.new_room(), random.Random(1)
    chances = np.empty((plays.MOST_BOARDS, len(RESULTS)), np.float32)
    equities = np.empty(plays.MOST_BOARDS, np.float32)
    for name in ("backgammon", "hypergammon", "plakoto", "fevga", "nardy") * 3:
        game = GAMES[name]
        kind, network, position = plays.kind_of(game), network_for(game), game.start()
        folded = self_play.folded(network, kind.family)
        while result_of(position.flipped()) is None:
            dice = rng.choice(ROLLS)
            results = results_of(position, dice)
            wanted = dict(zip(map(np.ndarray.tobytes, boards_of(results)), results, strict=True))
            count = plays.list_plays(kind, boards_of([position]).ravel(), *dice, room)
            listed = [room.boards[row].tobytes() for row in room.listed[:count]]
            assert sorted(listed) == sorted(wanted), (position.id, dice)
            self_play.judge(kind, folded, room, count, chances, equities)
            expected = network.chances([wanted[each] for each in listed])
            assert np.allclose(chances[:count], expected, atol=1e-4), (position.id, dice)
            position = rng.choice(results).flipped()


def test_the_gradients_are_those_of_the_cross_entropy():
    game = GAMES["plakoto"]
    network, target = network_for(game), np.eye(len(RESULTS), dtype=np.float32)[[5]]
    inputs = inputs_of(boards_of([game.start()]), plays.kind_of(game).family)
    for part, slope in zip(network, gradients(network, inputs, target), strict=True):
        at = np.unravel_index(abs(slope).argmax(), slope.shape)
        before = network.layers(inputs)[-1][0, 5]
        part[at] += 1e-3
        after = network.layers(inputs)[-1][0, 5]
        part[at] -= 1e-3
        assert np.log(before / after) / 1e-3 == pytest.approx(slope[at], rel=0.05)
