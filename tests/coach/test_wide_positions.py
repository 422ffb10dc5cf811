"""Rollouts and deep searches by the networks, where plakoto ends early or has very many plays."""

import pytest

from bot.coach import AnalysisError
from bot.coach.rollouts import BUDGET, budget_for, play_batch
from bot.coach.search import judge, trials
from bot.coach.search.search import Search
from bot.coach.stakes import Stakes
from engine import Snapshot, parse_play
from engine.board.position import side_of
from engine.variants.plakoto import Plakoto


def spread_over(points):
    side = side_of(dict.fromkeys(range(25 - points, 24), 1) | {24: 16 - points})
    return Plakoto(side, side)


@pytest.fixture(scope="module")
def search():
    return Search(with_bgsage=False)


@pytest.mark.parametrize(("own", "equity"), [({4: 15}, 2), ({24: 1, 4: 14}, 0)])
def test_a_play_that_pins_the_mother_is_not_played_on(search, own, equity):
    """With the mover's own mother pinned too, it is a draw."""
    theirs = {24: 1, 4: 14} if equity else {24: 1, 4: 13, 1: 1}
    position = Plakoto(side_of(own), side_of(theirs), () if equity else (24,))
    result = parse_play("4/1 4/3", position, (3, 1)).result
    assert result.is_won_outright or result.is_drawn
    stakes = Stakes.of(Snapshot(position))
    assert play_batch(search, position, result, stakes, 1).equity == equity


def test_more_plays_get_shorter_trials_and_fewer_batches(search):
    narrow, wide = spread_over(1), spread_over(5)
    assert budget_for(search, narrow) == BUDGET > budget_for(search, wide) > 0
    turns = [trials.turns_at(search.width(each)) for each in (narrow, wide)]
    assert turns == [trials.TURNS, trials.FEWEST_TURNS]
    assert search.reach(wide, judge.DEEP + 1) == 3


async def test_the_widest_positions_get_no_rollout_and_no_deeper_search(search, analyst):
    async def ignore(done, total):
        pass

    widest = spread_over(11)
    assert search.reach(widest, judge.DEEP + 1) == 2
    with pytest.raises(AnalysisError, match="too many possible plays"):
        await analyst.roll_out(Snapshot(widest, dice=(2, 1)), 1, ignore)
