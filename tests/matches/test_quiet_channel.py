import re

from bot.chat.sending.channels import Channels
from engine.play.clock import DAY
from engine.play.dice import commitment
from tests.support import simulated
from tests.support.club import buttons, menu, position, refusal


def public(club):
    return [m for m in club.channel.history() if not m.flags.ephemeral]


async def test_a_slow_game_with_reminders_leaves_two_messages_and_its_moves(club, few_heartbeats):
    await club.start(cube="off")
    for _ in range(3):
        await club.env.advance_time(2.6 * DAY)
        await club.type_turn()
        await club.say(club.cat, "board")
    while club.match().game.moves < 16:
        await club.type_turn()
    await club.concede(club.ann)
    challenge, result = public(club)
    assert "accepted" in challenge.content

    more = (await club.cat.click(result, label="More")).response
    page = (await club.cat.click(more, label="Moves")).response
    lines = page.content.splitlines()[1:]
    while not buttons(page)["Next"].disabled:
        await club.cat.click(page, label="Next")
        lines += page.content.splitlines()[1:]
    assert len(lines) == 2 + sum(action.kind == "move" for action in club.log())
    assert " wins " in lines[-1]


async def test_a_server_can_keep_a_line_for_each_move(club):
    await club.say(club.manager(), "server", moves="lines")
    await club.set_up({"cube": "off"}, dice=(3, 1))
    await club.say(club.ann, "move", play="8/5 6/5")
    await club.type_turn()
    assert public(club)[-2].content == "-# **ann** played 3-1: `8/5 6/5`"


async def test_the_last_position_of_a_game_stays_and_the_next_starts_by_itself(club):
    last_roll = position("-AA-------------------bbb-")
    await club.set_up({"length": 3}, position=last_roll, dice=(2, 1))
    await club.ann.select(club.board(), ["2/off 1/off"])
    _, card, board = public(club)
    assert "**ann** 1–0 **bob**" in card.content and "wins 1 point" in card.content
    assert "15 off" in card.attachments[0].description
    assert board.id == club.board().id and club.match().game.moves == 0


async def test_any_games_moves_are_reached_from_the_result(club):
    await club.start(length=3)
    await club.get_under_way()
    doubler = club.on_turn()
    await club.tap("Double")
    await club.tap("Drop")
    await club.concede(doubler)
    more = (await club.cat.click(club.board(), label="More")).response
    page = (await club.cat.click(more, label="Moves")).response
    assert "Game 2" in page.content
    await club.cat.select(page, [menu(page).options[0].value])
    assert " drops" in page.content


async def test_either_player_can_choose_a_thread_and_the_challenge_links_to_it(club):
    for options, label in (({"thread": True}, "Accept"), ({}, "Accept in a thread")):
        offer = (await club.say(club.ann, "challenge", opponent=club.bob, **options)).response
        await club.bob.click(offer, label=label)
        assert club.home().id != club.channel.id
        assert f"<#{club.home().id}>" in offer.content
    await club.say(club.manager(), "server", boards="thread")
    await club.start(thread=False)
    assert club.home().id == club.channel.id


async def test_the_seal_is_public_before_play_and_its_digits_are_behind_a_button(club):
    offer = (await club.say(club.ann, "challenge", opponent=club.bob)).response
    seal = re.search(r"[0-9a-f]{64}", refusal(await club.cat.click(offer, label="Dice seal")))[0]
    assert seal[:8] in offer.content and seal not in offer.content
    await club.bob.click(offer, label="Accept")
    assert commitment(club.row()["secret"]) == seal
    assert seal in buttons(offer)["Dice seal"].custom_id


async def test_a_reminder_goes_when_its_match_ends(club, few_heartbeats):
    await club.set_up({"pace": "daily"})
    await club.env.advance_time(0.95 * DAY)
    assert club.said("⏰")
    await club.env.advance_time(0.1 * DAY)
    assert club.match().outcome and not club.said("⏰")


async def test_no_board_is_a_reply_to_a_message_that_is_deleted_or_private(club):
    await club.set_up(dice=(3, 1))
    await club.tap("My board")
    await club.ann.select(club.board(), ["8/5 6/5"])
    for label in ("Double", "Take"):
        await club.tap(label)
        assert not simulated.orphaned_boards(club.env.backend, club.channel.id)
        assert club.pinged(club.board()) == [club.on_turn().id]
    assert len(public(club)) == 3  # The challenge, the line that Ann's board answers, the board.


async def test_a_crowded_channels_board_is_edited_and_its_ping_follows(club, monkeypatch):
    await club.set_up(dice=(3, 1))
    board = club.board()
    monkeypatch.setattr(Channels, "has_room", lambda *_: False)
    await club.ann.select(board, ["8/5 6/5"])
    assert (club.board().id, "Roll" in buttons(club.board())) == (board.id, True)
    (ping,) = club.said("It is your turn")
    assert club.pinged(ping) == [club.bob.id] and str(board.id) in ping.content
    monkeypatch.setattr(Channels, "has_room", lambda *_: True)
    await club.tap("Double")
    assert len(public(club)) == 2
