import discord

from tests.support.club import refusal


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


async def test_the_champions_role_follows_the_latest_title(club):
    manager, role = club.manager(), club.guild.create_role("Champion")
    staff = club.guild.create_role("Admins", permissions=discord.Permissions(ban_members=True))
    assert "carries permissions" in refusal(await club.say(manager, "server", champion=staff))

    def holders():
        members = club.env.backend.get_guild(club.guild.id).members
        return [user_id for user_id, member in members.items() if role.id in member.role_ids]

    await club.say(manager, "server", champion=role)
    for winner, loser in (club.ann, club.bob), (club.bob, club.ann):
        await club.say(manager, "season start")
        await beat(club, winner, loser)
        await club.confirmed(manager, "season end")
        assert holders() == [winner.id]
        await club.restart()
    await club.say(manager, "server", clear="champion")
    assert not holders()
    assert not club.sql("SELECT * FROM role_holders")

    high = club.guild.create_role("High", position=200)
    assert "below my own" in refusal(await club.say(manager, "server", champion=high))


async def test_the_manager_chooses_what_wins_a_season_and_a_champion_has_a_win(club):
    manager = club.manager()
    await club.say(manager, "season start", name="Long", by="points")
    for length, winner in (1, club.ann), (1, club.ann), (11, club.cat):
        await beat(club, winner, club.bob, length=length)
    asked = (await club.say(manager, "season end")).response
    assert "Long" in asked.content
    await manager.click(asked, label="Confirm")
    assert club.said("most points: **cat** (11)")

    await club.say(manager, "season start")
    await beat(club, club.cat, club.bob)
    notice = (await club.say(club.cat, "privacy")).response
    await club.cat.click(notice, label="Delete my data")
    await club.cat.click(notice, label="Yes, delete")
    await club.confirmed(manager, "season end")
    assert club.said("no champion")
    assert not club.sql("SELECT * FROM titles")


async def test_a_result_that_automod_blocks_is_posted_without_the_names(club):
    channel = club.guild.create_text_channel("results")
    await club.say(club.manager(), "server", results=channel)
    club.env.inject_error("POST", f"/channels/{channel.id}/messages", status=400, code=200000)
    await beat(club, club.ann, club.bob)
    (posted,) = channel.history()
    assert "**A player** beats **A player**, 1–0" in posted.content
    assert "**A player**: 1500 → **1510**" in posted.content
    assert "ann**" not in posted.content
