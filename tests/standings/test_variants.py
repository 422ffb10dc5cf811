"""Each variant has its own ratings, tables and seasons."""

import pytest

from bot.members.values import Preferences
from bot.standings.standings import Period
from bot.standings.store import standings
from bot.standings.store.standings import By, Ranking
from bot.standings.ui.profile import profile_post
from bot.standings.values import ALL_TIME
from tests.standings.test_import import planned, send
from tests.support.club import check_ratings
from tests.support.offline import GUILD
from tests.support.results import beat, bring, places, ratings


async def profile(offline, variant=None):
    found = await offline.services.standings.profile(offline.ann, offline.bob, variant)
    return profile_post(found, "Bob", Preferences())


async def test_a_result_and_its_void_move_only_their_own_variant(offline):
    await beat(offline, offline.ann, offline.bob)
    before = ratings(offline)
    fevga = await beat(offline, offline.bob, offline.ann, variant="fevga")
    assert ratings(offline) == before | {"bob:fevga": before["ann"], "ann:fevga": before["bob"]}
    assert await places(offline) == [(1, "ann"), (2, "bob")]
    assert await places(offline, period=Period.WEEK, variant="fevga") == [(1, "bob"), (2, "ann")]
    assert await places(offline, variant="tavli") == []
    usual, other = await profile(offline), await profile(offline, "fevga")
    assert all(part in usual.text for part in ("1–0 against", "PR –", "variants: Fevga 1490"))
    assert all(part in other.text for part in ("Fevga", "Rating 1490", "0–1 against"))
    check_ratings(offline.sql)
    await offline.services.corrections.void(fevga, offline.person("max"))
    assert ratings(offline) == before
    assert not offline.sql("SELECT * FROM standings WHERE period LIKE '%fevga'")


async def test_every_game_has_a_pr(offline):
    assert await places(offline, By.PR, variant="plakoto") == []
    assert "PR –" in (await profile(offline, "tavli")).text


async def test_page_buttons_keep_their_variant_when_the_servers_changes(club):
    manager = club.manager()
    rows = [f"@{game}{n},{1600 - n},{game}" for game in ("tavla", "backgammon") for n in range(11)]
    asked = await send(club, manager, "\n".join(["name,rating,variant", *rows]))
    await manager.click(asked, label="Confirm")
    tavla = (await club.say(club.ann, "leaderboard", variant="tavla")).response
    await club.say(manager, "server", variant="fevga")
    assert "**tavla10**" in (await club.bob.click(tavla, label="Next")).response.content

    door = (await club.say(club.ann, "backgammon")).response
    assert "Fevga" in (await club.ann.click(door, label="Leaderboard")).response.content


@pytest.mark.parametrize(
    ("cells", "read"),
    [
        ("5,5-1, TAVLI", "tavli"),
        ("0,2-0,plakoto", "plakoto"),
        ("0,12-0,Standard", "backgammon"),
        ("5,5-1,chess", "`variant` must be one of"),
        ("9,9-1,tavli", "Tavli is played to 3, 5 or 7"),
        ("0,3-0,tavla", "The winner cannot have won"),
    ],
)
def test_an_imported_result_must_be_possible_in_its_variant(cells, read):
    plan = planned(f"date,winner,loser,length,score,variant\n2025-03-14,zoe,bob,{cells}")
    (found,) = [r.variant for r in plan.results] + [problem.cause for problem in plan.problems]
    assert found.startswith(read)


async def test_every_variants_pages_are_read_from_an_index(offline, monkeypatch):
    rows = (f"2025-12-31,@ann,@p{n},5-1,tavla" for n in range(25))
    await bring(offline, "\n".join(["date,winner,loser,score,variant", *rows]))
    reader, asked = offline.services.db.reader, []
    for method in "all", "value":
        ask = getattr(reader, method)
        monkeypatch.setattr(reader, method, lambda *q, ask=ask: asked.append(q) or ask(*q))
    for by in By:
        ranking = Ranking(GUILD, ALL_TIME, 0, by, "tavla")
        for offset in 0, 20:
            await standings.page(reader, ranking, offset, 10)
        await standings.of_player(reader, ranking, 1)
    steps = {
        row["detail"]
        for q, *values in asked
        for row in offline.sql(f"EXPLAIN QUERY PLAN {q}", *values)
    }
    assert {step for step in steps if step.startswith("SCAN")} <= {
        "SCAN chosen",
        "SCAN CONSTANT ROW",
    }
    reads = [step for step in steps if step.startswith(("SEARCH standings", "SEARCH score_counts"))]
    assert reads
    assert all("period=?" in step for step in reads)
