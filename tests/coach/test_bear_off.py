"""The top level's bear-offs without bgsage, against a plain search to the end."""

import random
from functools import cache

import numpy as np
import pytest

from benchmarks.bear_offs import saves_mars
from bot.coach.networks import bear_off, evaluator
from bot.coach.networks.coming_home import FAR, NEAR, ComingHome
from bot.coach.networks.network import DRAW
from bot.coach.networks.stored import stored
from bot.coach.search.opponent import decide
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS
from engine import legal_plays
from engine.board.notation import write_steps
from engine.board.position import side_of
from engine.play.game import Game, Phase, loss_now
from engine.play.match import Match
from engine.play.rules import Rules
from engine.variants import GAMES

SEARCH = Search(with_bgsage=False)


@cache
def searched(result):
    """The equity of whoever has just played."""
    if not any(result.mover):
        return loss_now(Game(result), Rules(), 1)
    return -sum(
        (1 if high == low else 2)
        / 36
        * max(searched(play.result) for play in legal_plays(result.flipped(), (high, low)))
        for high, low in ROLLS
    )


def position_of(name, *sides):
    return GAMES[name](*(side_of({point: side.count(point) for point in side}) for side in sides))


def played(position, dice):
    game = Game(position, phase=Phase.MOVE, dice=dice)
    return decide(
        SEARCH, Match(Rules(0, cube_limit=1, variant=position.variant), game), "world-class", 0
    ).steps


def loss(position, dice):
    best = max(searched(play.result) for play in legal_plays(position, dice))
    return best - searched(position.moved(*played(position, dice)))


def test_two_checkers_come_off_when_that_wins_most():
    position = position_of("fevga", [5, 4, 3, 2], [3, 2, 1])
    steps = played(position, (6, 3))
    assert write_steps(steps) == "5/off 3/off"
    assert searched(position.moved(*steps)) == pytest.approx(2 * 713 / 1296 - 1)


@pytest.mark.parametrize("name", GAMES)
def test_a_short_bear_off_is_exact(name):
    rng = random.Random(0)
    for _ in range(15):
        own, theirs = rng.choices(range(1, 6), k=3), rng.choices(range(1, 5), k=2)
        assert loss(position_of(name, own, theirs), (rng.randint(1, 3), 2)) < 1e-5


@pytest.mark.parametrize("dice", [(2, 1), (4, 1), (6, 2), (1, 1)])
def test_a_hypergammon_race_minds_gammons_and_backgammons(dice):
    assert loss(position_of("hypergammon", [20, 19, 7], [1]), dice) < 1e-5
    assert loss(position_of("hypergammon", [8, 7, 2], [2, 1]), dice) < 1e-5


def test_a_long_bear_off_is_nearly_exact_and_escapes_a_mars(monkeypatch):
    monkeypatch.setattr(bear_off, "_exact_index", lambda side: 0)
    for dice in ROLLS:
        assert loss(position_of("nardy", [5, 4, 3, 2], [3, 2, 1]), dice) < 0.002
    stacked = position_of("fevga", [6] * 7 + [5] * 7 + [4], [1, 1, 1])
    assert write_steps(played(stacked, (3, 1))) == "4/off"
    far_behind = position_of("plakoto", [7] + [6] * 13 + [4], [1])
    assert sum(far_behind.moved(*played(far_behind, (4, 1))).mover) == 14


def mars_lost(result):
    """By the evaluator, for whoever has just played."""
    return evaluator.chances([result])[0, : DRAW - 1].sum()


@pytest.mark.parametrize("name", ["backgammon", "plakoto", "fevga", "nardy"])
def test_a_side_that_is_coming_home_saves_the_mars_as_often_as_it_can(name):
    own = [12, 8, 7, 6, 6, 6, 5, 5, 5, 4, 3, 3, 2, 2, 1]
    position = position_of(name, own, [1] * 4)
    saved = {
        play.result: saves_mars(play.result.mover, position.opponent)
        for play in legal_plays(position, (5, 2))
    }
    assert saved[position.moved(*played(position, (5, 2)))] == pytest.approx(max(saved.values()))
    for result, chance in saved.items():
        assert 1 - mars_lost(result) == pytest.approx(chance, abs=1e-4)


@pytest.mark.parametrize(
    "own",
    [
        [7] + [6] * 14,
        [8] + [6] * 12 + [4, 2],
        [12, 9] + [5] * 6 + [1] * 7,
        [7] * 5 + [6] * 10,
    ],
)
def test_the_chance_of_a_mars_heeds_gaps_at_home(own):
    result = position_of("nardy", own, [1] * 5)
    exact = saves_mars(result.mover, result.opponent)
    assert 0 < exact < 1
    assert 1 - mars_lost(result) == pytest.approx(exact, abs=1e-4)


def test_seven_checkers_just_outside_are_in_the_table():
    # The chance is from a search to the end, which is too slow to repeat here.
    result = position_of("nardy", [9, 9, 9, 9, 8, 7, 7, 5, 5, 5, 4, 4, 2, 1, 1], [1] * 6)
    assert 1 - mars_lost(result) == pytest.approx(0.0091, abs=2e-4)


def test_the_network_judges_a_side_that_may_still_win_or_hit():
    for result in (
        position_of("backgammon", [8] + [3, 2] * 7, [6, 5, 4] * 4),
        position_of("backgammon", [24] + [6, 5] * 7, [3, 2, 2]),
    ):
        assert not np.allclose(evaluator.chances([result]), bear_off.chances([result]), atol=1e-3)


def test_the_last_checker_leaves_in_time_to_save_a_backgammon():
    # One roll is left, and only 2-1 fails to take a checker four pips, from 22 to 18.
    result = position_of("backgammon", [22] + [6] * 14, [1] * 3)
    assert evaluator.chances([result])[0, 0] == pytest.approx(1 / 6 + 5 / 6 * 2 / 36)


@pytest.mark.parametrize("table", [NEAR, FAR], ids=["near", "far"])
def test_a_stored_table_begins_as_a_small_one_worked_out_now(table):
    small = ComingHome("small", checkers=1, pips=1, plenty=table.plenty).work_out()
    rolls = small.shape[2]
    assert np.allclose(stored(table.name)[:, :2, :rolls], small, rtol=0, atol=1)


def test_the_stored_bear_offs_are_those_worked_out_now():
    home = bear_off.Arrangements(15, 6)
    assert np.allclose(stored("all_off"), home.all_off, rtol=0, atol=2e-6)
    assert np.allclose(stored("one_off"), home.one_off, rtol=0, atol=2e-6)
