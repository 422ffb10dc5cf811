import pytest

from bot.matches.confirming import AskFirst, GiveUp, Propose
from engine.play.actions import Kind
from engine.play.game import Ending
from engine.refusals import Refusal
from tests.support.club import buttons, control, refusal
from tests.support.simulated import at_once, raw_click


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


@pytest.mark.parametrize(
    ("options", "cost"),
    [({}, "lose 2 points"), ({"length": 5}, "whole match"), ({"variant": "plakoto"}, "lose 2 p")],
)
async def test_conceding_asks_first_and_names_the_cost(club, options, cost):
    await club.set_up(options)
    panel = (await club.say(club.ann, "resign", what="match")).response
    assert (list(buttons(panel)), club.match().outcome) == (["Concede match"], None)
    assert cost in panel.content
    await club.ann.click(panel, label="Concede match")
    assert club.match().outcome.winner == 1


@pytest.mark.parametrize("label", ["Single", "Concede match"])
async def test_a_second_press_keeps_the_receipt_of_a_resignation(club, label):
    await club.set_up({"length": 5})
    panel, bobs = [(await club.say(who, "resign")).response for who in (club.ann, club.bob)]
    pressed = control(panel, label)
    await at_once(club.env, *(raw_click(club.env, club.ann, panel.message, pressed) for _ in "12"))
    assert panel.content.startswith("Done.")
    await club.bob.click(bobs, label=label)
    assert "did nothing" in bobs.content


async def test_the_doubler_is_told_the_cost_of_not_waiting_for_the_answer(club):
    await club.set_up()
    await club.tap("Double")
    text = refusal(await club.say(club.ann, "resign"))
    assert "Once your opponent has answered" in text
    assert "lose 2 points" in text


@pytest.mark.parametrize("what", ["single", "gammon", "backgammon"])
async def test_any_resignation_before_both_have_moved_calls_the_match_off(table, what):
    await table.start()
    assert (await table.submit(GiveUp(what))).match.outcome.ending is Ending.CALLED_OFF
    assert not table.offline.sql("SELECT * FROM results")


async def test_a_question_is_asked_only_about_a_legal_action_and_changes_nothing(table):
    await table.set_up()
    before = await table.load()
    with pytest.raises(AskFirst):
        await table.submit(Propose(Kind.DOUBLE))
    with pytest.raises(Refusal, match="not your turn"):
        await table.submit(Propose(Kind.DOUBLE), table.offline.bob)
    assert await table.load() == before
