import re

import pytest

from engine.play.dice import Cup, commitment
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal
from tests.support.club import buttons, refusal
from tests.support.simulated import at_once, raw_click, raw_slash


async def test_accepting_starts_a_rated_single_game_with_the_committed_dice(club):
    offer = await club.say(club.ann, "challenge", opponent=club.bob)
    posted = re.search(r"[0-9a-f]{64}", buttons(offer.response)["Dice seal"].custom_id)[0]
    assert club.pinged(offer.response.message) == [club.bob.id]
    await club.bob.click(offer.response, label="Accept")

    row = club.row()
    assert club.match().rules == Rules()
    assert club.seat(0) is club.ann
    assert commitment(row["secret"]) == posted
    assert row["salt"] > offer.response.id
    assert club.log()[0].dice == Cup(row["secret"], row["salt"]).roll(0)
    assert list(buttons(offer.response)) == ["Dice seal"]
    assert posted[:8] in offer.response.content


async def test_options_become_the_rules(club):
    await club.start(cube="8", jacoby=True, beavers=True, opening="reroll")
    assert club.match().rules == Rules(0, 8, jacoby=True, beavers=True, reroll=True)
    await club.start(length=25, cube="off")
    assert club.match().rules == Rules(25, 1)


async def test_anyone_but_the_challenger_may_accept_an_open_challenge(club):
    offer = (await club.say(club.ann, "challenge")).response
    assert "your own" in refusal(await club.ann.click(offer, label="Accept"))
    await club.cat.click(offer, label="Accept")
    assert club.seat(1) is club.cat


async def test_an_outsider_cannot_answer_or_withdraw(club):
    offer = (await club.say(club.ann, "challenge", opponent=club.bob)).response
    for label in ("Accept", "Decline", "Withdraw"):
        assert "someone else" in refusal(await club.cat.click(offer, label=label))
    await club.bob.click(offer, label="Accept")
    assert club.last_match() == 1


@pytest.mark.parametrize(
    ("who", "label", "word"), [("bob", "Decline", "declined"), ("ann", "Withdraw", "withdrawn")]
)
async def test_a_closed_challenge_cannot_be_accepted(club, who, label, word):
    offer = (await club.say(club.ann, "challenge", opponent=club.bob)).response
    late = raw_click(club.env, club.bob, offer.message, buttons(offer)["Accept"].custom_id)
    await getattr(club, who).click(offer, label=label)
    assert word in offer.content
    assert "no longer open" in refusal((await at_once(club.env, late))[0])
    assert club.last_match() is None


async def test_a_challenge_expires_across_a_restart(club):
    offer = (await club.say(club.ann, "challenge", opponent=club.bob)).response
    await club.env.advance_time(23 * 3600)
    await club.restart()
    assert buttons(offer)
    await club.env.advance_time(3601)
    assert "expired" in offer.content
    assert not buttons(offer)


async def test_two_acceptances_at_once_start_one_match(club):
    offer = (await club.say(club.ann, "challenge")).response
    accept = buttons(offer)["Accept"].custom_id
    clicks = [raw_click(club.env, who, offer.message, accept) for who in (club.bob, club.cat)]
    await at_once(club.env, *clicks)
    assert len(club.sql("SELECT * FROM matches")) == 1


async def test_impossible_challenges_get_a_reason(club):
    robot = club.guild.add_member(club.env.create_user("robot", bot=True))
    for options, reason in [
        ({"opponent": club.ann}, "yourself"),
        ({"opponent": robot}, "Bots"),
        ({"length": 5, "jacoby": True}, "single games"),
        ({"cube": "off", "beavers": True}, "cube on"),
    ]:
        assert reason in refusal(await club.say(club.ann, "challenge", **options))
    for length in (-1, 26):
        raw = raw_slash(club.env, club.ann, club.channel, "challenge", length=length)
        assert "1 to 25" in refusal((await at_once(club.env, raw))[0])
    assert not club.sql("SELECT * FROM challenges")


async def test_a_challenge_whose_reply_fails_is_posted_or_dropped(club):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=2)
    await club.say(club.ann, "challenge")
    assert "Withdraw" in buttons(club.channel.last_message)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await club.say(club.ann, "challenge")
    assert len(club.sql("SELECT * FROM challenges")) == 1


async def test_a_challenge_cannot_be_answered_from_another_server(offline):
    challenges, abroad = offline.services.challenges, offline.person("bob", guild_id=2)
    offer, _ = await challenges.make(offline.ann, abroad.user_id, Terms(), 5)
    for answer in (challenges.accept(offer.id, abroad, 7), challenges.turn_down(offer.id, abroad)):
        with pytest.raises(Refusal, match="no longer open"):
            await answer
