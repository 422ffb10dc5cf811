import pytest

from engine.play.chouette import BOX
from tests.support import teams
from tests.support.club import refusal


def told(club, words):
    (notice,) = club.said(words)
    return {club.members[each].name for each in club.pinged(notice)}


async def test_a_pause_names_who_spoke_and_reaches_all_whom_it_concerns(club):
    ann, bob, cat, dan = await teams.chouette(club, pace="friendly")
    await club.say(dan, "pause")
    assert told(club, "**dan** asks to pause") == {"ann"}
    assert "Your team has already asked" in refusal(await club.say(cat, "pause"))
    await ann.click(club.said("asks to pause")[0], label="Pause")
    assert told(club, "**ann** agrees") == {"bob", "cat", "dan"}
    await club.say(cat, "resume")
    assert told(club, "**cat** wants to resume") == {"ann", "bob", "dan"}
    assert "Your team has already asked" in refusal(await club.say(bob, "resume"))


async def test_the_box_asks_the_member_though_the_captain_is_the_computer(club):
    ann, bob = await teams.with_computer(club, 1, "friendly")
    await club.say(ann, "pause")
    assert told(club, "**ann** asks to pause") == {"bob"}
    await bob.click(club.said("asks to pause")[0], label="Pause")
    assert told(club, "**bob** agrees") == {"ann"}


async def test_nobody_is_left_waiting_for_the_computer_to_agree(club):
    ann, _ = await teams.with_computer(club, BOX, "friendly")
    assert "it never does" in refusal(await club.say(ann, "pause"))


@pytest.mark.parametrize(("asker", "others"), [(2, {"bob", "dan"}), (3, {"ann", "cat"})])
async def test_in_doubles_both_opponents_are_asked(club, asker, others):
    people = await teams.doubles(club, pace="live")
    await club.say(people[asker], "pause")
    assert told(club, "asks to pause") == others
