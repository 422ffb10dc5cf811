"""What a released Barpoint stored goes on after the upgrade."""

import pytest

from bot.coach import Review
from bot.core.storage.json_columns import from_json
from engine.play.clock import DAY
from tests.support import released
from tests.support.club import refusal
from tests.support.offline import GUILD


@pytest.mark.parametrize("version", released.FORMATS)
async def test_every_error_in_a_stored_review_is_marked_as_it_was(offline, version):
    await released.open_offline(offline, version)
    rows = offline.sql("SELECT review FROM analyses WHERE review IS NOT NULL")
    errors = [error for (text,) in rows for error in from_json(text, Review).blunders]
    assert len(errors) > 3
    for error in errors:
        assert error.judged.mark(error.played).loss == error.loss
        assert error.judged.mark(error.best).loss == 0


async def test_a_review_of_the_first_format_makes_drills_and_a_report(offline):
    await released.open_offline(offline, 4)
    ann, drills = offline.ann.user_id, offline.services.drills
    await offline.wait()
    assert not offline.sql("SELECT * FROM timers WHERE kind = 'count-reviews'")
    report, drill = await drills.report(ann), await drills.next_due(offline.ann, None)
    assert report.checker == pytest.approx((3, 3 * 286.7034 / 500)) and report.cube == (2, 0)
    mark, _ = await drills.answer(offline.ann, drill, drill.judged.action(drill.judged.best))
    assert mark.is_right


async def test_drills_keep_their_answers_and_their_history(offline):
    await released.open_offline(offline)
    drills = offline.services.drills
    drill = await drills.open(offline.ann, 7, asked=1)
    assert drill.judged.best == "take"
    mark, _ = await drills.answer(offline.ann, drill, drill.judged.action(drill.played))
    assert mark == ("drop", 0.8454)


async def test_the_puzzle_that_was_found_for_tomorrow_is_used(offline):
    found = "UPDATE puzzle_servers SET next_problem = (SELECT problem FROM puzzles WHERE id = 2)"
    await released.open_offline(offline, first=found)
    seen = await offline.services.answering.see(offline.bob, 1)
    assert seen.puzzle.judged.mark(seen.answer) == ("13/4", 0.153)
    await offline.wait(DAY)
    today = await offline.services.days.today(GUILD)
    assert (today.day, today.judged.gap, today.judged.equity) == (5, 0.183, -0.732)


async def test_what_was_unposted_is_posted_once(club):
    await released.open_in_club(club)
    await club.env.advance_time(61)
    reveal, question = club.said("Daily puzzle")
    assert "Daily puzzle 3" in reveal.content and "✅ `10/4 1/off` · 2 votes" in reveal.content
    assert "Daily puzzle 4" in question.content and not club.said("Double, or no double?")
    assert "You are doubled to 2" in refusal(await club.ann.click(question, label="Answer"))
