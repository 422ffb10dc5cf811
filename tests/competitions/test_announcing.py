"""How events' messages reach their players, and those that a release left unsent."""

from bot.competitions.ladders.ui.announcements import LADDER_WORDINGS
from bot.competitions.tournaments.ui.announcements import TOURNAMENT_WORDINGS
from bot.competitions.values import Stage
from tests.support import released
from tests.support.events import begin, live, seated
from tests.support.panels import organise


async def test_a_tournament_tells_each_player_as_they_asked(club):
    ann, bob, cat, dan = club.ann, club.bob, club.cat, club.join("dan")
    await club.say(bob, "settings", pings="dm")
    await club.say(cat, "settings", pings="none")
    await begin(club, [ann, bob, cat, dan], club.manager())
    (called,) = club.said(" plays ")
    assert set(club.pinged(called)) == {ann.id, dan.id}
    assert len([m for m in bob.user.dm_channel.history() if "**bob** plays" in m.content]) == 1


async def test_pairings_that_automod_blocks_name_their_seeds(club):
    await club.say(club.cat, "settings", pings="none")
    post = (await club.say(club.ann, "tournament create", name="Cup")).response
    for player in (club.ann, club.bob, club.cat, club.join("dan")):
        await player.click(post, label="Join")
    club.env.inject_error("POST", "/channels/*/messages", status=400, code=200000)
    await club.say(club.ann, "tournament start")
    (called,) = club.said(" plays ")
    assert "**Seed 3**" in called.content and "Cup" not in called.content and live(club)


async def test_events_and_unsent_announcements_go_on_after_an_upgrade(club):
    await released.open_in_club(club)
    await club.env.advance_time(61)
    for words in (
        *("is awarded the fixture", "has extended this season", "to place 7 of **Rungs**"),
        *("from **Rungs**", "in **Running Cup**, unrated", "is taken out of **Friday Cup**"),
        *("🏆 **Running Cup**\nFinal", "🏆 **Late Cup**\nRound 1"),
    ):
        assert len(club.said(words)) == 1, words
    assert club.said("is taken out of")[0].content.startswith("Ruling by **max**")
    query = """SELECT tournament FROM pairings JOIN matches m ON m.id = match WHERE NOT over"""
    assert sorted(number for (number,) in club.sql(query)) == [2, 4, 4]
    (challenge,) = club.said(" for place 1 of **Rungs**")
    await club.fay.click(challenge, label="Accept")
    assert seated(club, club.last_match()) == {"eve", "fay"}
    steps = "Make a ruling", club.dan, "fay", "Award to dan", "Confirm"
    await organise(club, club.max, "league", *steps)
    assert len(club.said("is awarded the fixture")) == 2
    assert not club.sql("SELECT * FROM outbox WHERE recipient = ?", club.channel.id)


async def test_an_upgrade_converts_every_stage_and_every_kind_of_news(offline):
    await released.open_offline(
        offline,
        first="""
        UPDATE leagues SET stage = 'cut-short'; UPDATE ladders SET closed = 1;
        UPDATE tournaments SET stage = 'decided' WHERE id = 1;
        DELETE FROM titles WHERE source = 'tournament:1';
        DELETE FROM tournament_news; DELETE FROM announcements WHERE kind != 'ladder-removed';
        UPDATE announcements SET kind = 'ladder-closed';
        INSERT INTO tournament_news (tournament, kind, players) VALUES (4, 'check-in', '[]'),
            (4, 'begun', '[]'), (4, 'begun', '[3]'), (4, 'not-ready', '[3]'),
            (4, 'not-ready', '[3,4]'), (4, 'break', '[]'), (4, 'barred', '[3]')""",
    )
    told = [facts for kind, facts in offline.unsent() if kind == "announcement"]
    assert [each["wording"].removeprefix("tournament-") for each in told] == [
        *("ladder-cancelled", "check-in", "begun", "begun-without", "not-ready"),
        *("neither-ready", "break-over", "barred"),
    ]
    assert {each["wording"] for each in told} <= {*TOURNAMENT_WORDINGS, *LADDER_WORDINGS}
    assert (len(told[1]["notified"]), told[-1]["notified"]) == (4, [3])
    for events in (offline.services.leagues, offline.services.ladders):
        assert (await events.meant(offline.ann, 1)).stage is Stage.CANCELLED
    await offline.wait()
    assert offline.sql("SELECT * FROM titles WHERE source = 'tournament:1'")
    assert [facts["number"] for kind, facts in offline.unsent() if kind == "tournament-ended"] == [
        1
    ]
