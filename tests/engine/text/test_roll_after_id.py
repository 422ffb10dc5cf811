from dataclasses import replace

import pytest

from engine import InvalidId, Snapshot
from engine.variants import GAMES

START = "4HPwATDgc/ABMA"
XGID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:5:10"
IDS = [
    START,
    f"{START}:cAmuAAAAAAAE",
    f"Position ID: {START} Match ID: cAmuAAAAAAAE",
    XGID,
    XGID.replace(":", ": "),
    XGID.removesuffix(":10"),
    "11ccccchhhjjjjj:66666888dddddoo:N0N:43:B::0:0:5",
    *(game.start().id for game in GAMES.values()),
    Snapshot(GAMES["hypergammon"].start(), dice=(2, 1)).id,
]


@pytest.mark.parametrize("typed", ["6-3", "63", "6 3", "3–6", "(6, 3)?", "to play 6/3\r\n"])
def test_a_roll_after_any_id_replaces_its_own(typed):
    for each in IDS:
        assert Snapshot.from_id(f"{each} {typed}") == replace(Snapshot.from_id(each), dice=(6, 3))


@pytest.mark.parametrize("text", [f"{XGID} score 3-2", f"{XGID} pips: 45", XGID.replace(":", ": ")])
def test_other_numbers_are_no_roll(text):
    assert Snapshot.from_id(text) == Snapshot.from_id(XGID)


@pytest.mark.parametrize("typed", ["7-1", "60", "6", "6-3-1"])
def test_a_mistyped_roll_is_refused(typed):
    with pytest.raises(InvalidId, match="two dice"):
        Snapshot.from_id(f"{XGID} {typed}")


def test_nobody_rolls_while_a_double_waits():
    with pytest.raises(InvalidId, match="doubles before rolling"):
        Snapshot.from_id(f"{XGID.replace(':43:', ':D:')} 6-3")
