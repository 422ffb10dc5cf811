import discord

from tests.support.club import refusal
from tests.support.competitions import export_and_delete


async def beat(club, winner, loser, **score):
    await loser.click(await club.report(winner, loser, **score), label="Confirm")


async def test_results_and_voids_are_posted_once(club):
    manager, channel = club.manager(), club.guild.create_text_channel("results")
    await club.say(manager, "server", results=channel)
    await beat(club, club.ann, club.bob, length=5, points=2)
    await club.restart()
    await club.confirmed(manager, "manage void", match=1)
    await club.say(manager, "server", clear="results")
    await beat(club, club.ann, club.bob)
    result, void = (message.content for message in channel.history())
    assert "**ann** beats **bob**, 5–2" in result
    assert "reported" in result
    assert "**Void.**" in void


async def test_a_seasons_champion_has_its_title_and_the_role_until_deleting_their_data(club):
    manager, role = club.manager(), club.guild.create_role("Champion")
    staff = club.guild.create_role("Admins", permissions=discord.Permissions(ban_members=True))
    assert "carries permissions" in refusal(await club.say(manager, "server", champion=staff))

    def holders():
        members = club.env.backend.get_guild(club.guild.id).members
        return [user_id for user_id, member in members.items() if role.id in member.role_ids]

    await club.say(manager, "server", champion=role)
    await club.say(manager, "manage start-season", name="@everyone Spring")
    await beat(club, club.ann, club.bob)
    asked = (await club.say(manager, "manage end-season")).response
    assert "Spring" in asked.content
    ending = (await manager.click(asked, label="Confirm")).followups[-1]
    assert "most wins: **ann** (1)" in ending.content
    assert "@everyone" not in ending.content
    assert "Spring" in (await club.say(club.ann, "profile")).response.content
    (spring,) = await club.ann.autocomplete(club.channel, "season standings", "name", "spr")
    table = await club.say(club.ann, "season standings", name=spring["value"])
    assert "(final)" in table.response.content
    assert holders() == [club.ann.id]
    await export_and_delete(club, club.ann)
    assert not holders()
    assert "role: none" in refusal(await club.say(manager, "server", clear="champion"))
    high = club.guild.create_role("High", position=200)
    assert "below my own" in refusal(await club.say(manager, "server", champion=high))


async def test_a_result_that_automod_blocks_is_posted_without_the_names(club):
    channel = club.guild.create_text_channel("results")
    await club.say(club.manager(), "server", results=channel)
    club.env.inject_error("POST", f"/channels/{channel.id}/messages", status=400, code=200000)
    await club.win(club.ann, club.bob, variant="fevga")
    (posted,) = channel.history()
    assert "Fevga" in posted.content
    assert "**A player** beats **A player**" in posted.content
    assert "**A player**: 1500 → **1510**" in posted.content
    assert "ann**" not in posted.content


async def test_a_waiting_result_follows_the_channel(club, few_heartbeats):
    manager = club.manager()
    old, new = map(club.guild.create_text_channel, ("old", "new"))
    await club.say(manager, "server", results=old)
    club.env.inject_error("POST", f"/channels/{old.id}/messages", status=503)
    await beat(club, club.ann, club.bob)
    await club.say(manager, "server", results=new)
    await club.env.advance_time(21)
    assert (len(old.history()), len(new.history())) == (0, 1)
