import discord

from engine.play.clock import DAY
from engine.play.dice import commitment
from tests.support import simulated
from tests.support.club import enabled, refusal
from tests.support.events import begin, decide, five, live, seated


async def test_a_whole_knockout_is_seeded_by_rating_and_survives_restarts(club):
    players = five(club)
    await club.win(players[4], club.ann)
    post = await begin(club, players)
    assert sorted(map(sorted, (seated(club, n) for n in live(club)))) == [
        ["ann", "dan"],
        ["bob", "cat"],
    ]
    (announcement,) = club.said(commitment(club.row()["secret"])[:8])
    assert commitment(club.row()["secret"]) in str(announcement.components)
    assert club.row()["salt"] == announcement.id
    assert len(club.pinged(announcement)) == 4

    pictures = set()
    while live(club):
        pictures.add(club.picture(post))
        await decide(club, live(club)[0])
        await club.restart()
    assert (len(pictures), club.last_match()) == (4, 1 + 4)
    (crowned,) = club.said("is the champion")
    assert club.pinged(crowned) == [players[4].id]
    assert "Cup" in (await club.say(players[4], "profile")).response.content
    assert not club.sql("SELECT * FROM timers")
    club.check_ratings()


async def test_withdrawals_leavers_and_rulings_leave_it_able_to_finish(club):
    ann, bob, cat, dan, eve = five(club)
    await begin(club, [ann, bob, cat, dan, eve])
    club.guild.remove_member(ann)
    await club.confirmed(eve, "tournament withdraw")
    assert [seated(club, number) for number in live(club)] == [{"bob", "cat"}]
    assert "organiser" in refusal(await club.say(cat, "tournament rule", winner=cat))
    assert "organiser" in refusal(await club.say(cat, "tournament withdraw", member=bob))
    manager = club.manager()
    assert "**Organise**" in refusal(await club.say(manager, "manage end", match=live(club)[0]))
    await club.say(manager, "manage bar", member=cat)
    await club.confirmed(manager, "tournament rule", winner=cat)
    assert club.said("**ann** is out of **Cup**, since they have left the server")
    assert club.said(f"<@{cat.id}> is out of **Cup**, since a manager has barred them")
    assert club.said("**Cup** is over") and not live(club)
    assert "gave a match" in refusal(await club.say(manager, "manage log"))


async def test_entries_starting_and_cancelling_are_checked(club):
    post = (await club.say(club.ann, "tournament create")).response
    for player in (club.ann, club.bob):
        await player.click(post, label="Join")
    assert "already in" in refusal(await club.bob.click(post, label="Join"))
    assert "needs 3" in refusal(await club.say(club.ann, "tournament start"))
    await club.cat.click(post, label="Join")
    assert "3 of 64" in post.content
    for command in ("tournament start", "tournament cancel"):
        assert "organiser" in refusal(await club.say(club.bob, command))
    await club.say(club.ann, "tournament start")
    await club.confirmed(club.ann, "tournament cancel")
    assert (live(club), club.match().outcome.winner) == ([], None)
    assert "cancelled" in post.content


async def test_a_tournament_moves_when_its_channel_is_lost(club):
    await begin(club, [club.ann, club.bob, club.cat])
    await club.get_under_way()
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    await club.concede(club.cat)
    assert "/tournament standings" in club.ann.user.dm_channel.last_message.content
    elsewhere = club.guild.create_text_channel("new")
    await club.ann.slash(elsewhere, "tournament standings")
    assert club.home().id == elsewhere.id


async def test_sixty_four_players_fit_and_page_by_section(club):
    post = await begin(
        club, [club.join(f"p{n}", nick=f"{n}_" + "*" * 28) for n in range(64)], pace="live"
    )
    assert [len(club.pinged(called)) for called in club.said("pressed **Ready**")] == [16] * 4
    page = (await club.bob.click(post, label="Next")).response
    pages = 2
    while "Next" in enabled(page):
        await club.bob.click(page, label="Next")
        pages += 1
    assert pages == 9
    assert page.attachments[0].description.startswith("Quarter-finals")


async def test_a_tournament_whose_post_was_lost_is_posted_unasked(club, few_heartbeats):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.say(club.ann, "tournament create")
    assert not club.said("a knockout")
    await club.env.advance_time(20)
    (post,) = club.said("a knockout")
    assert "Join" in enabled(post)


async def test_an_organiser_who_plays_decides_nothing_and_a_removal_is_unrated(club):
    dan = club.join("dan")
    await begin(club, [club.ann, club.bob, club.cat, dan])
    for number in live(club):
        await club.get_under_way(number)
    for command, options in [
        ("rule", {"winner": club.ann}),
        ("withdraw", {"member": dan}),
        ("withdraw", {"member": club.cat}),
        ("rule", {"winner": club.cat}),
        ("edit", {"final_length": 5}),
        ("cancel", {}),
    ]:
        assert "manager" in refusal(await club.say(club.ann, f"tournament {command}", **options))
    await club.confirmed(club.manager(), "tournament withdraw", member=club.cat)
    assert not club.sql("SELECT * FROM results")
    await club.confirmed(dan, "tournament withdraw")
    assert len(club.sql("SELECT * FROM results")) == 1
    assert [seated(club, number) for number in live(club)] == [{"ann", "bob"}]


async def test_a_forfeit_while_ahead_counts_for_the_winner_in_the_table(club):
    await begin(club, [club.ann, club.bob, club.cat], format="round-robin", length=7)
    club.arrange(score=(6, 0))
    await club.concede(club.seat(0))
    assert club.sql("SELECT decision FROM pairings")[0][0] == "[2,[6,7]]"


async def test_a_refused_announcement_does_not_stall_a_tournament_for_good(club):
    await begin(club, [club.ann, club.bob, club.cat])
    await club.get_under_way()
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await club.concede(club.cat)
    await club.restart()
    assert [seated(club, number) for number in live(club)] == [{"ann", "bob"}]


async def test_a_tournament_is_refused_where_its_matches_could_not_be_posted(club):
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    assert "View Channel" in refusal(await club.say(club.ann, "tournament create"))


async def test_a_tournament_of_no_shows_finishes_unrated_with_no_champion(club, few_heartbeats):
    await begin(club, [club.ann, club.bob, club.cat])
    assert "Call off" not in enabled((await club.say(club.bob, "resign")).response)
    for _ in range(2):
        await club.env.advance_time(3 * DAY + 60)
    assert len(club.said("No match was played, so it has no champion")) == 1
    assert not club.sql("SELECT * FROM results") + club.sql("SELECT * FROM titles")


async def test_automod_leaves_one_live_message(club, monkeypatch):
    simulated.automod(monkeypatch, "bob")
    await begin(club, [club.ann, club.bob, club.cat])
    assert len(club.said("a knockout")) == len(live(club)) == 1


async def test_a_live_message_that_cannot_be_edited_holds_up_no_match(club, few_heartbeats):
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    post = await begin(club, [club.ann, club.bob, club.cat])
    assert live(club) and "Join" in enabled(post)
    simulated.stop_failing(club.env)
    await club.env.advance_time(21)
    assert "Join" not in enabled(post)


async def test_nobody_is_told_of_a_pairing_that_cannot_be_posted(club):
    await club.say(club.bob, "settings", pings="dm")
    post = (await club.say(club.ann, "tournament create")).response
    for player in club.ann, club.bob, club.cat:
        await player.click(post, label="Join")
    simulated.deny_bot(club.env, club.channel, discord.Permissions(send_messages=True))
    await club.say(club.ann, "tournament start")
    assert club.sql("SELECT * FROM pairings")
    assert not live(club) and not club.bob.user.dm_channel.history()
