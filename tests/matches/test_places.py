"""Where boards go, and what happens when that place fails."""

import discord
import pytest

from tests.support import simulated
from tests.support.club import refusal


async def in_a_thread(club):
    await club.say(club.manager(), "server", boards="thread")
    await club.start(cube="off")
    (thread,) = club.channel.threads
    assert club.home().id == thread.id
    return thread


async def move_from(club, channel):
    who = club.on_turn()
    (choice, *_) = await who.autocomplete(channel, "move", "play", "")
    await who.slash(channel, "move", play=choice["value"])


async def test_a_match_is_played_in_its_own_thread_even_once_archived(club):
    thread = await in_a_thread(club)
    simulated.set_thread(club.env, thread, archived=True)
    await move_from(club, club.channel)
    await club.tap_turn()
    assert club.board().id == thread.last_message.id
    assert not any(message.attachments for message in club.channel.history())


async def test_a_locked_or_deleted_thread_sends_the_match_to_its_channel(club):
    thread = await in_a_thread(club)
    simulated.set_thread(club.env, thread, locked=True)
    await move_from(club, club.guild.create_text_channel("chat"))
    assert club.home().id == club.channel.id

    await club.start()
    simulated.delete_channel(club.env, club.home())
    await club.env.settle()
    assert club.board().id == club.channel.last_message.id


async def test_without_leave_to_make_threads_the_board_goes_in_the_channel(club):
    await club.say(club.manager(), "server", boards="thread")
    club.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await club.start()
    assert club.board().id == club.channel.last_message.id


async def test_a_deleted_board_comes_back_with_the_next_action(club):
    await club.set_up()
    simulated.delete_message(club.env, club.board())
    await club.say(club.ann, "roll")
    assert club.board().id == club.channel.last_message.id
    assert club.board().attachments


async def test_a_match_outlives_its_channel(club):
    await club.start(cube="off")
    simulated.delete_channel(club.env, club.channel)
    await club.env.settle()
    elsewhere = club.guild.create_text_channel("new")
    assert "no board" in refusal(await club.ann.slash(elsewhere, "games"))
    await move_from(club, elsewhere)
    assert club.board().id == elsewhere.last_message.id


async def test_a_board_that_discord_failed_to_take_is_sent_again(club):
    await club.start(cube="off", pace="live")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=7)
    await move_from(club, club.guild.create_text_channel("chat"))
    await club.env.advance_time(145)
    assert club.pinged(club.board()) == [club.on_turn().id]
    assert not club.match().outcome


async def test_a_server_sets_channels_and_defaults(club):
    manager, other = club.manager(), club.guild.create_text_channel("chat")
    await club.say(manager, "server", allow=club.channel, jacoby=True, pace="daily")
    assert str(club.channel.id) in refusal(await club.ann.slash(other, "challenge"))
    await club.start()
    assert (club.match().rules.jacoby, club.deadline()) == (True, 86400)
    await club.start(length=5, pace="none")
    assert (club.match().rules.jacoby, club.deadline()) == (False, None)
    await club.say(manager, "server", disallow=club.channel)
    assert not (await club.ann.slash(other, "challenge")).response.ephemeral


async def test_only_managers_change_the_server(club):
    raw = simulated.raw_slash(club.env, club.ann, club.channel, "server", boards="thread")
    assert "Manage Server" in refusal((await simulated.at_once(club.env, raw))[0])
    assert not club.sql("SELECT * FROM servers")


@pytest.mark.parametrize("lost", ["send_messages", "attach_files"])
async def test_play_by_taps_goes_on_after_a_permission_is_lost(club, lost):
    await club.start(cube="off")
    simulated.deny_bot(club.env, club.channel, discord.Permissions(**{lost: True}))
    while not club.match().under_way:
        await club.tap_turn()
    assert bool(club.board().attachments) == (lost != "attach_files")


async def test_a_servers_commands_are_not_offered_in_dms(club):
    (sync,) = (r.json for r in club.env.http_requests if r.path.endswith("/commands"))
    assert {command["name"] for command in sync if command["contexts"] == [0]} == {
        "chouette",
        *("challenge", "leaderboard", "profile", "season", "tournament", "manage", "server"),
        *("league", "ladder", "Challenge to backgammon"),
    }


async def test_pictures_are_sent_to_threads_of_a_channel_that_is_closed_to_posts(club):
    thread = await in_a_thread(club)
    simulated.deny_bot(club.env, club.channel, discord.Permissions(send_messages=True))
    await move_from(club, club.channel)
    assert thread.last_message.attachments


async def test_where_the_bot_cannot_see_it_names_the_permission_and_leaves_one_board(club):
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    await club.start(cube="off")
    for turn in range(4):
        await club.env.advance_time(3600 * (turn == 3))
        await club.type_turn()
        assert "I lack the View Channel permission" in club.board().content
        assert sum(bool(m.attachments) for m in club.channel.history()) == 1 + (turn == 3)
    assert not [r for r in club.env.http_requests if r.path.startswith("/channels")]


async def test_any_channel_with_a_chat_can_be_allowed(club):
    manager = club.manager()
    voice, forum = club.guild.create_voice_channel("bar"), club.guild.create_forum_channel("games")
    for channel in (voice, forum):
        assert f"<#{channel.id}>" in refusal(await club.say(manager, "server", allow=channel))
    assert str(voice.id) in refusal(await club.say(club.ann, "challenge"))
    assert not (await club.ann.slash(voice, "challenge")).response.ephemeral
