"""What a player has waited for still arrives, however late, and when Discord fails."""

import json

import pytest

from bot.coach import AnalysisError
from tests.support.club import buttons, refusal
from tests.support.reviews import SHORT_MATCH, outage

FILE = ("m.mat", SHORT_MATCH)


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_a_card_gains_its_prs_after_an_outage(stub_engine, club):
    stub_engine.seconds = 30
    await club.win(club.ann, club.bob)
    await outage(club)
    assert "PR 12.0" in club.board().content
    assert not club.sql("SELECT * FROM review_backlog")


async def test_an_analysis_outlasts_an_outage_and_stays_private(stub_engine, club):
    stub_engine.seconds = 30
    await club.win(club.ann, club.bob)
    answer = await club.say(club.ann, "analysis")
    assert "already on its way" in refusal(await club.say(club.ann, "analysis"))
    await outage(club)
    assert "PR 12.0" in refusal(answer)
    assert not club.said("**Analysis**")


async def test_an_analysis_from_before_a_restart_outlasts_an_outage(stub_engine, club):
    stub_engine.seconds = 30
    await club.say(club.ann, "analysis", file=FILE)
    await club.restart()
    await outage(club)
    (sent,) = club.said("PR 12.0")
    assert club.pinged(sent) == [club.ann.id]


@pytest.mark.parametrize(
    ("failure", "text"), [(None, "**Eve**: PR"), (AnalysisError("It crashed."), "It crashed.")]
)
async def test_after_fifteen_minutes_it_pings_even_one_who_wants_no_pings(
    stub_engine, club, failure, text
):
    stub_engine.seconds, stub_engine.failure = 1000, failure
    await club.say(club.cat, "settings", pings="none")
    await club.say(club.cat, "analysis", file=FILE)
    await club.env.advance_time(1001)
    (sent,) = club.said(text)
    assert club.pinged(sent) == [club.cat.id]
    assert not club.sql("SELECT * FROM analysis_orders")
    assert len(club.sql("SELECT * FROM analyses")) == (not failure)


@pytest.mark.parametrize("refusals", [1, None], ids=["the channel", "the DM too"])
async def test_what_a_channel_refuses_is_tried_once_by_dm(stub_engine, club, refusals):
    stub_engine.seconds = 1000
    await club.say(club.cat, "analysis", file=FILE)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=refusals)
    await club.env.advance_time(1001)
    assert not club.said("**Analysis**")
    assert not club.sql("SELECT * FROM outbox")
    if refusals:
        (sent,) = club.cat.user.dm_channel.history()
        assert "Replay" in buttons(sent)


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_work_that_is_still_waiting_is_exported_and_leaves_nothing_behind(stub_engine, club):
    stub_engine.seconds = 30
    number = await club.win(club.ann, club.bob)
    await club.say(club.ann, "analysis", file=FILE)
    notice = (await club.say(club.ann, "privacy")).response
    data = json.loads(club.picture((await club.ann.click(notice, label="Export my data")).response))
    assert data["awaiting_review"] == [{"match": number}]
    assert data["analyses_asked_for"] == [{"analysis": 1, "channel_id": club.channel.id}]
    assert bytes.fromhex(data["analyses"][0]["file_in_hex"]) == SHORT_MATCH

    await club.ann.click(notice, label="Delete my data")
    await club.ann.click(notice, label="Yes, delete")
    await club.env.advance_time(31)
    assert [row[0] for row in club.sql("SELECT match FROM analyses")] == [number]
    assert not club.said("no longer kept")
    assert not club.sql("SELECT * FROM timers WHERE kind = 'upload'")
    for (table,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert not any(club.ann.id in row for row in club.sql(f"SELECT * FROM {table}")), table
