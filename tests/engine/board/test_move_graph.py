from random import Random

import pytest
from hypothesis import given

from engine import Step, legal_plays
from engine.board.move_graph import move_graph, steps_of
from engine.board.position import START
from engine.refusals import Refusal
from engine.variants import GAMES
from tests.support.positions import board, positions, rolls, seeded


def check(start, dice, rng):
    """The graph ends in exactly the legal plays, and any way through it is read as its play."""
    graph = move_graph(start, dice)
    legal = {play.result for play in legal_plays(start, dice)} or {start}
    assert {node.position for node in graph if not node.edges} == legal
    assert {edge[3] for node in graph for edge in node.edges} == set(range(1, len(graph)))
    for _ in range(3):
        node, pairs = graph[0], []
        while node.edges:
            first, last, die, onward = rng.choice(node.edges)
            assert max(first - die, 0) == last
            assert sorted([die, *graph[onward].left]) == sorted(node.left)
            node, pairs = graph[onward], [*pairs, (first, last)]
        assert start.moved(*steps_of(start, dice, pairs)) == node.position
    return node.position


@seeded(100)
@given(positions(), rolls)
def test_the_graph_ends_in_exactly_the_legal_plays(start, dice):
    check(start, dice, Random(1))


@pytest.mark.parametrize("game", GAMES.values())
def test_so_it_does_through_a_whole_game_of_each_kind(game):
    rng, position = Random(2), game.start()
    for _ in range(150):
        position = check(position, (rng.randint(1, 6), rng.randint(1, 6)), rng).flipped()
        if not any(position.opponent):
            break


def test_only_the_first_checker_to_land_on_a_blot_hits_it():
    steps = steps_of(board({8: 1, 6: 2}, {5: 1}), (3, 1), [(8, 5), (6, 5)])
    assert steps == (Step(8, 5, True), Step(6, 5))


@pytest.mark.parametrize(
    "pairs",
    [[], [(8, 5)], [(8, 4)], [(7, 4), (8, 7)], [(5, 8), (6, 5)], [(99, 96)], [(6, 5)] * 3],
)
def test_what_is_not_a_whole_play_step_by_step_is_refused(pairs):
    with pytest.raises(Refusal):
        steps_of(START, (3, 1), pairs)
