"""Each variant has its own ratings, tables and seasons."""

import csv
import io
import re

import pytest

from bot.standings.store import standings
from bot.standings.store.standings import By, Ranking
from bot.standings.values import ALL_TIME
from tests.standings.test_announcing import beat
from tests.standings.test_import import planned, ratings, send
from tests.standings.test_leaderboard import places
from tests.support import simulated
from tests.support.club import refusal
from tests.support.competitions import export_and_delete


async def bring(club, manager, *rows, headings="date,winner,loser,score,variant"):
    await manager.click(await send(club, manager, "\n".join([headings, *rows])), label="Confirm")


async def test_a_result_and_its_void_move_only_their_own_variant(club):
    manager, channel = club.manager(), club.guild.create_text_channel("results")
    await club.say(manager, "server", results=channel)
    await beat(club, club.ann, club.bob)
    before = ratings(club)
    fevga = await club.win(club.bob, club.ann, variant="fevga")
    assert ratings(club) == before | {"bob:fevga": before["ann"], "ann:fevga": before["bob"]}
    assert "Fevga" in channel.history()[-1].content
    assert await places(club) == [(1, "ann"), (2, "bob")]
    assert await places(club, variant="fevga", period="week") == [(1, "bob"), (2, "ann")]
    assert await places(club, variant="tavli") == []

    usual = (await club.say(club.bob, "profile", member=club.ann)).response.content
    assert all(part in usual for part in ("1–0 against", "PR –", "other variants: Fevga 1490"))
    other = (await club.say(club.bob, "profile", member=club.ann, variant="fevga")).response
    assert all(part in other.content for part in ("Fevga", "Rating 1490", "0–1 against"))
    club.check_ratings()

    await club.confirmed(manager, "manage void", match=fevga)
    assert ratings(club) == before
    assert not club.sql("SELECT * FROM standings WHERE period LIKE '%fevga'")


async def test_an_empty_leaderboard_names_the_variants_that_have_one(club):
    assert "`variant`" not in (await club.say(club.ann, "leaderboard")).response.content
    await club.win(club.ann, club.bob, variant="tavla")
    text = (await club.say(club.ann, "leaderboard")).response.content
    assert text.startswith("**Standard backgammon** · Nobody") and text.endswith(
        "leaderboard: Tavla."
    )


async def test_games_that_cannot_be_analysed_show_no_pr(club):
    for variant in "hypergammon", "plakoto", "fevga", "nardy", "tavli":
        assert "no PR" in refusal(await club.say(club.ann, "leaderboard", by="pr", variant=variant))
    profile = (await club.say(club.ann, "profile", variant="tavli")).response
    assert "PR" not in profile.content + profile.attachments[0].description
    assert await places(club, by="pr", variant="tavla") == []


async def test_a_season_is_won_in_one_variant_and_keeps_every_final_table(club):
    manager = club.manager()
    await club.say(manager, "season start", variant="tavla")
    rows = ["ann,@bob,5-1,backgammon"] * 2 + ["cat,@bob,5-1,tavla"]
    await bring(club, manager, *(f"2026-01-01,@{row}" for row in rows))
    ending = (await club.confirmed(manager, "season end")).followups[-1]
    assert re.search(r"Tavla\n.*most wins: \*\*cat\*\* \(1\)", ending.content)
    (title,) = club.sql("SELECT username FROM titles JOIN players p ON p.id = player")
    assert title["username"] == "cat"

    await club.confirmed(manager, "manage void", match=3)
    assert await places(club, variant="tavla") == []
    assert await places(club, "season standings") == [(1, "cat"), (2, "bob")]
    assert await places(club, "season standings", variant="backgammon") == [(1, "ann"), (2, "bob")]


async def test_deleting_unlists_a_player_in_every_variant_but_an_ended_season(club):
    manager, role = club.manager(), club.guild.create_role("Champion")
    await club.say(manager, "server", variant="nardy", champion=role)
    await club.say(manager, "season start")
    await club.win(club.cat, club.bob)
    await club.confirmed(manager, "season end")
    assert role.id in club.env.backend.get_guild(club.guild.id).members[club.cat.id].role_ids
    data = await export_and_delete(club, club.cat)
    assert [row["variant"] for row in data["results"]] == ["nardy"]
    assert "all:nardy" in [row["period"] for row in data["standings"]]
    assert await places(club) == await places(club, period="month") == [(1, "bob")]
    assert await places(club, "season standings") == [(1, "Former player"), (2, "bob")]


async def test_page_buttons_keep_their_variant_when_the_servers_changes(club):
    manager = club.manager()
    rows = [f"@{game}{n},{1600 - n},{game}" for game in ("tavla", "backgammon") for n in range(11)]
    await bring(club, manager, *rows, headings="name,rating,variant")
    tavla = (await club.say(club.ann, "leaderboard", variant="tavla")).response
    await club.say(manager, "server", variant="fevga")
    assert "**tavla10**" in (await club.bob.click(tavla, label="Next")).response.content

    door = (await club.say(club.ann, "backgammon")).response
    assert "Fevga" in (await club.ann.click(door, label="Leaderboard")).response.content


async def test_an_export_names_variants_and_gives_another_server_the_same_ratings(club):
    manager = club.manager()
    await bring(club, manager, "@ann,1600,Tavla", "@ann,1400,", headings="name,rating,variant")
    await bring(club, manager, *(f"2025-12-31,@ann,@bob,5-1,{v}" for v in ("tavla", "tavli", "")))
    club.check_ratings()
    files = (await club.say(manager, "manage export")).response.attachments
    results, table, starts = (simulated.attachment_bytes(club.env, file) for file in files)
    rows = csv.DictReader(io.StringIO(table.decode("utf-8-sig")))
    assert [(row["variant"], row["username"]) for row in rows if row["place"] == "1"] == [
        ("backgammon", "bob"),
        ("tavla", "ann"),
        ("tavli", "ann"),
    ]

    before, other = ratings(club), type(club)(club.env, club.settings)
    club.sql("DELETE FROM standings")
    manager = other.manager()
    await other.say(manager, "server", variant="nardy")
    for data in results, starts:
        await manager.click(await send(other, manager, data), label="Confirm")
    assert ratings(other) == before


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


async def test_every_variants_pages_are_read_from_an_index(club, monkeypatch):
    rows = (f"2025-12-31,@ann,@p{n},5-1,tavla" for n in range(25))
    await bring(club, club.manager(), *rows)
    reader, asked = club.env.bot.services.db.reader, []
    for method in "all", "value":
        ask = getattr(reader, method)
        monkeypatch.setattr(reader, method, lambda *q, ask=ask: asked.append(q) or ask(*q))
    for by in By:
        ranking = Ranking(club.guild.id, ALL_TIME, 0, by, "tavla")
        for offset in 0, 20:
            await standings.page(reader, ranking, offset, 10)
        await standings.of_player(reader, ranking, 1)
    steps = {
        row["detail"]
        for q, *values in asked
        for row in club.sql(f"EXPLAIN QUERY PLAN {q}", *values)
    }
    assert {step for step in steps if step.startswith("SCAN")} <= {
        "SCAN chosen",
        "SCAN CONSTANT ROW",
    }
    reads = [step for step in steps if step.startswith(("SEARCH standings", "SEARCH score_counts"))]
    assert reads
    assert all("period=?" in step for step in reads)
