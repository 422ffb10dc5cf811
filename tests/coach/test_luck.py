"""A roll's luck is measured from the average roll, however that is found."""

import pytest

from bot.coach import support
from bot.coach.search import judge
from bot.coach.search.lookahead import SHARES
from bot.coach.search.search import Search
from bot.coach.stakes import ROLLS
from engine import Snapshot
from engine.board.position import START
from tests.support.positions import board

FAR_AHEAD = board({6: 4, 8: 4, 13: 2, 4: 3, 3: 2}, {5: 2, 12: 4, 17: 4, 19: 5})
POSITIONS = {
    "even": START,
    "a missed double": FAR_AHEAD,
    "a double to come": FAR_AHEAD.flipped(),
    "a missed double on the last roll": board({5: 1, 2: 1}, {24: 1}),
}


@pytest.fixture(scope="module", params=[True, False], ids=["bgsage", "networks"])
def search(request):
    if request.param and not support.has_bgsage():
        pytest.skip("bgsage is not installed")
    return Search(with_bgsage=request.param)


@pytest.mark.parametrize("length", [0, 7])
@pytest.mark.parametrize("name", POSITIONS)
def test_the_luck_of_all_rolls_adds_up_to_nothing(search, name, length):
    snapshots = (Snapshot(POSITIONS[name], dice=dice, length=length) for dice in ROLLS)
    luck = [judge.luck(search, snapshot, opening=False) for snapshot in snapshots]
    assert SHARES @ luck == pytest.approx(0, abs=0.001)
