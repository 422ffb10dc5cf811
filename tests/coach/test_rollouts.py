"""Rollouts, deeper searches and take points, where the answer can be counted or is textbook."""

import asyncio
from dataclasses import replace

import pytest

from bot.coach import AnalysisError, Analyst
from bot.coach.rollouts import cube_batch, play_batch
from bot.coach.stakes import Stakes
from bot.coach.support import has_bgsage
from engine import Snapshot, parse_play
from engine.board.position import START
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from tests.support.positions import board

ROLLS_19 = board({5: 1, 2: 1}, {24: 1})
RACE = board({9: 1, 8: 2, 6: 2}, {16: 1, 17: 2, 19: 2})


async def ignore(done, total):
    pass


@pytest.fixture(scope="module")
def rolling(analyst):
    """Keeps the slow worker for the whole file."""
    with analyst._slow.borrowed(0, None):
        yield analyst


@pytest.mark.parametrize(
    ("snapshot", "no_double", "take", "action"),
    [
        (Snapshot(ROLLS_19), 2 / 36, 4 / 36, "Double, take"),
        (Snapshot(board({1: 4}, {24: 1}), beavers=True), -24 / 36, -96 / 36, "No double, beaver"),
    ],
)
async def test_a_last_roll_is_rolled_out_exactly(rolling, snapshot, no_double, take, action):
    rollout = await rolling.roll_out(snapshot, 1, ignore)
    cube = rollout.hint.cube
    assert (cube.no_double, cube.take) == pytest.approx((no_double, take), abs=0.001)
    assert rollout.errors == pytest.approx((0, 0), abs=0.001)
    assert cube.action == action and rollout.is_clear


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
@pytest.mark.parametrize(
    "terms", [{}, {"cube_limit": 1}, {"length": 5, "score": (3, 0), "cube": 2, "cube_owner": 1}]
)
async def test_a_rollout_of_plays_agrees_with_the_search(rolling, terms):
    snapshot = Snapshot(board({6: 2, 5: 2, 3: 2}, {19: 2, 20: 1, 23: 2}), dice=(3, 2), **terms)
    searched = {play.steps: play.equity for play in (await rolling.hint(snapshot, 1)).plays}
    rollout = await rolling.roll_out(snapshot, 1, ignore)
    assert len(rollout.hint.plays) == len(rollout.errors) >= 2
    for play in rollout.hint.plays:
        assert play.equity == pytest.approx(searched[play.steps], abs=0.06)


async def test_a_play_that_ends_the_game_is_worth_its_win(rolling):
    snapshot = Snapshot(board({6: 1, 1: 1}, {24: 1}), dice=(6, 1))
    rollout = await rolling.roll_out(snapshot, 1, ignore)
    assert [play.equity for play in rollout.hint.plays] == pytest.approx([1, -1], abs=0.001)


async def test_a_forced_play_or_a_cube_out_of_reach_has_no_rollout(rolling):
    for snapshot in (Snapshot(ROLLS_19, dice=(6, 6)), Snapshot(ROLLS_19, cube_limit=1)):
        with pytest.raises(AnalysisError, match="no choice"):
            await rolling.roll_out(snapshot, 1, ignore)


async def test_a_rollout_is_charged_holds_up_no_turn_and_leaves_no_process(analyst, monkeypatch):
    monkeypatch.setattr("bot.coach.workers.budget.SECONDS_A_MINUTE", 1e-9)
    limited, pids = Analyst(limited=True, clock=lambda: 0), set()

    async def meanwhile(done, total):
        if done == 1:
            assert await limited.decide(Match(Rules(), Game(RACE, phase=Phase.ROLL)), "casual")
            pids.update((limited.worker_pid, limited._slow.pid))
            with pytest.raises(AnalysisError, match="already have 1 "):
                await limited.roll_out(Snapshot(ROLLS_19), 1, ignore)

    try:
        await limited.roll_out(Snapshot(ROLLS_19), 1, meanwhile)
        assert len(pids - {None}) == 2 and limited._slow.pid is None
        with pytest.raises(AnalysisError, match="used up"):
            await limited.roll_out(Snapshot(ROLLS_19), 1, ignore)
    finally:
        await limited.close()


async def test_any_legal_play_is_judged_beside_the_leaders(analyst):
    snapshot, bad = Snapshot(dice=(3, 1)), parse_play("6/3 6/5", START, (3, 1))
    hint = await analyst.judge(snapshot, play=bad.steps)
    assert START.moved(*hint.played.steps) == bad.result and hint.played not in hint.plays
    assert hint.plays[0].equity - hint.played.equity > 0.2
    with pytest.raises(AnalysisError, match="not legal"):
        await analyst.judge(replace(snapshot, dice=(4, 1)), play=bad.steps)


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
async def test_a_deep_search_refines_the_usual_one(rolling):
    snapshot = Snapshot(RACE, dice=(6, 5))
    usual, deep = await asyncio.gather(rolling.judge(snapshot), rolling.judge(snapshot, deep=True))
    assert 0 < abs(usual.plays[0].equity - deep.plays[0].equity) < 0.03


@pytest.mark.parametrize(
    ("terms", "point"),
    [
        # On the last roll the taker has no use for the cube, and risks 1 point to gain 3.
        ({}, 0.25),
        ({"cube_limit": 2}, 0.25),
        # A take plays for the match, and a drop leaves 32% at 2-away against Crawford.
        ({"length": 5, "score": (3, 3)}, 0.323),
        # After Crawford: a drop loses the match; or it leaves 1-away each, as even as a take.
        ({"length": 5, "score": (3, 4), "cube": 2, "cube_owner": 0}, 0.0),
        ({"length": 5, "score": (3, 4)}, 0.5),
    ],
)
async def test_the_take_point_follows_the_score(analyst, terms, point):
    cube = (await analyst.judge(Snapshot(ROLLS_19, **terms))).cube
    assert (cube.take_point, cube.gammonless_take_point) == pytest.approx((point, point), abs=0.005)


async def test_a_cube_that_the_taker_can_use_lowers_the_take_point(analyst):
    race = board({13: 3, 8: 3, 6: 5, 5: 4}, {14: 4, 15: 2, 16: 3, 19: 6})
    cube = (await analyst.judge(Snapshot(race))).cube
    assert 0.205 < cube.take_point < 0.235


@pytest.mark.parametrize("terms", [{}, {"length": 7, "score": (4, 2)}, {"length": 7}])
async def test_the_take_point_agrees_with_the_advice(analyst, terms):
    takes = set()
    for own in ({4: 1, 1: 1}, {3: 1, 2: 1}, {4: 1, 2: 1}, {2: 2}, {1: 4}, {1: 6}, {2: 3, 1: 3}):
        theirs = {24: sum(own.values())}
        cube = (await analyst.judge(Snapshot(board(own, theirs), **terms))).cube
        assert cube.should_take == (1 - cube.chances.win >= cube.take_point)
        takes.add(cube.should_take)
    assert takes == {True, False}


async def test_after_crawford_a_rollout_plays_on_when_too_good_and_else_cashes(analyst):
    from bot.coach.search.search import Search

    sage, snapshot = (
        Search(),
        Snapshot.from_id("XGID=-FBCAA-A-----------bbcbbbA:0:0:-1:D:2:1:0:3:6"),
    )
    position, stakes = snapshot.position, Stakes.of(snapshot)
    # GNU Backgammon gives 1.109 at 2-ply, and 1.159 by a full rollout.
    assert 1.1 < cube_batch(sage, position, stakes, 1).no_double.equity < 1.2
    assert 1.05 < play_batch(sage, position, position, stakes, 1).equity < 1.2
    race = board({6: 3, 5: 3, 4: 3}, {19: 5, 20: 4, 21: 3})
    cash = cube_batch(sage, race, stakes, 1)
    assert cash.should_double and cash.no_double.equity == pytest.approx(1, abs=0.001)


async def test_gammons_raise_the_take_point(analyst):
    closed = board({1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3}, {0: 3, 17: 2, 18: 2, 19: 3, 20: 3, 21: 2})
    cube = (await analyst.judge(Snapshot(closed))).cube
    assert cube.take_point > cube.gammonless_take_point + 0.15
