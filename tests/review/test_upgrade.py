"""Uploads, and analyses that were still owed, go on after an upgrade."""

import pytest

from bot.chat.page import PageButtons
from bot.members.values import Preferences
from bot.review.replay import boards_of
from bot.review.ui.posts.errors import Filter, error_post
from bot.review.uploads import DAYS_KEPT
from engine.play.clock import DAY
from tests.support import released


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_an_order_and_the_backlog_are_worked_off(stub_engine, offline):
    await released.open_offline(offline, 19)
    reviews = offline.services.reviews
    (order,) = await reviews.open_orders()
    assert (await reviews.fulfil(order, lambda done, total: None)).match == 27
    await reviews.close_order(order, told=False)
    kind, facts = offline.unsent()[-1]
    assert (kind, facts["user_id"]) == ("analysis", offline.bob.user_id)

    await offline.services.backlog.catch_up()
    await offline.services.long_tasks.finish(60)
    reviewed = offline.sql("SELECT match FROM analyses WHERE match AND review IS NOT NULL")
    assert {row[0] for row in reviewed} == {4, 17, 25, 26, 27}


async def test_a_claimed_upload_opens_whole_and_another_goes_on_its_day(offline):
    await released.open_offline(offline, 19, first="DELETE FROM timers WHERE kind != 'upload'")
    uploads, ann, bob = offline.services.uploads, offline.ann.user_id, offline.bob.user_id
    assert await uploads.has_any(bob)
    await offline.wait(DAYS_KEPT * DAY)
    assert not await uploads.has_any(bob)

    (kept,) = (await uploads.listed(ann, 0)).items
    assert (kept.first_name, kept.second_name, kept.seat) == ("Eve", "Max", 0)
    opened = await offline.services.reviews.open(kept.id, ann)
    assert (
        "Best was to take"
        in error_post(opened, Filter("own", "cube"), 0, Preferences(), PageButtons(False)).text
    )
    marked = [len(board.errors) for board in boards_of(opened.record, opened.review)]
    assert marked == [1, 0, 1, 1, 1]
