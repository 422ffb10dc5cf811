import io
import re

import discord
import pytest
from PIL import Image

from engine import legal_plays
from engine.play.actions import Kind
from tests.support import simulated
from tests.support.club import buttons, enabled, menu, position, refusal
from tests.support.simulated import at_once, raw_click, raw_slash


async def test_a_whole_match_from_challenge_to_leaderboard(club, caplog):
    caplog.set_level("DEBUG", "bot")
    await club.start(length=3)
    secret = club.row()["secret"].hex()
    await club.type_to_the_end()
    club.check_log()

    *earlier, last = club.channel.history()
    assert not any(secret in message.content for message in (*earlier, last))
    assert secret not in caplog.text
    games = [m for m in earlier[1:] if not m.flags.ephemeral]
    assert [list(buttons(m)) for m in games] == [["Moves"]] * (len(club.match().wins) - 1)
    assert await club.snapshot() is None

    winner = club.seat(club.match().outcome.winner)
    text = (await club.say(winner, "leaderboard")).response.content
    assert re.search(rf"{winner.name}.*1517 · won 1, lost 0.*\n.*1483 · won 0, lost 1", text)


async def test_each_turn_is_a_new_board_that_pings_only_the_next_player(club):
    await club.set_up(dice=(3, 1))
    old = club.board()
    await club.say(club.ann, "move", play="8-5, 6-5")
    new = club.board()
    assert new.id != old.id
    assert club.pinged(new) == [club.bob.id]
    picture = club.picture(new)
    width, height = Image.open(io.BytesIO(picture)).size
    assert width >= 1000 > height
    assert len(picture) <= 100_000
    assert "played 3-1: `17/20 19/20`" in new.content
    assert "bob" in new.attachments[0].description

    await club.tap("Roll")
    assert club.board().id == new.id
    assert club.picture(club.board()) != picture

    await club.type_turn()
    assert [message.id for message in club.channel.history()][1:] == [club.board().id]


async def test_a_bad_move_gets_a_private_reason_and_changes_nothing(club):
    await club.set_up(dice=(3, 1))
    before = dict(club.row())
    for play, reason in [
        ("banana", "You could play"),
        ("8/5 " * 1500, "100"),
        ("24/13", "3-1"),
        ("8/5", "both"),
        ("@everyone", "`"),
    ]:
        assert reason in refusal(await club.say(club.ann, "move", play=play))
    assert dict(club.row()) == before


async def test_only_the_player_on_turn_can_act(club):
    await club.set_up()
    before = dict(club.row())
    for command in ("roll", "double", "take", "drop", "beaver"):
        assert "not your turn" in refusal(await club.say(club.bob, command))
        assert "no match" in refusal(await club.say(club.cat, command))
    assert "not your turn" in refusal(await club.tap("Roll", who=club.bob))
    for label in ("Roll", "Resign"):
        assert "someone else's" in refusal(await club.tap(label, who=club.cat))
    assert "Roll the dice first" in refusal(await club.say(club.ann, "move", play="8/5 6/5"))
    assert dict(club.row()) == before


async def test_autocomplete_narrows_to_legal_plays(club):
    await club.set_up(dice=(2, 2))

    async def offered(who, text):
        return [c["value"] for c in await who.autocomplete(club.channel, "move", "play", text)]

    game = club.match().game
    assert len(await offered(club.ann, "")) == 25
    narrowed = await offered(club.ann, "24/20")
    assert 0 < len(narrowed) < 25
    assert all(re.search("24/(20|18|16)", play) for play in narrowed)
    assert set(narrowed) <= {str(play) for play in legal_plays(game.position, game.dice)}
    assert await offered(club.bob, "") == await offered(club.cat, "") == []


async def test_cube_buttons_and_the_roll_that_follows_a_take(club):
    await club.set_up({"beavers": True})
    await club.tap("Double")
    assert {"Take", "Drop", "Beaver"} <= set(enabled(club.board()))
    await club.tap("Beaver")
    snapshot = await club.snapshot()
    assert (snapshot.cube, snapshot.cube_owner, snapshot.turn) == (4, 1, 0)
    assert snapshot.dice


async def test_the_next_game_starts_by_itself_and_may_be_the_crawford_game(club):
    await club.set_up({"length": 5}, score=(3, 2))
    await club.say(club.ann, "double")
    await club.say(club.bob, "drop")
    snapshot = await club.snapshot()
    assert (snapshot.score, snapshot.crawford) == ((4, 2), True)
    assert "wins 1 point" in club.board().content
    await club.type_turn()
    assert "Crawford" in refusal(await club.say(club.on_turn(), "double"))


async def test_lost_turns_and_forced_moves_play_themselves(club):
    closed_board = position("aBBBBBBC----------n-------")
    await club.set_up({"cube": "off"}, position=closed_board, dice=(2, 1))
    await club.say(club.ann, "move", play="7/5 7/6")
    assert "cannot move" in club.board().content
    assert club.on_turn() is club.ann

    club.arrange(position=position("-A----------------------b-"))
    await club.say(club.ann, "roll")
    assert "`1/off` (forced)" in club.board().content
    assert club.match().outcome.winner == 0


async def test_resigning_is_asked_privately_and_can_be_refused(club):
    await club.set_up({"length": 7})
    choices = (await club.tap("Resign")).response
    assert choices.ephemeral
    assert list(buttons(choices)) == ["Single", "Gammon", "Backgammon", "Concede match"]
    await club.ann.click(choices, label="Single")
    await club.tap("Refuse")
    await club.say(club.ann, "resign", what="gammon")
    await club.tap("Accept")
    assert club.match().score == (0, 2)


async def test_calling_off_and_unrated_games_leave_ratings_alone(club):
    await club.start()
    await club.bob.click((await club.say(club.bob, "resign")).response, label="Call off")
    assert "called off" in club.board().content
    await club.win(club.ann, club.bob, rated=False)
    assert "Nobody" in (await club.say(club.ann, "leaderboard")).response.content


async def test_a_double_click_and_two_commands_at_once_act_once(club):
    await club.set_up()
    roll = buttons(club.board())["Roll"].custom_id
    await at_once(club.env, *(raw_click(club.env, club.ann, club.board(), roll) for _ in "12"))
    assert [action.kind for action in club.log()].count(Kind.ROLL) == 1

    # Bob is closed out, so the turn comes straight back to Ann.
    club.arrange(position=position("aBBBBBB-----C-----n-------"), dice=(2, 1), cube=2, cube_owner=0)
    moves = (raw_slash(club.env, club.ann, club.channel, "move", play="12/9") for _ in "12")
    results = await at_once(club.env, *moves)
    assert sorted(result.response.ephemeral for result in results) == [False, True]
    assert club.match().game.side(0)[8] == 1


async def test_a_stale_button_brings_up_the_current_board(club):
    await club.set_up()
    roll = raw_click(club.env, club.ann, club.board(), buttons(club.board())["Roll"].custom_id)
    await club.tap("Double")
    before = dict(club.row())
    (result,) = await at_once(club.env, roll)
    assert str(club.board().id) in refusal(result)
    assert result.response.attachments
    assert dict(club.row()) == before


async def test_board_reposts_and_leaves_one_live_board(club):
    await club.start()
    await club.say(club.cat, "board")
    assert [m.id for m in club.channel.history() if m.attachments] == [club.board().id]
    assert club.board().id == club.channel.last_message.id


async def test_a_command_picks_the_obvious_match_or_asks(club):
    first, second = await club.start(), await club.start(second=club.cat)
    club.arrange(first, dice=(3, 1))
    club.arrange(second, dice=(3, 1))
    question = (await club.say(club.ann, "move", play="31: 8/5 6/5")).response
    assert question.ephemeral
    choices = await club.ann.autocomplete(club.channel, "move", "play", "24/20")
    assert {choice["value"] for choice in choices} == {"#1 24/20", "#2 24/20"}

    chosen = next(o.value for o in menu(question).options if "cat" in o.label)
    await club.ann.select(question, [chosen])
    assert (club.on_turn(first), club.on_turn(second)) == (club.ann, club.cat)
    label = next(choice["name"] for choice in choices if "bob" in choice["name"])
    await club.say(club.ann, "move", play=label)
    assert club.on_turn(first) is club.bob


async def test_a_move_typed_elsewhere_is_shown_where_the_match_lives(club):
    await club.set_up(dice=(3, 1))
    elsewhere = club.guild.create_text_channel("chat")
    result = await club.ann.slash(elsewhere, "move", play="8/5 6/5")
    assert str(club.board().id) in refusal(result)
    assert club.board().id == club.channel.last_message.id


async def test_servers_never_see_each_other(club):
    await club.win(club.ann, club.bob)
    number = await club.set_up(dice=(3, 1))
    other = club.env.create_guild("Other")
    channel, ann = other.create_text_channel("play"), other.add_member(club.ann.user)
    await club.env.settle()
    assert "Nobody" in (await ann.slash(channel, "leaderboard")).response.content
    assert "no match" in refusal(await ann.slash(channel, "position"))
    assert "no such match" in refusal(await ann.slash(channel, "move", play=f"#{number} 24/20"))


async def test_a_text_board_stands_in_where_files_are_not_allowed(club):
    simulated.deny_bot(club.env, club.channel, discord.Permissions(attach_files=True))
    await club.set_up(dice=(3, 1))
    await club.ann.slash(club.guild.create_text_channel("chat"), "move", play="8/5 6/5")
    await club.tap("Roll")
    assert not club.board().attachments
    assert re.search(r"```\n.*24.*```$", club.board().content, re.DOTALL)


@pytest.mark.parametrize(
    "name",
    [
        "@everyone <@1>",
        "**`x`**\n# big",
        "[a](https://evil.example)",
        "_" * 32,
        "\u202eمرحبا",
        "棋手🎲",
    ],
)
async def test_names_stay_text(club, name):
    await club.win(club.join("dan", nick=name), club.bob)
    await club.say(club.bob, "leaderboard")
    for message in club.channel.history():
        for markup in ("@everyone", "<@1>", "`x`", "\n# ", "[a](", "https://evil", "__", "\u202e"):
            assert markup not in message.content


async def test_help_teaches_with_a_picture(club):
    lesson = (await club.say(club.cat, "help")).response
    assert lesson.attachments
    assert "Backgammon in a minute" in lesson.content
    pages = {}
    for tab in enabled(lesson)[1:]:
        await club.cat.click(lesson, label=tab)
        pages[tab] = lesson.content
    assert "8/5 6/5" in pages["Moves"]
    for command in club.env.bot.tree.get_commands(type=discord.AppCommandType.chat_input):
        assert command.name == "help" or f"`/{command.name}`" in lesson.content


@pytest.mark.parametrize("settings", [{"actions_per_minute": 3}], indirect=True)
async def test_one_users_flood_is_limited_and_forgiven(club):
    answers = [refusal(await club.say(club.ann, "position")) for _ in range(4)]
    assert ["Too fast" in answer for answer in answers] == [False, False, False, True]
    assert "Too fast" not in refusal(await club.say(club.bob, "position"))
    await club.env.advance_time(61)
    assert "Too fast" not in refusal(await club.say(club.ann, "position"))


async def test_conceding_asks_which_match_whoever_is_on_turn(club):
    await club.set_up()
    club.arrange(await club.start(second=club.cat), on_roll=1)
    assert "Which match" in refusal(await club.say(club.ann, "resign", what="match"))


async def test_a_match_chosen_after_it_has_moved_on_is_left_alone(club):
    first, second = await club.set_up(), await club.start(second=club.cat)
    club.arrange(second)
    question = (await club.say(club.ann, "resign", what="match")).response
    await club.tap("Roll", first)
    chosen = next(o.value for o in menu(question).options if "bob" in o.label)
    assert "moved on" in refusal(await club.ann.select(question, [chosen]))
    assert not club.match(first).outcome
