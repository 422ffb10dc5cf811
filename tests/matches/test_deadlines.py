"""The rules of time, with no Discord."""

import pytest

from bot.matches.confirming import GiveUp
from bot.matches.intents import Act, Claim, Pause
from engine.play.actions import Kind
from engine.play.clock import DAY, HOUR
from engine.play.game import Ending
from engine.refusals import Refusal

CLAIM = Claim(opponent_left=False)


async def test_a_reminder_and_word_of_a_claim_each_wait_in_the_outbox_once(table, offline):
    await table.set_up("relaxed")
    for seconds, stages in ((2.4 * DAY, []), (0.5 * DAY, [1]), (5 * DAY, [1, 2])):
        await offline.wait(seconds)
        assert [facts["stage"] for _, facts in offline.unsent()] == stages


async def test_a_late_move_before_the_claim_saves_the_match(table, offline):
    await table.set_up("relaxed")
    await offline.wait(4 * DAY)
    await table.show(await table.move())
    with pytest.raises(Refusal, match="still has time"):
        await table.submit(CLAIM, offline.ann)


async def test_a_timeout_before_both_have_moved_calls_the_match_off(table, offline):
    await table.show(await table.start("daily"))
    await offline.wait(DAY + 6)
    assert (await table.outcome()).ending is Ending.CALLED_OFF
    assert not offline.sql("SELECT * FROM results")


async def test_a_vacation_does_not_stop_a_live_clock(table, offline):
    await table.set_up("live")
    await offline.services.vacations.take(offline.ann.user_id, 1)
    await offline.wait(138)
    assert (await table.outcome())[:2] == (1, Ending.TIMED_OUT)


@pytest.mark.parametrize("resigning", [False, True])
@pytest.mark.parametrize(("pace", "days"), [("none", 30), ("relaxed", 33)])
async def test_an_idle_match_is_closed_unrated_however_many_resignations_are_refused(
    table, offline, pace, days, resigning
):
    await table.set_up(pace)
    for what in ("single", "gammon"):
        await offline.wait(14 * DAY)
        if resigning:
            await table.play(GiveUp(what))
            await table.play(Act(Kind.REFUSE))
    await offline.wait((days - 28) * DAY - 60)
    assert not await table.outcome()
    await offline.wait(120)
    assert (await table.outcome()).ending is Ending.ABANDONED
    assert not offline.sql("SELECT * FROM results")


async def test_a_refused_resignation_gains_no_time_and_spares_a_half_made_move(table, offline):
    await table.set_up("relaxed", dice=(3, 1))
    await table.tap()
    await offline.wait(DAY)
    await table.play(GiveUp("single"))
    await offline.wait(HOUR)
    await table.play(Act(Kind.REFUSE))
    assert await table.time_left() == 2 * DAY
    assert (await table.load()).taps
    await offline.wait(3 * DAY)
    await table.play(GiveUp("gammon"))
    await table.play(Act(Kind.REFUSE))
    assert (await table.submit(CLAIM, offline.bob)).match.outcome.winner == 1


async def test_a_timeout_waits_for_moves_on_their_way_while_requests_arrive_late(table, offline):
    await table.set_up("live", dice=(3, 1))
    admission = offline.services.admission
    admission.lag(offline.now)
    await offline.wait(131)
    admission.lag(offline.now - 11)
    in_time = offline.services.play_time.now()
    await offline.wait(9)
    after = await table.move(in_time)
    assert (after.match.outcome, after.match.turn) == (None, 1)


@pytest.mark.parametrize("stamped", [-0.1, 0.1])
async def test_a_move_held_for_four_seconds_counts_only_if_stamped_in_time(table, offline, stamped):
    await table.set_up("live", dice=(3, 1))
    deadline = (await table.load()).deadline
    await offline.wait(132 + 4)
    await table.submit(Pause(), offline.bob)
    with pytest.raises(Refusal, match="still has time"):
        await table.submit(CLAIM, offline.bob)
    if stamped < 0:
        assert not (await table.move(deadline + stamped)).match.outcome
    else:
        with pytest.raises(Refusal, match="already run out"):
            await table.move(deadline + stamped)
        assert (await table.outcome())[:2] == (1, Ending.TIMED_OUT)
