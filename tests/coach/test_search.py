"""The search, the cube and rollouts above an evaluator. No test needs the weights' numbers."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from bot.coach import JudgedBy
from bot.coach.networks import evaluator
from bot.coach.search import judge, opponent
from bot.coach.search.cubeful import cubeful
from bot.coach.search.lookahead import SHARES, results_of
from bot.coach.search.match_equity import MatchEquity
from bot.coach.search.search import Search
from bot.coach.search.steps import JobStep, take_step
from bot.coach.stakes import ROLLS, Owner, Stakes
from engine import Snapshot
from engine.board.position import side_of
from engine.play.actions import Kind
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from engine.variants import GAMES

MONEY = Stakes(1, Owner.NOBODY, 64, 0, 0, False, False, False)
BACKGAMMON_RATES = [0.006, 0.13, 0.364, 0, 0.364, 0.13, 0.006]


@pytest.fixture
def search():
    return Search(with_bgsage=False)


def at(name, own, theirs, *pins):
    return GAMES[name](side_of(own), side_of(theirs), *pins)


def payoffs_at(rates):
    return MatchEquity(lambda positions: np.array([rates], np.float32)).payoffs


def worth(stakes, win, gammon=0):
    chances = np.array([[0, 0, 1 - win, 0, win - gammon, gammon, 0]])
    return cubeful(chances, stakes, payoffs_at(BACKGAMMON_RATES))[0]


def test_the_money_cube_is_janowskis_and_heeds_jacoby_and_the_limit():
    take_point = 0.5 / (2 + 0.68 / 2)
    taken = MONEY.taken()
    assert worth(taken, 1 - take_point) == pytest.approx(1, abs=0.002)
    assert worth(taken._replace(cube_limit=2), 0.75) == pytest.approx(1)
    assert worth(MONEY, 0.85) == 1
    assert worth(MONEY, 0.95, 0.6) > 1.4
    assert worth(MONEY._replace(jacoby=True), 0.95, 0.6) == 1


@pytest.mark.parametrize(
    ("away", "theirs", "published"), [(1, 2, 0.677), (2, 4, 0.669), (3, 5, 0.648), (5, 9, 0.725)]
)
def test_backgammons_rates_give_nearly_its_published_match_equities(away, theirs, published):
    before = MONEY._replace(away=away + 1, opponent_away=theirs)
    assert 0.5 + payoffs_at(BACKGAMMON_RATES)(before)[4] == pytest.approx(published, abs=0.015)


def test_after_crawford_the_trailer_doubles_at_once_and_not_before():
    trailer = MONEY._replace(away=2, opponent_away=1)
    assert worth(trailer, 0.4) == pytest.approx(-0.1)
    assert worth(trailer.flipped(), 0.6) == pytest.approx(0.1)
    assert worth(trailer._replace(crawford=True), 0.4) == pytest.approx(-0.3)


def test_without_a_cube_a_score_goes_by_the_mars_rate_and_a_draw_leaves_it():
    stakes = MONEY._replace(cube_limit=1, away=1, opponent_away=2, variant="plakoto")
    pays = payoffs_at([0, 0.18, 0.27, 0.1, 0.27, 0.18, 0])(stakes)
    assert pays == pytest.approx((-0.5, -0.5, 0, 0.5 + 0.3 / 2 - 0.5, 0.5, 0.5, 0.5))


@pytest.mark.parametrize("name", ["hypergammon", "nardy"])
def test_a_last_roll_double_is_taken_or_dropped_by_the_score(search, monkeypatch, name):
    monkeypatch.setattr(GAMES[name], "has_cube", True)
    snapshot = Snapshot(at(name, {4: 1, 1: 1}, {1: 1}))
    money = judge.hint(search, snapshot).cube
    assert (money.no_double, money.take) == pytest.approx((22 / 36, 44 / 36), abs=1e-4)
    assert money.should_double and not money.should_take
    assert judge.hint(search, replace(snapshot, length=9, score=(6, 8))).cube.should_take


def test_results_that_cannot_happen_have_no_chance():
    def impossible(*position):
        chances = evaluator.chances([at(*position)])[0]
        assert chances.sum() == pytest.approx(1)
        return [points for points, chance in enumerate(chances, -3) if not chance]

    whole, one_off = {24: 2, 13: 5, 6: 8}, {24: 2, 13: 5, 6: 7}
    assert impossible("backgammon", whole, whole) == [0]
    assert impossible("backgammon", whole, one_off) == [0, 2, 3]
    assert impossible("backgammon", {13: 15}, {11: 15}) == [-3, 0, 3]
    assert impossible("portes", one_off, whole) == [-3, -2, 0, 3]
    assert impossible("plakoto", {24: 15}, {24: 15}) == [-3, 3]
    assert impossible("plakoto", {23: 15}, {24: 15}) == [-3, 0, 3]


def test_pinning_the_mother_wins_two_and_two_pinned_mothers_draw(search):
    hint = judge.hint(search, Snapshot(at("plakoto", {7: 15}, {24: 1, 5: 14}), dice=(4, 2)))
    assert (hint.plays[0].equity, hint.chances.gammon) == (2, 1)
    both = at("plakoto", {24: 1, 7: 14}, {24: 1, 5: 13, 1: 1}, (24,))
    hint = judge.hint(search, Snapshot(both, dice=(4, 2)))
    assert (hint.plays[0].equity, hint.chances.win) == (0, 0.5)


def test_a_rollout_with_its_luck_out_gives_an_exact_race_its_value(search):
    position = at("tavla", {6: 2, 4: 1}, {5: 2, 3: 1})
    stakes = Stakes.of(Snapshot(position))
    value, _ = search.roll_out(position, stakes, 36, 1)
    assert value == pytest.approx(search.before_roll(position, stakes, 1), abs=1e-4)
    assert 0.1 < value.win < 0.9


@cache
def rolled(position, owner):
    """A race's exact equity with the cube, for the player on roll, who has not doubled."""

    def after(result):
        if not any(result.mover):
            return 1
        holding = rolled(result.flipped(), -owner)
        if owner == Owner.MOVER:
            return -holding
        return -max(holding, min(1, 2 * rolled(result.flipped(), Owner.OPPONENT)))

    return SHARES @ [max(map(after, results_of(position, dice))) for dice in ROLLS]


def test_a_rollout_turns_the_cube(search):
    position = at("backgammon", {6: 1, 4: 1}, {5: 1, 2: 1})
    exact = rolled(position, Owner.NOBODY), 2 * rolled(position, Owner.OPPONENT)
    value, take = search.roll_out(position, Stakes.of(Snapshot(position)), 360, 1)
    assert (value.equity, take) == pytest.approx(exact, abs=0.005)
    assert abs(value.equity - value.cubeless) > 0.02


def test_the_deepest_search_goes_in_steps_to_the_same_answer(search):
    snapshot = Snapshot(GAMES["fevga"].start(), dice=(3, 1))
    whole = judge.hint(search, snapshot, 4)
    assert whole != judge.hint(search, snapshot)
    step, steps = JobStep(judge.hint, (snapshot, 4), {}, 0), 0
    while (answer := take_step(search, step)).found:
        step, steps = step._replace(found=answer.found), steps + 1
    assert answer.result == whole and steps > 5


def test_fewer_plays_are_searched_where_each_has_very_many_replies(search):
    spread = at("backgammon", {24: 2, 13: 13}, dict.fromkeys(range(13, 25), 1) | {12: 0})
    start = GAMES["backgammon"].start()
    assert search.breadth(spread, spread, 8) < search.breadth(start, start, 8) == 8


def test_a_beginner_seldom_doubles_far_too_early(search, monkeypatch):
    early = judge.Cube(search.before_roll(GAMES["backgammon"].start(), MONEY, 1), 0.0, False)
    early = early._replace(no_double=early.no_double._replace(equity=0.18))
    monkeypatch.setattr(judge, "near_double", lambda *_: True)
    monkeypatch.setattr(judge, "cube", lambda *_, depth: early)
    match, rng = Match(Rules(), Game(phase=Phase.ROLL, moves=4)), random.Random(0)
    kinds = [opponent.decide(search, match, "beginner", rng.getrandbits(64)) for _ in range(200)]
    assert 0 < sum(action.kind is Kind.DOUBLE for action in kinds) < 20


@pytest.mark.usefixtures("without_bgsage")
async def test_every_game_has_a_hint_on_any_machine(analyst):
    for game in GAMES.values():
        hint = await analyst.hint(Snapshot(game.start(), dice=(6, 5), length=5), 1)
        assert hint.plays and hint.judged_by is JudgedBy.NETWORKS
