import pytest

from engine.play.clock import DAY
from engine.play.game import Ending
from tests.support.club import buttons, refusal


@pytest.mark.parametrize("what", [None, "single", "match"])
async def test_resigning_when_doubled_offers_the_drop_and_its_cost(club, what):
    await club.set_up()
    await club.tap("Double")
    panel = (await club.say(club.bob, "resign", **({"what": what} if what else {}))).response
    assert list(buttons(panel)) == ["Drop"]
    assert "**Drop**: lose this game and 1 point" in panel.content
    await club.bob.click(panel, label="Drop")
    assert club.match().score == (1, 0)


async def test_conceding_a_single_game_is_shown_where_it_is_the_cheapest_way_out_at_once(club):
    await club.set_up()
    text = refusal(await club.say(club.ann, "resign"))
    assert "**Backgammon**: lose 3 points" in text
    assert "**Concede match**: lose 2 points" in text


async def test_the_doubler_is_told_the_cost_of_not_waiting_for_the_answer(club):
    await club.set_up()
    await club.tap("Double")
    text = refusal(await club.say(club.ann, "resign"))
    assert "Once your opponent has answered" in text
    assert "lose 2 points" in text


@pytest.mark.parametrize("what", ["single", "gammon", "backgammon", "match"])
async def test_any_resignation_before_both_have_moved_calls_the_match_off(club, what):
    await club.start()
    await club.say(club.ann, "resign", what=what)
    assert club.match().outcome.ending is Ending.CALLED_OFF
    assert not club.sql("SELECT * FROM results")


@pytest.mark.parametrize(("pace", "days"), [("none", 30), ("relaxed", 33)])
async def test_refused_resignations_do_not_keep_an_idle_match_open(club, pace, days):
    await club.set_up({"pace": pace})
    for what in ("single", "gammon"):
        await club.env.advance_time(14 * DAY)
        await club.say(club.ann, "resign", what=what)
        await club.tap("Refuse")
    await club.env.advance_time((days - 28) * DAY - 60)
    assert not club.match().outcome
    await club.env.advance_time(120)
    assert club.match().outcome.ending is Ending.ABANDONED
