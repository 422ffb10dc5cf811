"""What a network is told about a position, against the engine's own plays."""

from itertools import product

import pytest

from bot.coach.networks.inputs import PATTERNS, PINNING, boards_of, patterns_of
from engine import legal_plays
from engine.board.position import side_of
from engine.variants.plakoto import Plakoto


@pytest.mark.parametrize(
    ("own", "theirs"),
    [
        ({24: 15}, {24: 14, 7: 1}),
        ({24: 13, 13: 2}, {24: 9, 4: 2, 5: 1, 9: 1, 14: 1, 20: 1}),
        ({24: 12, 9: 3}, {24: 1, 23: 10, 19: 2, 17: 1, 18: 1}),
    ],
)
def test_plakotos_network_is_told_how_many_rolls_pin_on_each_point(own, theirs):
    position = Plakoto(side_of(own), side_of(theirs))
    rolls = [0] * 24
    for dice in product(range(1, 7), repeat=2):
        plays = legal_plays(position, dice)
        for point in {point for play in plays for point in play.result.pins[1]}:
            rolls[24 - point] += 1
    told = patterns_of(boards_of([position]), PINNING)[0, PATTERNS : PATTERNS + 24] * 16
    assert any(rolls)
    assert told.tolist() == rolls
