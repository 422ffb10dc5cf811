import re

import pytest

from bot.coach.support import has_bgsage
from bot.members.values import Preferences
from bot.standings.standings import Period
from bot.standings.store.standings import By
from bot.standings.ui.leaderboard import leaderboard_post
from engine.play.clock import DAY
from tests.support.club import refusal
from tests.support.results import beat, places


async def posted(offline, by=None, number=0, **which):
    board = await offline.services.standings.leaderboard(
        offline.ann, by, Period.ALL, number, **which
    )
    return leaderboard_post(board, Preferences())


async def test_the_leaderboard_is_paged_and_shows_the_callers_place(offline):
    for number in range(11):
        await beat(offline, offline.person(f"winner{number}"), offline.ann)
    first, second = [await posted(offline, By.WINS, number) for number in (0, 1)]
    assert first.picture.filename == "leaderboard.png"
    assert "page 1 of 2" in first.text
    assert "Your place: `12` **Ann**" in first.text
    assert first.text.count("· new") == 10
    assert re.search(
        r"` 1` \*\*Winner10.*\n`12` \*\*Ann\*\* rating \d+ · won 0, lost 11\n", second.text
    )


async def test_each_ranking_and_one_lucky_game_never_tops_a_rate(offline):
    ann, bob = offline.ann, offline.bob
    for winner, loser in [(ann, bob)] * 3 + [(bob, ann)] * 2:
        await beat(offline, winner, loser)
    await beat(offline, offline.cat, bob, 7)
    assert await places(offline, By.WIN_RATE) == [(1, "ann"), (2, "bob")]
    assert await places(offline) == [(1, "cat"), (2, "ann"), (3, "bob")]
    assert (await places(offline, By.POINTS))[0] == (1, "cat")
    for by in By.WINS, By.STREAK:
        assert (await places(offline, by))[0] == (1, "ann")
    assert await places(offline, By.PR) == []


async def test_periods_turn_over_and_idle_players_drop_off_until_they_play(offline):
    await beat(offline, offline.ann, offline.bob)
    await offline.wait(7 * DAY)
    await beat(offline, offline.cat, offline.bob)
    periods = Period.WEEK, Period.MONTH, Period.ALL
    assert [len(await places(offline, period=each)) for each in periods] == [2, 3, 3]
    await offline.wait(85 * DAY)
    assert await places(offline, period=Period.MONTH) == []
    assert await places(offline) == [(1, "cat"), (2, "bob")]
    await beat(offline, offline.ann, offline.cat)
    assert (await places(offline))[0] == (1, "ann")


async def test_an_empty_leaderboard_names_the_variants_that_have_one(offline):
    assert "`variant`" not in (await posted(offline)).text
    await beat(offline, offline.ann, offline.bob, variant="tavla")
    text = (await posted(offline)).text
    assert text.startswith("**Standard backgammon** · Nobody")
    assert text.endswith("leaderboard: Tavla.")


async def test_a_profile_has_the_record_gammons_and_head_to_head(club):
    await club.win(club.bob, club.ann)
    await club.win(club.ann, club.cat)
    await club.set_up()
    await club.say(club.bob, "resign", what="backgammon")
    profile = (await club.say(club.bob, "profile", member=club.ann)).response
    assert "Record 2–1 · Gammons 1 · Streak 2" in profile.content
    assert "1–1 against **bob**" in profile.content
    assert profile.attachments
    assert "No rated result" in (await club.say(club.join("new"), "profile")).response.content


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
async def test_an_analysed_match_gives_its_players_a_pr(club):
    await club.win(club.bob, club.ann)
    review = refusal(await club.say(club.ann, "analysis"))
    for who in (club.ann, club.bob):
        pr = re.search(rf"{who.name}\*\*: (PR [\d.]+)", review)[1]
        assert pr in (await club.say(who, "profile")).response.content
