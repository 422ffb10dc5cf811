import csv
import io

import pytest

from bot.standings import recount
from engine.play.clock import DAY
from tests.support import simulated
from tests.support.club import refusal
from tests.support.simulated import at_once, raw_click, raw_slash, raw_subcommand


async def test_a_void_recomputes_ratings_and_every_act_is_logged(club):
    manager = club.manager()
    first = await club.win(club.cat, club.bob, length=7)
    await club.win(club.ann, club.bob, length=3)
    await club.confirmed(manager, "manage void", match=first, reason="**cheat** @everyone")
    club.check_ratings()
    standings = (await club.say(club.ann, "leaderboard")).response.content
    assert "1517" in standings
    assert "1483" in standings
    assert "cat" not in standings
    assert "void already" in refusal(await club.say(manager, "manage void", match=first))

    stuck = await club.start()
    await club.get_under_way()
    await club.confirmed(manager, "manage end", match=stuck)
    assert club.match().outcome.winner is None
    await club.say(manager, "manage bar", member=club.cat)
    log = refusal(await club.say(manager, "manage log")).splitlines()
    assert [
        "barred **cat**" in log[0],
        "ended match #3" in log[1],
        "voided match #1" in log[2],
    ] == [True] * 3
    assert "cheat" in log[2]
    assert "@everyone" not in log[2]
    assert "#1 Void, was 7–0" in refusal(await club.say(club.cat, "history"))
    assert "**Void.**" in club.board(first).content


async def test_matches_that_end_during_a_recount_are_counted_right(club, monkeypatch):
    monkeypatch.setattr(recount, "BATCH", 1)
    for _ in range(6):
        await club.win(club.ann, club.bob)
    await club.start()
    await club.get_under_way()
    manager = club.manager()
    await at_once(
        club.env,
        raw_click(club.env, manager, club.board(), "void:1"),
        raw_slash(club.env, club.ann, club.channel, "resign", what="match"),
        raw_click(club.env, manager, club.board(), "void:3"),
        raw_click(club.env, manager, club.board(), "void:3"),
    )
    assert len(club.sql("SELECT * FROM results WHERE NOT voided")) == 5
    club.check_ratings()


async def test_a_bar_stops_rated_play_only(club):
    manager = club.manager()
    offer = (await club.say(club.ann, "challenge")).response
    cup = (await club.say(club.ann, "tournament create")).response
    await club.say(manager, "manage bar", member=club.bob)
    assert "barred" in refusal(await club.bob.click(offer, label="Accept"))
    assert "barred" in refusal(await club.bob.click(cup, label="Join"))
    assert "barred" in refusal(await club.say(club.bob, "challenge"))
    assert "cannot play rated" in refusal(await club.say(club.cat, "challenge", opponent=club.bob))
    assert await club.start(rated=False) == 1
    await club.say(manager, "manage unbar", member=club.bob)
    await club.bob.click(offer, label="Accept")
    assert club.last_match() == 2


@pytest.mark.parametrize(
    ("name", "options"),
    [("void", {"match": 1}), ("end", {"match": 1}), ("log", {}), ("export", {})],
)
async def test_permissions_are_checked_even_when_the_command_is_shown(club, name, options):
    await club.win(club.ann, club.bob)
    asked = raw_subcommand(club.env, club.ann, club.channel, "manage", name, **options)
    ids = "acts:0", "void:1", "end-match:1", "end-season:1"
    clicked = [raw_click(club.env, club.ann, club.board(), each) for each in ids]
    for result in await at_once(club.env, asked, *clicked):
        assert "Manage Server" in refusal(result)
    assert not club.sql("SELECT * FROM acts")


async def test_csv_exports_keep_formulas_as_text(club):
    names = ['=HYPERLINK("x")', "+1", "-2", "@SUM(A1)", "a;=1"]
    for number, name in enumerate(names):
        await club.win(club.join(f"p{number}", nick=name), club.ann)
    files = (await club.say(club.manager(), "manage export")).response.attachments
    results, standings = (
        list(
            csv.DictReader(
                io.StringIO(simulated.attachment_bytes(club.env, file).decode("utf-8-sig"))
            )
        )
        for file in files
    )
    expected = [f"'{name}" for name in names[:4]] + names[4:]
    assert [row["winner"] for row in results] == expected
    assert results[0]["winner_rating"] == "1510.0"
    assert {row["name"] for row in standings} == {*expected, "ann"}
    assert (standings[-1]["place"], standings[-1]["losses"]) == ("6", "5")


async def test_exported_places_are_the_leaderboards(club, few_heartbeats):
    await club.win(club.ann, club.bob, length=7)
    await club.env.advance_time(91 * DAY)
    await club.win(club.cat, club.bob)
    file = (await club.say(club.manager(), "manage export")).response.attachments[1]
    rows = csv.reader(io.StringIO(simulated.attachment_bytes(club.env, file).decode()))
    assert [row[:2] for row in rows][1:] == [["1", "cat"], ["2", "bob"], ["", "ann"]]
