"""Uploads, and analyses that were still owed, go on after an upgrade."""

import pytest

from bot.review.uploads import DAYS_KEPT, Uploads
from engine.play.clock import DAY
from tests.support import released
from tests.support.club import menu
from tests.support.reviews import press


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_an_order_the_backlog_and_a_claimed_upload(stub_engine, club):
    await released.open_in_club(club, 19)
    await club.env.advance_time(1)
    (sent,) = club.said("**Analysis**")
    assert club.pinged(sent) == [club.bob.id]
    assert not club.sql("SELECT id FROM analysis_orders UNION SELECT id FROM review_backlog")
    reviewed = club.sql("SELECT match FROM analyses WHERE match AND review IS NOT NULL")
    assert {17, 25, 26, 27} <= {row[0] for row in reviewed}

    page = (await club.say(club.ann, "history")).response
    assert "You, as Eve, against Max" in await press(club.ann, page, "Uploads")
    await club.ann.select(page, [menu(page).options[0].value])
    assert "Best was to take" in await press(club.ann, page, "Biggest errors")
    assert "❌ A blunder" in await press(club.ann, page, "Replay from here")


async def test_an_unclaimed_upload_still_goes_on_its_day(offline):
    await released.open_offline(offline, 19, first="DELETE FROM timers WHERE kind != 'upload'")
    uploads, ann, bob = offline.services[Uploads], offline.ann.user_id, offline.bob.user_id
    assert await uploads.has_any(bob)
    await offline.wait(DAYS_KEPT * DAY)
    assert (await uploads.has_any(ann), await uploads.has_any(bob)) == (True, False)
