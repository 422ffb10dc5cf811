"""What hints and errors say, where one figure is the whole difference."""

import pytest

from bot.coach import Judged
from bot.coach.explaining import reasons
from bot.coach.search import grading
from bot.members.values import Preferences
from bot.practice.ui.hint_posts import hint_post
from bot.render.board.wording import COLOURS
from engine import Snapshot, parse_play
from tests.support.positions import board

BACKGAMMON = Snapshot.from_id("XGID=-b-B---ba-----------a-bcd-:1:-1:-1:55:0:0:0:0:6")


async def test_backgammons_are_shown_and_a_gap_is_told_as_a_cost(analyst):
    hint = await analyst.judge(BACKGAMMON)
    lines = hint_post(hint, BACKGAMMON, COLOURS, Preferences()).text.splitlines()
    assert lines[0].startswith("1. `24/14(2)`")
    assert lines[1].endswith("loses 100.0% (gammons 100.0%, backgammons 0.0%)")
    assert lines[2].endswith("equity -2.472 · costs 0.472")
    assert lines[3].endswith("loses 100.0% (gammons 100.0%, backgammons 47.2%)")
    judged = Judged.of(BACKGAMMON, hint)
    why = reasons(judged, judged.candidates[1].answer)
    assert why[-1] == "It loses a backgammon in 0.0% of games, against 47.2%."


async def test_both_sides_of_a_cube_are_told_of_the_doublers_backgammons(analyst):
    position = board({1: 4}, {2: 3, 3: 3, 19: 9})
    for snapshot in (Snapshot(position), Snapshot(position, doubled=True)):
        hint = await analyst.judge(snapshot)
        judged, share = Judged.of(snapshot, hint), f"{hint.chances.backgammon:.1%}"
        assert hint.chances.backgammon > 0.5
        assert f"{share} with a backgammon" in reasons(judged, judged.candidates[1].answer)[-1]


@pytest.mark.usefixtures("analyst")
def test_a_played_move_is_ranked_below_every_better_one():
    from bot.coach.search.search import Search

    snapshot = Snapshot.from_id("XGID=aBBBBAB--a--bA---bbebBA---:0:0:1:61:2:0:0:5:10")
    played = parse_play("22/16 6/5", snapshot.position, snapshot.dice)
    ranked = [str(play) for _, play in grading._rank(Search(), snapshot, played.result)]
    assert ranked[:4] == ["22/16 5/4", "21/15 5/4", "21/14", "22/16 6/5"]
