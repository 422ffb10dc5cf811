"""Settings, lists of matches, rematches, and the guards against pestering."""

import re

import pytest

from engine.play.clock import HOUR
from tests.support.club import enabled, menu, refusal
from tests.support.simulated import at_once, raw_click


@pytest.mark.parametrize("choice", [{"theme": "dark"}, {"direction": "clockwise"}, {"pips": False}])
async def test_a_players_look_applies_on_their_own_turn(club, choice):
    await club.set_up()
    usual = club.picture(club.board())
    await club.say(club.bob, "settings", **choice)
    await club.say(club.ann, "board")
    assert club.picture(club.board()) == usual
    await club.say(club.ann, "settings", **choice)
    await club.say(club.ann, "board")
    assert club.picture(club.board()) != usual


@pytest.mark.parametrize(
    ("pings", "mentioned", "dms"), [("channel", 1, 0), ("dm", 0, 1), ("none", 0, 0)]
)
async def test_pings_go_where_the_player_asked(club, pings, mentioned, dms):
    await club.set_up(dice=(3, 1))
    await club.say(club.bob, "settings", pings=pings)
    await club.say(club.ann, "move", play="8/5 6/5")
    assert len(club.pinged(club.board())) == mentioned
    assert len(club.said(str(club.board().id), club.bob.user.dm_channel)) == dms


async def test_closed_dms_are_not_tried_again(club):
    await club.set_up(dice=(3, 1))
    await club.say(club.bob, "settings", pings="dm")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await club.say(club.ann, "move", play="8/5 6/5")
    assert "Pings: channel" in refusal(await club.say(club.bob, "settings"))


async def test_games_stays_usable_at_fifty_matches(club):
    for number in range(50):
        await club.start(club.join(f"p{number}", nick="_" * 32), club.ann, length=25)
    waiting = sum(club.on_turn(number) is club.ann for number in range(1, 51))
    page = (await club.say(club.ann, "games")).response
    lines = page.content.splitlines()[1:]
    while "Next" in enabled(page):
        await club.ann.click(page, label="Next")
        lines += page.content.splitlines()[1:]
    assert ["Your turn" in line for line in lines] == [True] * waiting + [False] * (50 - waiting)
    links = {int(re.search(r"/(\d+)$", line)[1]) for line in lines}
    assert links == {club.board(number).id for number in range(1, 51)}
    await club.ann.select(page, [menu(page).options[0].value])
    assert club.channel.last_message.attachments


async def test_the_result_card_has_each_game_and_a_rematch_that_both_can_press(club):
    await club.set_up({"length": 3, "pace": "daily"})
    await club.say(club.ann, "double")
    await club.say(club.bob, "drop")
    await club.say(club.bob, "resign", what="backgammon")
    card = club.board()
    assert "wins the match, 3–0" in card.content
    assert "1–0, 3–0" in card.content
    assert "1500 → **1517** (+17)" in card.content
    assert "someone else's" in refusal(await club.cat.click(card, label="Rematch"))
    await club.bob.click(card, label="Rematch")
    await club.ann.click(card, label="Rematch")
    assert club.row(2)["terms"] == club.row(1)["terms"]
    assert not club.sql("SELECT * FROM challenges")


async def test_open_challenges_are_limited_and_a_repeat_does_not_ping(club):
    offers = [await club.say(club.ann, "challenge", opponent=club.bob) for _ in range(6)]
    assert [len(club.pinged(offer.response.message)) for offer in offers[:5]] == [1, 0, 0, 0, 0]
    assert "5 open challenges" in refusal(offers[5])


async def test_a_declined_challenge_cools_down(club):
    offer = await club.say(club.ann, "challenge", opponent=club.bob)
    await club.bob.click(offer.response, label="Decline")
    assert "declined" in refusal(await club.say(club.ann, "challenge", opponent=club.bob))
    await club.env.advance_time(HOUR + 1)
    assert await club.start() == 1


async def test_a_player_can_refuse_one_person_or_everyone(club):
    await club.say(club.bob, "settings", block=club.ann)
    blocked = refusal(await club.say(club.ann, "challenge", opponent=club.bob))
    offer = (await club.say(club.bob, "challenge")).response
    assert "someone else" in refusal(await club.ann.click(offer, label="Accept"))
    await club.say(club.bob, "settings", unblock=club.ann, challenges="nobody")
    assert refusal(await club.say(club.cat, "challenge", opponent=club.bob)) == blocked
    await club.say(club.bob, "settings", challenges="anyone")
    assert await club.start() == 1


async def test_a_repost_pings_nobody(club):
    await club.set_up()
    for who in (club.cat, club.bob, club.ann):
        before = club.board().id
        await club.say(who, "board")
        assert (club.board().id > before, club.pinged(club.board())) == (True, [])


async def test_only_its_player_moves_a_board_whose_live_clock_is_running(club):
    await club.set_up({"pace": "live"})
    board = club.board().id
    for who in (club.bob, club.cat):
        assert str(board) in refusal(await club.say(who, "board"))
    assert club.board().id == board


async def test_pressing_rematch_again_and_again_makes_one_match(club):
    await club.win(club.ann, club.bob)
    card = club.board()
    for who in (club.ann, club.bob, club.ann):
        await at_once(club.env, *(raw_click(club.env, who, card, "rematch:1") for _ in "12"))
    assert (club.last_match(), club.sql("SELECT * FROM challenges")) == (2, [])
    assert "already begun" in refusal(await club.bob.click(card, label="Rematch"))
