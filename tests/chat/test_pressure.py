"""Slow work, too much work, and repeats."""

import asyncio

import pytest

from bot.chat.sending import channels
from bot.coach.support import has_bgsage
from bot.competitions.tournaments.values import TOURNAMENT_TIMER
from bot.core import admission
from bot.matches.turns import Turns
from bot.review.reviews import Reviews
from tests.support.club import refusal
from tests.support.simulated import at_once, raw_slash


async def test_slow_work_is_deferred_and_keeps_refusals_private_and_boards_public(
    club, monkeypatch
):
    await club.set_up(dice=(3, 1))
    move = Turns.submit

    async def slow(*arguments):
        await asyncio.sleep(20)
        return await move(*arguments)

    monkeypatch.setattr(Turns, "submit", slow)
    monkeypatch.setattr("bot.chat.reply.DEFER_AFTER", 0.01)
    refused = await club.say(club.ann, "move", play="24/13")
    await club.env.advance_time(21)
    assert club.env.bot.services.counters.deferred == 1
    assert "3-1" in refusal(refused)
    await club.say(club.ann, "move", play="8/5 6/5")
    await club.env.advance_time(21)
    assert not club.board().flags.ephemeral
    assert club.pinged(club.board()) == [club.bob.id]


async def test_past_its_capacity_the_bot_says_that_it_is_busy(club, monkeypatch):
    monkeypatch.setattr(admission, "MAX_IN_FLIGHT", 3)
    asked = [raw_slash(club.env, club.ann, club.channel, "games") for _ in range(5)]
    answers = [refusal(result) for result in await at_once(club.env, *asked)]
    assert ["too busy" in answer for answer in answers] == [False] * 3 + [True] * 2
    assert "no match" in refusal(await club.say(club.ann, "games"))


async def test_an_interaction_delivered_twice_acts_once(club):
    challenge = raw_slash(club.env, club.ann, club.channel, "challenge")
    await at_once(club.env, challenge)
    await at_once(club.env, challenge)
    assert len(club.sql("SELECT * FROM challenges")) == 1


async def test_giving_up_on_a_call_does_not_cancel_it(monkeypatch):
    monkeypatch.setattr(channels, "PATIENCE_SECONDS", 0.01)
    rate_limit = asyncio.get_running_loop().create_future()
    with pytest.raises(TimeoutError):
        await channels._in_time(rate_limit)
    assert not rate_limit.cancelled()
    rate_limit.set_result(None)


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
async def test_an_analysis_never_takes_the_place_of_the_result_card(club, monkeypatch):
    await club.win(club.ann, club.bob)
    card, stored_for = club.board().content, Reviews.stored_for

    async def slow(*arguments):
        await asyncio.sleep(20)
        return await stored_for(*arguments)

    monkeypatch.setattr(Reviews, "stored_for", slow)
    monkeypatch.setattr("bot.chat.reply.DEFER_AFTER", 0.01)
    club.env.inject_error("POST", "/webhooks/*", status=404, code=10015)
    await club.ann.click(club.board(), label="Review")
    await club.env.advance_time(41)
    assert club.board().content.startswith("\n".join(card.splitlines()[:2]))
    assert "**Analysis**" in club.channel.last_message.content


async def test_a_move_is_never_told_busy(club, monkeypatch):
    await club.set_up(dice=(3, 1))
    monkeypatch.setattr(admission, "MAX_IN_FLIGHT", 0)
    assert "too busy" in refusal(await club.say(club.ann, "games"))
    await club.tap("8/5")
    await club.say(club.ann, "move", play="8/5 6/5")
    assert club.on_turn() is club.bob


@pytest.mark.parametrize("settings", [{"actions_per_minute": 180}], indirect=True)
async def test_costly_requests_run_out_early_and_leave_their_author_able_to_move(club):
    await club.set_up()
    answers = [(await club.say(club.ann, "vacation", days=0)).response for _ in range(5)]
    assert ["Too fast" in answer.content for answer in answers] == [False] * 4 + [True]
    flood = [raw_slash(club.env, club.ann, club.channel, "board") for _ in range(30)]
    assert sum(result.acknowledged for result in await at_once(club.env, *flood)) == 19
    await club.tap("Roll")
    assert club.match().game.dice


async def test_other_timers_that_hang_hold_up_no_timeout(club):
    await club.start(pace="live")
    scheduler = club.env.bot.services.scheduler

    async def hang(subject):
        await asyncio.sleep(1000)
        await scheduler.clear(TOURNAMENT_TIMER, subject)

    scheduler.handlers[TOURNAMENT_TIMER] = hang
    club.sql(
        "INSERT INTO timers SELECT 'tournament', value, 0 FROM json_each(?)", str([*range(20)])
    )
    await club.env.advance_time(138)
    assert club.match().outcome
    await club.env.advance_time(3000)
