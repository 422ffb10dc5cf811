import pytest

from engine.play.clock import DAY
from engine.play.dice import commitment
from tests.support.club import control, refusal
from tests.support.competitions import concede, export_and_delete, press_twice
from tests.support.panels import events, offer_fixture, organise

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def begin(club, players, **options):
    boss = club.manager()
    post = (await club.say(boss, "league create", name="Winter", length=3, **options)).response
    for player in players:
        await player.click(post, label="Join")
    await press_twice(club, boss, (await club.say(boss, "league start")).response, "Confirm")
    return boss


async def start(club, first, second):
    offer = (await offer_fixture(club, first, second)).response
    await second.click(offer, label="Accept")


async def beat(club, winner, loser):
    await start(club, winner, loser)
    return await concede(club, loser)


async def table(club, who, **options):
    shown = (await club.say(who, "league standings", **options)).response
    return shown.attachments[0].description.splitlines()


def titles(club):
    query = "SELECT p.name, t.name, source FROM titles t JOIN players p ON p.id = player"
    return [tuple(row) for row in club.sql(query)]


async def test_a_season_from_entries_to_promotion_and_the_next(club):
    ann, bob, cat = club.ann, club.bob, club.cat
    dan, eve, fay, gus = map(club.join, ("dan", "eve", "fay", "gus"))
    boss = await begin(club, [ann, bob, cat, dan, eve, fay], size=4, days=20)
    assert len(club.said("has begun")) == 2
    assert "from season 2" in refusal(await club.say(gus, "league join"))
    assert "under way" in refusal(await club.say(boss, "league start"))
    assert "no fixture left" in refusal(await offer_fixture(club, ann, dan))
    await beat(club, bob, ann)
    reported = await club.report(fay, dan, event="Winter", points=1)
    await dan.click(reported, label="Confirm")
    assert "**fay**: lost 1–3" in refusal(await events(club, dan, "My fixtures"))
    assert (await table(club, eve))[0] == "1. fay: points 3, won 1, lost 0. Goes up."

    await club.say(cat, "settings", pings="none")
    await club.env.advance_time(13 * DAY + 60)
    await club.restart()
    await club.env.advance_time(6 * DAY)
    first, _ = club.said("fixtures to start by")
    assert set(club.pinged(first)) == {ann.id, bob.id}
    await start(club, bob, cat)
    await club.env.advance_time(2 * DAY)
    assert not club.said("champion")
    assert "unplayed" in refusal(await events(club, ann, "My fixtures"))
    await concede(club, cat)
    assert len(club.said("is the champion")) == 1
    assert titles(club) == [("bob", "Winter", "league:1:1")]

    await club.confirmed(boss, "league start")
    top, lower = [m.content for m in club.said("Season 2 of")]
    assert all(str(each.id) in top for each in (bob, ann, fay))
    assert "**cat**" in lower and str(gus.id) in lower
    assert (await table(club, cat, season=1))[2].endswith("Goes down.")


async def test_an_offer_is_sealed_first_and_opens_one_match_for_the_right_person(club):
    ann, bob, cat = club.ann, club.bob, club.cat
    await begin(club, [ann, bob, cat], meetings=2, dates="spread")
    listed = (await events(club, ann, "My fixtures")).response
    stale = (await ann.click(listed, label="Play bob")).response
    offer = (await offer_fixture(club, ann, bob)).response
    assert (club.pinged(stale), club.pinged(offer)) == ([bob.id], [])
    assert "no longer open" in refusal(await bob.click(stale, label="Accept"))
    assert "your own offer" in refusal(await ann.click(offer, label="Accept"))
    assert "someone else's" in refusal(await cat.click(offer, label="Accept"))
    seal = control(offer, "Dice seal")
    await club.restart()
    await press_twice(club, bob, offer, "Accept")
    assert club.last_match() == 1
    assert seal == f"seal:{commitment(club.row()['secret'])}"
    assert club.row()["salt"] > offer.message.id
    assert "Winter" in refusal(await club.say(ann, "games"))
    assert "already playing" in refusal(await offer_fixture(club, bob, ann))
    late = (await offer_fixture(club, ann, cat)).response
    await club.env.advance_time(DAY + 60)
    assert "run out" in refusal(await cat.click(late, label="Accept"))


async def test_leaving_removal_deletion_and_cancelling(club):
    ann, bob, cat, dan = club.ann, club.bob, club.cat, club.join("dan")
    boss = await begin(club, [ann, bob, cat, dan])
    await beat(club, ann, bob)
    await start(club, bob, cat)
    await events(club, bob, "Leave", "Confirm")
    assert club.seat(club.match().outcome.winner) == cat
    lines = await table(club, ann)
    assert "points 0" in lines[0] and lines[3].endswith("Has left.")
    other = club.guild.create_text_channel("other")
    await organise(club, boss, "league", "Announce here", channel=other)
    await organise(club, boss, "league", "Remove a player", dan, "Confirm")
    assert club.pinged(club.said("has removed", other)[0]) == [dan.id]
    assert "removed you" in refusal(await club.say(dan, "league join"))

    await club.say(boss, "league create", name="Summer")
    assert "Which one?" in refusal(await club.say(club.join("eve"), "league join"))
    await organise(club, boss, "league", "Cancel the event", "Confirm", number=2)
    assert "cancelled" in refusal(await club.say(ann, "league join", number=2))
    data = await export_and_delete(club, ann)
    assert {(f["opponent"], f["result"]) for f in data["league_fixtures"]} >= {("bob", "won")}
    assert "ann" not in "".join(await table(club, cat))
    assert club.said("no champion", other) and not titles(club)


async def test_a_waiting_report_does_not_end_the_next_meeting(club):
    ann, bob = club.ann, club.bob
    await begin(club, [ann, bob, club.cat], meetings=2)
    offer = (await offer_fixture(club, ann, bob)).response
    report = await club.report(ann, bob, event="Winter")
    assert "reported" in refusal(await bob.click(offer, label="Accept"))
    assert "reported" in refusal(await offer_fixture(club, bob, ann))
    await press_twice(club, bob, report, "Confirm")
    await start(club, ann, bob)
    listed = refusal(await events(club, ann, "My fixtures"))
    assert "won 3–0" in listed and "in play, as match #2" in listed
