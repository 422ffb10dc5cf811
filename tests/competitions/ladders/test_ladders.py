import pytest

from bot.competitions.ladders.ui.verbs import CHOOSE
from engine.play.clock import DAY
from engine.play.dice import commitment
from tests.support import simulated
from tests.support.club import control, enabled, refusal
from tests.support.competitions import concede, export_and_delete, press_twice, void
from tests.support.panels import challenge_on_ladder, events, organise, press
from tests.support.running import ladder_order

pytestmark = pytest.mark.usefixtures("few_heartbeats")


async def begin(club, more=("dan", "eve"), **options):
    boss, players = club.manager(), [club.ann, club.bob, club.cat, *map(club.join, more)]
    post = (await club.say(boss, "ladder create", name="Rungs", length=1, **options)).response
    for player in players:
        await player.click(post, label="Join")
    return boss, *players


async def challenge(club, challenger, defender):
    assert "goes up" in refusal(await challenge_on_ladder(club, challenger, defender))
    return club.said(" challenges ")[-1]


async def test_a_winning_challenger_climbs_and_a_void_undoes_it(club):
    boss, ann, bob, cat, _, eve = await begin(club)
    assert "at most 3" in refusal(await challenge_on_ladder(club, eve, ann))
    assert "at the top" in refusal(await events(club, ann, "Challenge"))
    post = await challenge(club, eve, bob)
    seal = control(post, "Dice seal")
    assert club.pinged(post) == [bob.id]
    assert club.sql("SELECT * FROM ladder_challenges WHERE posted")
    assert enabled((await events(club, cat, "Challenge")).response) == ["1. ann"]
    assert "your own" in refusal(await eve.click(post, label="Accept"))
    assert "someone else's" in refusal(await cat.click(post, label="Accept"))
    await club.restart()
    await press_twice(club, bob, post, "Accept")
    assert (club.last_match(), seal) == (1, f"seal:{commitment(club.row()['secret'])}")
    assert "Rungs" in refusal(await club.say(eve, "games"))
    await concede(club, bob)
    assert ladder_order(club) == "aebcd"
    await void(club, boss, 1)
    assert ladder_order(club) == "abcde"
    assert "only just" in refusal(await challenge_on_ladder(club, eve, bob))


async def test_a_challenge_that_could_not_be_posted_costs_no_place(club):
    _, ann, bob, *_ = await begin(club, more=())
    elsewhere = club.guild.create_text_channel("other")
    simulated.delete_channel(club.env, club.channel)
    await challenge_on_ladder(club, bob, ann, elsewhere)
    await club.env.advance_time(4 * DAY)
    assert ladder_order(club) == "abc"


async def test_rulings_removals_leaving_and_closing(club):
    boss, ann, bob, cat, dan, eve = await begin(club, organiser=club.cat)
    await bob.click(await challenge(club, dan, bob), label="Accept")
    assert "organiser" in refusal(await organise(club, dan, "ladder"))
    assert "own place" in refusal(await organise(club, cat, "ladder", "Make a ruling", bob))
    assert "own place" in refusal(await organise(club, cat, "ladder", "Remove a player", ann))
    assert "own place" in refusal(await organise(club, cat, "ladder", "Move a player", cat, ["1"]))
    asked = (await organise(club, boss, "ladder", "Make a ruling", dan, "Award to dan")).response
    await press_twice(club, boss, asked, "Confirm")
    assert (ladder_order(club), len(club.said("Ruling by"))) == ("adbce", 1)
    assert not club.match().outcome.played
    asked = (await ann.click(await challenge(club, bob, ann), label="Give up the place")).response
    await ann.click(asked, label="Confirm")
    await organise(club, cat, "ladder", "Remove a player", eve, "Confirm")
    assert ladder_order(club) == "badc"
    assert "removed you" in refusal(await club.say(eve, "ladder join"))
    assert "** off ladder #1" in refusal(await club.say(boss, "manage log"))
    await challenge(club, cat, bob)
    assert (await export_and_delete(club, bob))["ladder_places"][0]["place"] == 1
    await events(club, ann, "Leave", "Confirm")
    assert ladder_order(club) == "cd"
    await organise(club, boss, "ladder", "Cancel the event", "Confirm")
    assert "closed" in refusal(await press(club, dan, CHOOSE(1)))


async def test_it_opens_at_the_callers_page(club):
    *_, last = await begin(club, more=[f"p{number}" for number in range(8)])
    shown = (await club.say(last, "ladder standings")).response
    assert shown.attachments[0].description == "11. p7: won 0, lost 0"
    turned = (await last.click(shown, label="Previous")).response
    assert turned.attachments[0].description.startswith("1. ann")


async def test_a_moved_ladder_gets_past_closed_dms_and_automod(club):
    boss, ann, bob, cat = await begin(club, more=())
    other = club.guild.create_text_channel("other")
    await organise(club, boss, "ladder", "Hand over", cat)
    await organise(club, cat, "ladder", "Announce here", channel=other)
    await club.say(ann, "settings", pings="dm")
    for status, code in (403, 50007), (400, 200000):
        club.env.inject_error("POST", "/channels/*/messages", status=status, code=code)
    await challenge_on_ladder(club, bob, ann)
    (post,) = other.history()
    assert "Rungs" not in post.content and "bob" not in post.content
    assert club.pinged(post) == [ann.id]
    await organise(club, cat, "ladder", "Make a ruling", bob, "Award to bob", "Confirm")
    assert ladder_order(club) == "bac"
