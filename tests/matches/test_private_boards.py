import asyncio

import pytest

from bot.chat.sending.sent import Sent
from engine.play.clock import MINUTE
from tests.support import simulated
from tests.support.club import buttons, control, enabled, labelled, menu, position, refusal
from tests.support.simulated import at_once, raw_click


async def sit(club, who):
    board = (await club.tap("My board", who=who)).response
    assert board.ephemeral and board.attachments
    return board


async def both_sit(club, options=None, **game):
    await club.set_up(options, **game)
    return {who: await sit(club, who) for who in (club.ann, club.bob)}


async def play(club, boards):
    """One decision by whoever must act, on their own board."""
    who = club.on_turn()
    offered = enabled(boards[who])
    wanted = next((label for label in ("Confirm", "Roll", "Take") if label in offered), None)
    await who.click(boards[who], label=wanted or club.rng.choice([x for x in offered if "/" in x]))


def public(club):
    return [m for m in club.channel.history() if not m.flags.ephemeral]


async def test_a_match_on_the_clock_is_played_from_two_private_boards_with_no_ping(club):
    race = position("-BBB------------------bbb-")
    boards = await both_sit(club, {"length": 2, "pace": "friendly"}, position=race)
    assert club.deadline(message=boards[club.ann]) == 30 + 2 * 240
    channel_board = club.board().id
    while not (club.match().wins and club.match().game.moves > 4):
        assert (club.board().id, enabled(club.board())) == (channel_board, ["My board"])
        assert "/" not in "".join(enabled(boards[club.waiting()]))
        for who, board in {**boards, None: club.board()}.items():
            side = (who or club.ann).name
            assert f"numbered for {side}" in board.attachments[0].description
        await play(club, boards)
    panel = (await club.ann.click(boards[club.ann], label="Resign")).response
    await club.ann.click(panel, label="Concede match")
    assert not any(club.pinged(message) for message in public(club)[1:])
    assert all("wins the match" in board.content for board in (*boards.values(), club.board()))
    assert sum(bool(m.attachments) for m in public(club)) == 1


async def test_the_opponents_move_is_told_in_my_numbers_and_their_taps_are_not_shown(club):
    boards = await both_sit(club, dice=(4, 2))
    before = club.picture(boards[club.bob])
    await club.ann.click(boards[club.ann], label=labelled(boards[club.ann], "8/4"))
    assert club.picture(boards[club.bob]) == before
    await club.ann.click(boards[club.ann], label=labelled(boards[club.ann], "6/4"))
    await club.ann.click(boards[club.ann], label="Confirm")
    assert "`8/4 6/4`" in boards[club.ann].content
    assert "`17/21 19/21`" in boards[club.bob].content


async def test_with_one_player_seated_the_other_is_pinged_in_the_channel(club):
    await club.set_up(dice=(4, 2))
    own = await sit(club, club.ann)
    await club.ann.select(own, ["8/4 6/4"])
    assert (club.pinged(club.board()), "Roll" in enabled(club.board())) == ([club.bob.id], True)
    await club.tap("Roll")
    assert own.ephemeral and "to play" in own.content


@pytest.mark.parametrize("how", ["expires", "restart", "closed", "board"])
async def test_play_falls_back_to_the_channel_by_itself(club, how):
    boards = await both_sit(club, dice=(4, 2))
    await club.ann.select(boards[club.ann], ["8/4 6/4"])
    if how == "expires":
        await club.env.advance_time(15 * MINUTE)
    elif how == "restart":
        await club.restart()
    elif how == "closed":
        await club.bob.click(boards[club.bob], label="Close")
    else:
        await club.say(club.bob, "board")
    assert (club.pinged(club.board()), "Roll" in enabled(club.board())) == ([club.bob.id], True)
    assert sum(bool(m.attachments) for m in public(club)) == 1
    assert ("has closed" in boards[club.bob].content) == (how != "restart")


async def test_a_private_board_works_again_after_a_restart(club):
    boards = await both_sit(club)
    await club.restart()
    await play(club, boards)
    assert "you rolled" in boards[club.ann].content
    await club.ann.select(boards[club.ann], [menu(boards[club.ann]).options[0].value])
    assert "is to roll" in boards[club.ann].content


async def test_no_clock_runs_against_someone_who_was_shown_nothing(club):
    boards = await both_sit(club, {"pace": "blitz"}, dice=(4, 2))
    simulated.delete_message(club.env, boards[club.bob].message)
    club.env.inject_error("POST", "/webhooks/*", status=404, code=10015, times=1)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=4)
    await club.ann.select(boards[club.ann], ["8/4 6/4"])
    await club.env.advance_time(65)
    assert not club.match().outcome
    assert club.pinged(club.board()) == [club.bob.id]
    assert 30 < club.deadline() <= 40


async def test_a_typed_move_brings_a_fresh_private_board(club):
    boards = await both_sit(club, dice=(4, 2))
    channel_board = club.board().id
    fresh = (await club.say(club.ann, "move", play="8/4 6/4")).response
    assert fresh.ephemeral and "Close" in buttons(fresh)
    await play(club, boards)
    assert ("to play" in fresh.content, club.board().id) == (True, channel_board)


async def test_a_panel_never_replaces_the_board_and_a_stale_button_says_so_on_it(club):
    boards = await both_sit(club)
    own = boards[club.ann]
    assert "Single" in buttons((await club.ann.click(own, label="Resign")).response)
    stale = raw_click(club.env, club.ann, own.message, control(own, "Double"))
    await club.ann.click(own, label="Double")
    await club.ann.click(own, label="Cancel")
    await club.ann.click(own, label="Roll")
    await at_once(club.env, stale)
    assert "out of date" in own.content and "you rolled" in own.content


async def test_a_second_press_does_not_show_more_time_than_is_left(club, few_heartbeats):
    own = (await both_sit(club, {"pace": "blitz"}))[club.ann]
    roll = control(own, "Roll")
    await club.ann.click(own, label="Roll")
    await club.env.advance_time(20)
    await at_once(club.env, raw_click(club.env, club.ann, own.message, roll))
    assert club.deadline(message=own) <= 40 - 20


async def test_a_press_is_answered_though_the_edit_before_it_fails(club, monkeypatch):
    await both_sit(club, dice=(4, 2))
    record, press = raw_click(club.env, club.bob, club.board(), control(club.board(), "My board"))

    async def fails_slowly(sent, post):
        monkeypatch.setattr(Sent, "replace", replace)
        club.env.backend.emit("INTERACTION_CREATE", press)
        await asyncio.sleep(0.5)
        return False

    replace = Sent.replace
    monkeypatch.setattr(Sent, "replace", fails_slowly)
    await club.say(club.ann, "move", play="8/4 6/4")
    await club.env.advance_time(1)
    assert "Roll" in enabled(simulated.InteractionResult(club.env, record).response)


async def test_my_board_shows_auto_roll_that_was_switched_on_in_the_channel(club):
    await club.set_up(dice=(4, 2))
    own = await sit(club, club.bob)
    await club.tap("Auto-roll", who=club.bob)
    assert "Auto-roll is on" in own.content


async def test_a_spectator_follows_from_the_side_that_they_choose(club):
    await club.set_up(dice=(4, 2))
    watched = (await club.tap("My board", who=club.cat)).response
    await club.cat.click(watched, label="bob")
    await club.say(club.ann, "move", play="8/4 6/4")
    assert "`17/21 19/21`" in watched.content
    assert "numbered for bob" in watched.attachments[0].description
    assert list(buttons(watched)) == ["Keep open"]
    assert club.pinged(club.board()) == [club.bob.id]


async def test_one_press_keeps_a_board_open_and_is_asked_for_in_time(club):
    boards = await both_sit(club, dice=(4, 2))
    boards[club.cat] = (await club.tap("My board", who=club.cat)).response
    await club.cat.click(boards[club.cat], label="bob")
    assert "Keep open" not in buttons(boards[club.ann])
    await club.env.advance_time(12 * MINUTE)
    for who, board in boards.items():
        assert "about to close" in board.content
        await who.click(board, label="Keep open")
        assert "about to close" not in board.content
    await club.env.advance_time(10 * MINUTE)
    await club.ann.select(boards[club.ann], ["8/4 6/4"])
    assert all("`17/21 19/21`" in boards[who].content for who in (club.bob, club.cat))
    await club.env.advance_time(5 * MINUTE)
    assert "has closed" in boards[club.cat].content
    await club.cat.click(boards[club.cat], label="Keep watching")
    assert "numbered for bob" in boards[club.cat].attachments[0].description


async def test_a_spectator_cannot_end_private_play(club):
    await both_sit(club)
    assert str(club.board().id) in refusal(await club.say(club.cat, "board"))
    assert enabled(club.board()) == ["My board"]


@pytest.mark.parametrize("tapped", [False, True])
async def test_only_a_player_who_may_have_dismissed_their_board_is_reminded(club, tapped):
    boards = await both_sit(club, {"pace": "live"})
    if tapped:
        await play(club, boards)
    await club.env.advance_time(105)
    assert [club.pinged(m) for m in club.said("⏰")] == ([] if tapped else [[club.ann.id]])


async def test_only_so_many_can_watch(club, monkeypatch):
    monkeypatch.setattr("bot.matches.ui.private_boards.MAX_SPECTATORS", 1)
    await club.set_up()
    answers = []
    for who in (club.cat, club.join("dan")):
        sides = (await club.tap("My board", who=who)).response
        answers.append(await who.click(sides, label="ann"))
    assert "1 person is watching" in refusal(answers[1])


@pytest.mark.parametrize(("pace", "pictures"), [("blitz", 1), ("relaxed", 2)])
@pytest.mark.parametrize("both", [False, True])
async def test_no_card_pushes_a_private_board_away_under_a_live_clock(club, pace, pictures, both):
    last_roll = position("-AA-------------------bbb-")
    await club.set_up({"length": 3, "pace": pace}, position=last_roll, dice=(2, 1))
    own = await sit(club, club.ann)
    if both:
        await sit(club, club.bob)
    await club.ann.select(own, ["2/off 1/off"])
    assert "wins 1 point" in own.content
    assert sum(bool(m.attachments) for m in public(club)) == pictures


async def test_the_receipt_for_a_resignation_says_what_the_match_waits_for(club):
    own = (await both_sit(club, dice=(4, 2)))[club.ann]
    panel = (await club.ann.click(own, label="Resign")).response
    await club.ann.click(panel, label="Single")
    assert panel.content == "Done. **bob** has a resignation to answer."
