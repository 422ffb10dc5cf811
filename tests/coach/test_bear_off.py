"""The top level's bear-offs without bgsage, against a plain search to the end."""

import random
from functools import cache

import pytest

from bot.coach.networks import bear_off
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
