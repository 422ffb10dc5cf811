"""Late corrections, stale questions, bad moments, and officials with something to gain."""

import pytest

from engine.play.clock import HOUR, MINUTE
from tests.support import simulated
from tests.support.club import refusal
from tests.support.events import begin, decide, live


def champions(club):
    return [name for (name,) in club.sql("SELECT p.name FROM titles JOIN players p ON id = player")]


async def play_out(club):
    while live(club):
        await decide(club, live(club)[0])


async def announce(club, start):
    post = (await club.say(club.ann, "tournament create", start=start)).response
    for player in (club.ann, club.bob, club.cat):
        await player.click(post, label="Join")


async def test_correcting_the_final_moves_the_title(club):
    ann, bob, boss = club.ann, club.bob, club.manager()
    await begin(club, [ann, bob, club.cat])
    await play_out(club)
    await club.say(boss, "tournament create")
    asked = (await club.say(boss, "tournament correct", winner=bob, loser=ann)).response
    assert "title back from **ann**" in asked.content
    await boss.click(asked, label="Confirm")
    assert champions(club) == ["bob"] and len(club.said("**bob** is the champion")) == 1


async def test_start_never_guesses_and_asks_before_an_early_start(club, monkeypatch):
    await announce(club, "Friday 19:00")
    await club.say(club.bob, "tournament create")
    for command in ("start", "edit", "cancel"):
        assert "Which one" in refusal(await club.say(club.ann, f"tournament {command}"))
    asked = (await club.say(club.ann, "tournament start", number=1)).response
    assert "(#1)" in asked.content and not live(club)
    await club.ann.click(asked, label="Confirm")
    assert live(club) and not simulated.scheduled_events(club.env, club.guild)


async def test_an_outage_during_check_in_costs_nobody_their_place(club, monkeypatch):
    await announce(club, "in 1 hour")
    await club.env.advance_time(31 * MINUTE)
    await club.restart(down_for=HOUR)
    await club.env.advance_time(MINUTE)
    _, again = club.said("Press **Check in**")
    for player in (club.ann, club.bob, club.cat):
        await player.click(again, label="Check in")
    await club.env.advance_time(10 * MINUTE)
    assert live(club)


@pytest.mark.parametrize("pace", ["live", "daily"])
async def test_a_reported_result_decides_a_match_before_or_after_it_opens(club, pace):
    await begin(club, [club.ann, club.bob, club.cat], pace=pace)
    for loser in (club.bob, club.ann):
        await loser.click(await club.report(club.cat, loser, event="Cup"), label="Confirm")
    assert (champions(club), club.last_match(), live(club)) == (["cat"], 2, [])
