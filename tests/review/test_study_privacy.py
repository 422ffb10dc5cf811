import json

import pytest

from tests.review.test_coach import SHORT_MATCH, needs_engine
from tests.review.test_failing_discord import slow_review  # noqa: F401


@needs_engine
@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
@pytest.mark.usefixtures("slow_review")
async def test_work_that_is_still_waiting_is_exported_and_leaves_nothing_behind(club):
    number = await club.win(club.ann, club.bob)
    await club.say(club.ann, "analysis", file=("m.mat", SHORT_MATCH))
    notice = (await club.say(club.ann, "privacy")).response
    data = json.loads(club.picture((await club.ann.click(notice, label="Export my data")).response))
    assert data["awaiting_review"] == [{"match": number}]
    assert data["analyses_asked_for"] == [{"analysis": 1, "channel_id": club.channel.id}]
    assert bytes.fromhex(data["analyses"][0]["file_in_hex"]) == SHORT_MATCH

    await club.ann.click(notice, label="Delete my data")
    await club.ann.click(notice, label="Yes, delete")
    await club.env.advance_time(31)
    assert [row[0] for row in club.sql("SELECT match FROM analyses")] == [number]
    assert not club.sql("SELECT * FROM timers WHERE kind = 'upload'")
    for (table,) in club.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        assert not any(club.ann.id in row for row in club.sql(f"SELECT * FROM {table}")), table
