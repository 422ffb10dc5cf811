"""One match on the page and in Discord at once."""

import pytest

from bot.web.match.tables import HIDDEN_SECONDS, RELOAD_SECONDS
from engine.play.clock import Lateness
from engine.play.dice import commitment
from tests.matches.test_boards_between_servers import Side
from tests.support.club import buttons
from tests.support.seated import caught_up, offered, play, press, show, take_turn, view


def pings(club, who):
    return {each.id for each in club.channel.history() if who.id in club.pinged(each)}


async def test_two_pages_cost_discord_nothing_until_one_is_closed(club, sit):
    await club.set_up(dice=(3, 1))
    tabs = [await sit(club.ann), await sit(club.bob)]
    board, shown = club.board(), club.row()["shown_revision"]
    assert "may lag" in board.content
    for turn in range(3):
        await take_turn(tabs[turn % 2])
        await caught_up(*tabs)
    await club.env.settle()
    assert (club.board().id, club.board().content) == (board.id, board.content)
    assert club.row()["shown_revision"] == shown

    await tabs[1].close()
    reloaded = await sit(club.bob)
    await club.env.advance_time(RELOAD_SECONDS + 1)
    assert club.board().id == board.id
    await reloaded.close()
    await club.env.settle()
    await club.env.advance_time(RELOAD_SECONDS + 1)
    assert club.pinged(club.board()) == [club.bob.id]
    assert "Roll" in buttons(club.board())


@pytest.mark.parametrize("how", ["hidden", "restart"])
async def test_a_ping_that_was_left_to_the_page_comes_when_its_player_goes(club, sit, how):
    await club.set_up(dice=(3, 1))
    bob, before = await sit(club.bob), pings(club, club.bob)
    await club.say(club.ann, "move", play="8/5 6/5")
    await caught_up(bob)
    assert view(bob)["news"][-1]["text"] == "ann played 3-1: 17/20 19/20"
    assert pings(club, club.bob) <= before
    if how == "hidden":
        await show(bob, False)
        await club.env.advance_time(HIDDEN_SECONDS - 5)
        assert pings(club, club.bob) <= before
    else:
        await club.restart()
    await club.env.advance_time(10)
    assert len(pings(club, club.bob) - before) == 1
    assert not club.row()["ping_owed"]


async def test_a_page_and_a_private_board_keep_the_channel_quiet(club, sit):
    await club.set_up(dice=(3, 1))
    ann, board = await sit(club.ann), club.board()
    await club.bob.click(board, label="My board")
    await play(ann)
    await club.env.settle()
    assert club.board().id == board.id
    assert club.row()["shown_privately"]
    assert (await club.env.bot.services.matches.get(1)).clock_runs


async def test_a_private_board_starts_the_clock_that_a_hidden_page_has_not(club, sit):
    await club.set_up(dice=(3, 1))
    ann, bob = await sit(club.ann), await sit(club.bob)
    await club.bob.click(club.board(), label="My board")
    await show(bob, False)
    await play(ann)
    for wait, runs in ((1, False), (HIDDEN_SECONDS, True)):
        await club.env.advance_time(wait)
        assert (await club.env.bot.services.matches.get(1)).clock_runs is runs


async def test_a_player_at_the_page_gets_no_reminder(club, sit):
    await club.set_up({"pace": "blitz", "length": 3}, dice=(3, 1))
    await sit(club.ann)
    await club.env.advance_time(80)
    assert (await club.env.bot.services.matches.get(1)).clock.stage is Lateness.REMINDED
    assert not club.said("⏰")


async def test_a_player_who_turns_to_discord_gets_the_channel_back(club, sit):
    await club.set_up(dice=(3, 1))
    ann, _ = await sit(club.ann), await sit(club.bob)
    await club.say(club.ann, "board")
    await club.tap("8/5")
    assert "Undo" in buttons(club.board())
    await play(ann)
    await club.env.settle()
    assert "may lag" in club.board().content


async def test_a_lost_channel_does_not_stop_the_clock_of_a_player_at_the_page(club, sit):
    await club.set_up(dice=(3, 1))
    ann, bob = await sit(club.ann), await sit(club.bob)
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)
    await club.env.advance_time(16 * 60)  # No reply can be edited any more.
    await play(ann)
    for tab, runs in ((ann, True), (bob, False)):
        await tab.close()
        await club.env.settle()
        await club.env.advance_time(RELOAD_SECONDS + 1)
        assert (await club.env.bot.services.matches.get(1)).clock_runs is runs


@pytest.mark.parametrize(("asks", "accepts"), [("page", "page"), ("page", ""), ("", "page")])
async def test_a_rematch_is_sealed_in_the_channel_and_the_pages_follow(club, sit, asks, accepts):
    await club.set_up(dice=(3, 1))
    ann, bob = await sit(club.ann), await sit(club.bob)
    await press(bob, "concede")
    await club.env.settle()
    result = club.board()
    await (press(ann, "rematch") if asks else club.ann.click(result, label="Rematch"))
    await club.env.settle()
    await caught_up(ann, bob)
    assert view(bob)["notes"][0] == "ann asks for a rematch."
    assert "rematch" not in offered(ann)
    offer = club.said("challenges")[-1]
    await (press(bob, "rematch") if accepts else club.bob.click(offer, label="Accept"))
    await club.env.settle()
    assert [(await tab.next("rematch"))["match"] for tab in (ann, bob)] == [2, 2]
    assert commitment(club.row()["secret"])[:8] in offer.content
    assert club.row()["salt"] >= offer.id
    assert club.board().attachments


async def test_practice_on_the_page_takes_back_and_starts_again(club, sit):
    await club.say(club.ann, "practice", level="beginner")
    ann = await sit(club.ann)
    await take_turn(ann)
    await club.env.settle()
    await caught_up(ann)
    await press(ann, "take-back")
    assert view(ann)["news"][-1]["text"] == "ann takes a move back"
    await press(ann, "concede")
    await press(ann, "rematch")
    await club.env.settle()
    assert ann.last("rematch")["match"] == 2
    announced = club.said(commitment(club.row()["secret"])[:8])
    assert [each.id for each in announced] == [club.row()["salt"]]


async def test_between_servers_the_page_stands_in_for_the_dm(club, sit):
    sides = Side(club, "first_user", "Ada"), Side(club, "second_user", "Zed")
    for side in sides:
        await side.look()
    by_id = {side.user.id: side for side in sides}
    sides = [by_id[club.seat(seat).id] for seat in (0, 1)]
    tabs = [await sit(side.member) for side in sides]
    dms = [[each.id for each in side.dms] for side in sides]
    for _ in range(3):
        await take_turn(tabs[club.match().turn])
        await caught_up(*tabs)
    await club.env.settle()
    assert [[each.id for each in side.dms] for side in sides] == dms
    assert not any(trace in str(tabs[0].heard) for trace in sides[1].traces())
    await press(tabs[0], "concede")
    for tab in tabs:
        await caught_up(tab)
        await press(tab, "rematch")
    await club.env.settle()
    assert [(await tab.next("rematch"))["match"] for tab in tabs] == [2, 2]
    sealed = next(each for each in sides[1].dms if each.id == club.row()["salt"])
    assert commitment(club.row()["secret"])[:8] in sealed.content


async def test_auto_roll_switched_on_the_page_shows_on_a_private_board(club, sit):
    await club.set_up(dice=(3, 1))
    bob = await sit(club.bob)
    own = (await club.bob.click(club.board(), label="My board")).response
    for on in (1, 0):
        await press(bob, "auto-roll", value=on)
        await club.env.settle()
        assert ("Auto-roll is on" in own.content) == bool(on)
