"""Orders and uploads, through the rules alone."""

import pytest

from bot.coach import InPlay
from bot.members.store import privacy
from bot.review.reviews import Gone
from bot.review.store.personal_data import REVIEWS
from bot.review.uploads import DAYS_KEPT
from engine.play.clock import DAY
from engine.refusals import Refusal
from tests.support.offline import CHANNEL, GUILD
from tests.support.reviews import SHORT_MATCH, live_match

pytestmark = pytest.mark.usefixtures("stub_engine")


async def order(offline, name="Eve", person=None):
    file = SHORT_MATCH.replace(b"Eve", name.encode())
    return await offline.services.uploads.take(person or offline.ann, file, CHANNEL)


async def analysed(offline, name="Eve", *, told=True, person=None):
    reviews, placed = offline.services.reviews, await order(offline, name, person)
    await reviews.fulfil(placed, lambda done, total: None)
    await reviews.close_order(placed, told=told)
    return placed.analysis


def kept(offline):
    return [row[0] for row in offline.sql("SELECT id FROM analyses ORDER BY id")]


async def test_a_file_is_analysed_once_and_a_person_has_two_orders_at_most(offline, stub_engine):
    done = await analysed(offline)
    assert (await order(offline)).id == done
    await order(offline, "Eva")
    with pytest.raises(Refusal, match="already on its way"):
        await order(offline, "Eva")
    await order(offline, "Ewa")
    with pytest.raises(Refusal, match="2 analyses running"):
        await order(offline, "Ava")
    await order(offline, "Ava", offline.bob)
    assert (len(kept(offline)), len(stub_engine.begun)) == (4, 1)


async def test_each_change_of_the_uploaders_mind_is_told_once(offline):
    heard, uploads, ann = [], offline.services.uploads, offline.ann.user_id

    async def hook(tx, analysis_id, user_id, seat, review):
        heard.append((user_id, seat))

    offline.services.reviews.on_review.append(hook)
    upload = await analysed(offline)
    for seat in (1, None, 0, 0):
        await uploads.claim(ann, upload, seat)
    assert heard == [(ann, 1), (ann, None), (ann, 0)]


async def test_an_upload_goes_in_time_unless_it_is_claimed(offline):
    uploads, ann = offline.services.uploads, offline.ann.user_id
    unclaimed, claimed, disowned = [await analysed(offline, name) for name in ("Eve", "Eva", "Ewa")]
    for upload, seat in [(claimed, 0), (disowned, 1), (disowned, None)]:
        await uploads.claim(ann, upload, seat)
    await offline.wait(DAYS_KEPT * DAY - 1)
    assert len(kept(offline)) == 3
    await offline.wait(2)
    assert kept(offline) == [claimed]
    with pytest.raises(Gone):
        await uploads.claim(ann, unclaimed, 0)


async def test_past_the_limit_the_oldest_unclaimed_upload_goes(offline, monkeypatch):
    monkeypatch.setattr("bot.review.uploads.MOST_KEPT", 2)
    claimed = await analysed(offline)
    await offline.services.uploads.claim(offline.ann.user_id, claimed, 0)
    _, latest = [await analysed(offline, name) for name in ("Eva", "Ewa")]
    assert kept(offline) == [claimed, latest]


async def test_a_file_that_runs_through_ones_own_decision_is_refused(offline):
    high, low = sorted((await live_match(offline)).match.game.dice, reverse=True)
    opening = f"{high}{low}: 24/{24 - high} 13/{13 - low}".replace("24/19", "13/8")
    file = f" 1 point match\n\n Game 1\n Eve : 0      Max : 0\n  1) {opening}\n".encode()
    with pytest.raises(InPlay):
        await offline.services.uploads.take(offline.ann, file, CHANNEL)
    assert await offline.services.uploads.take(offline.cat, file, CHANNEL)


async def test_a_message_is_owed_only_to_one_who_was_not_told_and_can_be_reached(offline):
    await analysed(offline)
    await analysed(offline, "Eva", told=False, person=offline.person("ann", -GUILD))
    assert not offline.unsent()
    upload = await analysed(offline, "Ewa", told=False)
    ((kind, facts),) = offline.unsent()
    assert (kind, facts["analysis"], facts["user_id"]) == ("analysis", upload, offline.ann.user_id)

    async with offline.services.db.transaction() as tx:
        await privacy.forget(tx, [REVIEWS], offline.ann.user_id)
    assert not offline.unsent()


async def test_only_the_uploader_says_who_they_were(offline):
    upload, bob = await analysed(offline), offline.bob.user_id
    await offline.services.uploads.claim(offline.ann.user_id, upload, 0)
    with pytest.raises(Refusal, match="Only whoever uploaded"):
        await offline.services.uploads.claim(bob, upload, 1)
    seen = await offline.services.reviews.open(upload, bob)
    assert (seen.seat, seen.is_uploader) == (None, False)


async def test_a_match_that_was_deleted_while_it_waited_is_refused_and_no_fault(offline):
    with pytest.raises(Gone):
        await offline.services.reviews.review_unasked(1, lambda seconds: None)
