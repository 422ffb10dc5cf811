import re

import pytest

from bot.coach import Analyst
from engine.play.clock import DAY
from tests.support.club import refusal


async def places(club, command="leaderboard", **options):
    text = (await club.say(club.ann, command, **options)).response.content
    return [
        (int(place), name) for place, name in re.findall(r"^` ?(\d+)` \*\*(.+?)\*\*", text, re.M)
    ]


async def test_the_leaderboard_is_paged_and_shows_the_callers_place(club):
    for number in range(11):
        await club.win(club.join(f"winner{number}"), club.ann)
    first = (await club.say(club.ann, "leaderboard", by="wins")).response
    assert first.attachments[0].filename == "leaderboard.png"
    assert "page 1 of 2" in first.content
    assert "Your place: `12` **ann**" in first.content
    assert first.content.count("· new") == 10
    second = (await club.bob.click(first, label="Next")).response
    assert re.search(
        r"` 1` \*\*winner10.*\n`12` \*\*ann\*\* rating \d+ · won 0, lost 11\n", second.content
    )


async def test_each_ranking_and_one_lucky_game_never_tops_a_rate(club):
    for winner, loser in [(club.ann, club.bob)] * 3 + [(club.bob, club.ann)] * 2:
        await club.win(winner, loser)
    await club.win(club.cat, club.bob, length=7)
    assert await places(club, by="win-rate") == [(1, "ann"), (2, "bob")]
    assert await places(club) == [(1, "cat"), (2, "ann"), (3, "bob")]
    assert (await places(club, by="points"))[0] == (1, "cat")
    for by in ("wins", "streak"):
        assert (await places(club, by=by))[0] == (1, "ann")
    assert await places(club, by="pr") == []


async def test_periods_turn_over_and_idle_players_drop_off_until_they_play(club, few_heartbeats):
    await club.win(club.ann, club.bob)
    await club.env.advance_time(7 * DAY)
    await club.win(club.cat, club.bob)
    assert [len(await places(club, period=p)) for p in ("week", "month", "all-time")] == [2, 3, 3]
    await club.env.advance_time(85 * DAY)
    assert await places(club, period="month") == []
    assert await places(club) == [(1, "cat"), (2, "bob")]
    await club.win(club.ann, club.cat)
    assert (await places(club))[0] == (1, "ann")


async def test_a_season_keeps_its_final_standings_and_gives_a_title(club):
    manager = club.manager()
    await club.win(club.cat, club.bob)
    assert "Manage Server" in refusal(await club.say(club.ann, "season start"))
    await club.say(manager, "season start", name="@everyone Spring")
    assert "already running" in refusal(await club.say(manager, "season start"))
    counted = await club.win(club.ann, club.bob)
    assert "Manage Server" in refusal(await club.say(club.ann, "season end"))
    ending = (await club.confirmed(manager, "season end")).followups[-1]
    assert "most wins: **ann** (1)" in ending.content
    assert "@everyone" not in ending.content

    await club.say(manager, "season start")
    await club.win(club.bob, club.cat)
    await club.confirmed(manager, "manage void", match=counted)
    assert await places(club, period="season", by="wins") == [(1, "bob"), (2, "cat")]
    (spring,) = await club.ann.autocomplete(club.channel, "season standings", "name", "spr")
    assert await places(club, "season standings", name=spring["value"]) == [(1, "ann"), (2, "bob")]
    assert "Spring" in (await club.say(club.ann, "profile")).response.content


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


@pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")
async def test_an_analysed_match_gives_its_players_a_pr(club):
    await club.win(club.bob, club.ann)
    review = refusal(await club.say(club.ann, "analysis"))
    for who in (club.ann, club.bob):
        pr = re.search(rf"{who.name}\*\*: (PR [\d.]+)", review)[1]
        assert pr in (await club.say(who, "profile")).response.content
