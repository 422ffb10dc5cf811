"""When a rollout stops, on made-up batches."""

from random import Random

import pytest

from bot.coach import Chances, CubeVerdict, Hint, RankedPlay
from bot.coach.rollouts import BATCH, BUDGET, cube_batch, play_batch, roll_out
from bot.coach.search import judge
from bot.coach.stakes import Value
from bot.coach.stopping import FEWEST, is_settled
from engine import Snapshot, legal_plays
from engine.board.position import START

EVEN = Chances(0.5, 0, 0)
PLAYS = legal_plays(START, (2, 1))[:3]


def value(equity):
    return Value(equity, equity, *EVEN)


def wobble(seed):
    return 0.01 if seed % 2 else -0.01


async def rolled(snapshot, ask):
    """The rollout, and the batches that it took."""
    told = []

    async def progress(done, total):
        told.append((done, total))

    rollout = await roll_out(snapshot, ask, progress)
    assert told == [(done, BUDGET) for done in range(1, len(told) + 1)]
    return rollout, len(told)


async def plays(*equities):
    """Each play's equity is a function of the seed."""
    by_result = {play.result: equity for play, equity in zip(PLAYS, equities, strict=False)}

    async def ask(job, *arguments):
        if job is play_batch:
            _, result, _, seed = arguments
            return value(by_result[result](seed))
        ranked = (RankedPlay(play.steps, 0, EVEN) for play in PLAYS[: len(equities)])
        return Hint(tuple(ranked), None, EVEN, None)

    return await rolled(Snapshot(dice=(2, 1)), ask)


def test_equal_choices_are_seldom_parted_however_often_they_are_looked_at():
    rng, parted = Random(1), 0
    for _ in range(1000):
        gaps = [rng.gauss(0, 1) for _ in range(BUDGET)]
        parted += any(is_settled(gaps[:count]) for count in range(1, BUDGET + 1))
    assert 0 < parted < 50


def test_a_real_gap_is_found_but_not_in_two_batches():
    rng = Random(1)
    assert sum(is_settled([rng.gauss(2, 1) for _ in range(12)]) for _ in range(200)) > 190
    assert not is_settled([1, 1]) and not is_settled([0, 0])


@pytest.mark.parametrize("second", [lambda seed: -0.3 + wobble(seed), lambda seed: 0])
async def test_a_wide_gap_or_an_exact_tie_takes_the_fewest_batches(second):
    rollout, spent = await plays(lambda seed: 0, second)
    assert (rollout.is_clear, rollout.trials, spent) == (True, FEWEST * BATCH, 2 * FEWEST)


async def test_a_play_that_is_out_leaves_its_batches_to_the_close_ones():
    # The luck that all share in the first three batches must not flatter the one that stops there.
    def luck(seed):
        return 0.5 * (seed <= FEWEST)

    rollout, spent = await plays(
        lambda seed: luck(seed) - 0.2, luck, lambda seed: luck(seed) + wobble(seed) - 0.001
    )
    best, _, out = rollout.hint.plays
    assert (rollout.is_clear, rollout.rivals, rollout.trials, spent) == (False, (1,), 360, 23)
    assert out.steps == PLAYS[0].steps and best.equity - out.equity == pytest.approx(0.2)


async def test_a_play_comes_back_when_the_leader_that_put_it_out_falls():
    rollout, _ = await plays(
        lambda seed: 0.01 if seed <= FEWEST else -1,
        lambda seed: 0,
        lambda seed: -wobble(seed) - 0.01,
    )
    assert rollout.hint.plays[0].steps == PLAYS[1].steps and rollout.trials > FEWEST * BATCH


@pytest.mark.parametrize(
    ("no_double", "take", "terms", "is_clear"),
    [
        (0.4, 0.7, {}, True),
        (0.7, 0.7, {}, False),
        (0.6, 1.0, {}, False),
        (1.0, 1.5, {}, True),
        (0.3, 0.0, {}, True),
        (0.3, 0.0, {"beavers": True}, False),
        (0.7, 0.7, {"length": 3, "score": (2, 0)}, True),
    ],
)
async def test_a_cube_is_clear_only_for_both_players(no_double, take, terms, is_clear):
    async def ask(job, *arguments):
        if job is cube_batch:
            _, stakes, seed = arguments
            return judge.Cube(value(no_double), take + wobble(seed), stakes.may_beaver)
        return CubeVerdict(no_double, take, 1, EVEN, True, True)

    rollout, spent = await rolled(Snapshot(**terms), ask)
    assert (rollout.is_clear, spent) == (is_clear, FEWEST if is_clear else BUDGET)
