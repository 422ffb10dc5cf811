"""Finding an opponent through the real bot, with no command but `/backgammon`."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.admin.offered import offered_terms
from bot.matches.opponents.pairing import HERE_FOR
from bot.practice.ui.verbs import FIRST_GAME
from engine.language import speaking
from engine.play.clock import Pace
from engine.play.dice import commitment
from tests.support.club import buttons, enabled
from tests.support.offline import GUILD
from tests.support.simulated import at_once, raw_click


async def door_of(club, who, channel=None):
    return (await who.slash(channel or club.channel, "backgammon")).response


async def test_two_who_press_at_one_moment_are_paired_once(club):
    doors = {who: await door_of(club, who) for who in (club.ann, club.bob)}
    presses = [raw_click(club.env, who, door.message, "play-anyone") for who, door in doors.items()]
    await at_once(club.env, *presses)
    assert len(club.sql("SELECT * FROM matches")) == 1
    assert not club.sql("SELECT * FROM challenges")
    (sealed,) = club.said("accepted")
    assert commitment(club.row()["secret"]) in buttons(sealed)["Dice seal"].custom_id
    assert club.row()["salt"] >= sealed.id
    assert club.board().attachments
    watching = await door_of(club, club.cat)
    assert f"/{club.board().id}" in watching.content
    assert "Watch" in enabled(watching)


async def test_a_wait_is_changed_outlives_a_restart_and_is_checked(club):
    ann, bob = club.ann, club.bob
    panel = (await ann.click(await door_of(club, ann), label="Play anyone")).followups[-1]
    assert enabled(panel)[:3] == ["Play the computer meanwhile", "Change terms", "Stop looking"]
    await ann.click(panel, label="Change terms")
    await ann.select(panel, ["live:1"], custom_id="terms:1:backgammon:0")
    await ann.click(panel, label="Play anyone")
    assert len(club.said("challenges anyone")) == 1
    await club.restart()
    await club.env.advance_time(HERE_FOR + 1)

    door = await door_of(club, bob)
    assert "**ann** is looking for an opponent" in door.content
    note = (await bob.click(door, label="Play ann")).followups[-1]
    assert "whether **ann** is still there" in note.content
    (question,) = club.said("Are you still there")
    assert (club.pinged(question), club.last_match()) == ([ann.id], None)
    await ann.click(question, label="I'm here")
    assert Pace.LIVE in club.row()["terms"]
    assert club.board().attachments
    assert not club.said("challenges anyone") + club.said("Are you still there")


async def test_a_wait_is_stopped_from_the_front_door(club):
    offer = (await club.ann.click(await door_of(club, club.ann), label="Play anyone")).response
    door = await door_of(club, club.ann)
    await club.ann.click(door, label="My wait")
    await club.ann.click(door, label="Stop looking")
    assert "withdrawn" in offer.content
    assert not club.sql("SELECT * FROM challenges")


async def test_pairing_crosses_only_to_channels_that_the_player_sees(club):
    other = club.guild.create_text_channel("other")
    hidden = discord.Permissions(view_channel=True).value
    club.env.backend.set_overwrite(other.id, Overwrite(club.bob.id, 1, allow=0, deny=hidden))
    await club.ann.click(await door_of(club, club.ann, other), label="Play anyone")
    assert "Play ann" not in enabled(await door_of(club, club.bob))
    await club.cat.click(await door_of(club, club.cat), label="Play anyone")
    assert club.row()["channel_id"] == other.id
    assert club.board().attachments
    assert "Watch" not in enabled(await door_of(club, club.bob))


async def test_an_alert_is_played_from_or_stopped(club):
    await club.say(club.cat, "settings", pings="dm")
    for who in (club.bob, club.cat):
        door = await door_of(club, who)
        await who.click(door, label="More")
        await who.click(door, label="Tell me who is looking")
        assert "at most once in 6 hours" in door.content
    offer = (await club.ann.click(await door_of(club, club.ann), label="Play anyone")).response
    (alert,) = club.said("is looking for an opponent")
    assert club.pinged(alert) == [club.bob.id]
    await club.cat.user.click(club.cat.user.dm_channel.last_message, label="Stop telling me")
    assert len(club.sql("SELECT * FROM alerts")) == 1
    await club.bob.click(alert, label="Play ann")
    assert "**bob** accepted" in offer.content


async def test_the_first_game_ends_with_play_anyone(club):
    door = await door_of(club, club.ann)
    await at_once(club.env, raw_click(club.env, club.ann, door.message, FIRST_GAME("backgammon")))
    assert "Play anyone" not in buttons(club.board())
    await club.concede(club.ann)
    assert "Play anyone" in buttons(club.board())


async def test_managers_set_up_and_organisers_organise(club):
    await club.say(club.bob, "tournament create", name="Cup")
    for who, shown in ((club.ann, ["Events"]), (club.bob, ["Events", "Organise"])):
        assert enabled(await door_of(club, who))[5:] == ["Chouette", *shown]
    assert enabled(await door_of(club, club.manager()))[5:] == [
        "Chouette",
        "Events",
        "Set up",
        "Organise",
    ]


async def test_the_title_names_the_game_that_is_played(club):
    await club.say(club.ann, "settings", language="tr")
    door = await door_of(club, club.ann)
    assert door.content.startswith("🎲 **Tavla**")
    await club.ann.click(door, custom_id="play-anyone")
    assert '"tavla"' in club.sql("SELECT terms FROM challenges")[0][0]
    await club.say(club.manager(), "server", variant="fevga")
    assert (await door_of(club, club.ann)).content.startswith("🎲 **Fevga**")


@pytest.mark.parametrize(("code", "game"), [("tr", "tavla"), ("el", "tavli"), ("ru", "nardy")])
async def test_a_language_has_its_game_until_the_server_chooses(offline, code, game):
    servers = offline.services.servers
    with speaking(code):
        assert offered_terms(await servers.choose(GUILD, {"length": 1})).rules.variant == game
        await servers.choose(GUILD, {"variant": "backgammon"})
        assert offered_terms(await servers.get(GUILD)).rules.variant == "backgammon"


async def test_newcomers_who_read_different_languages_are_paired(club):
    await club.say(club.ann, "settings", language="tr")
    pressed = await club.ann.click(await door_of(club, club.ann), custom_id="play-anyone")
    assert len(pressed.followups[-1].content.splitlines()) == 4
    await club.restart()
    await club.bob.click(await door_of(club, club.bob), label="Play anyone")
    assert club.match().rules.variant == "backgammon"


@pytest.mark.parametrize("asked", [False, True])
async def test_a_second_press_starts_no_second_wait(club, asked):
    await club.say(club.manager(), "server", pace="live")
    await club.ann.click(await door_of(club, club.ann), label="Play anyone")
    who, message, control = club.bob, (await door_of(club, club.bob)).message, "play-anyone"
    if asked:
        await club.env.advance_time(HERE_FOR + 1)
        await club.bob.click(await door_of(club, club.bob), label="Play anyone")
        who, message, control = club.ann, club.said("Are you still there")[0], "still-here:1"
    presses = await at_once(club.env, *(raw_click(club.env, who, message, control) for _ in "12"))
    answers = [m.content for each in presses for m in (each.response, *each.followups) if m]
    assert any("has just begun" in text for text in answers)
    assert len(club.sql("SELECT * FROM matches")) == 1
    assert not club.sql("SELECT * FROM challenges")
