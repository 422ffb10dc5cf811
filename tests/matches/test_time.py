import discord
import pytest

from engine.play.clock import DAY, HOUR
from engine.play.game import Ending
from tests.support import simulated
from tests.support.club import refusal


async def under_way(club, **options):
    await club.start(**options)
    await club.get_under_way()
    return club.on_turn(), club.waiting()


async def finish_turn(club):
    turn = club.row()["turn"]
    while club.row()["turn"] == turn:
        await club.tap_turn()


async def test_relaxed_pace_reminds_once_and_then_lets_the_other_claim(club, few_heartbeats):
    late, waiting = await under_way(club)
    assert club.deadline() == 3 * DAY
    await club.env.advance_time(2.6 * DAY)
    await club.restart()
    await club.env.advance_time(0.3 * DAY)
    (reminder,) = club.said("⏰")
    assert club.pinged(reminder) == [late.id]
    assert "still has time" in refusal(await club.say(waiting, "claim"))

    await club.env.advance_time(DAY)
    await club.restart()
    assert not club.match().outcome
    assert "your own turn" in refusal(await club.say(late, "claim"))
    (notice,) = club.said("is out of time")
    await waiting.click(notice, label="Claim")
    assert club.seat(club.match().outcome.winner) is waiting
    assert len(club.sql("SELECT * FROM results")) == 1
    assert not club.sql("SELECT * FROM timers")


async def test_daily_pace_forfeits_by_itself(club):
    _, waiting = await under_way(club, pace="daily")
    await club.env.advance_time(DAY + 6)
    assert club.match().outcome.ending is Ending.TIMED_OUT
    assert club.seat(club.match().outcome.winner) is waiting
    assert len(club.said("ran out of time")) == 1
    club.check_log()


async def test_the_live_clock_has_a_delay_and_a_bank(club):
    await club.start(pace="live", length=3)
    assert club.deadline() == 12 + 360
    await club.env.advance_time(42)
    await finish_turn(club)
    await club.env.advance_time(11)
    await finish_turn(club)
    assert club.deadline() == 12 + 330
    await club.env.advance_time(100)
    await club.tap_turn()
    assert club.deadline() == 242
    await club.env.advance_time(246)
    assert not club.match().outcome
    await club.env.advance_time(2)
    assert club.match().outcome.ending is Ending.TIMED_OUT


async def test_time_spent_down_or_disconnected_is_given_back(club):
    await under_way(club, pace="live")
    await club.env.advance_time(50)
    await club.restart(down_for=HOUR)
    club.env.bot.dispatch("shard_disconnect", 0)
    await club.env.settle()
    await club.env.advance_time(HOUR)
    simulated.resume(club.env)
    await club.env.settle()
    await club.say(club.on_turn(), "board")
    assert club.deadline() == 82 + 60  # The link may have been dead for a minute, unnoticed.
    await club.env.advance_time(148)
    assert club.match().outcome.ending is Ending.TIMED_OUT


async def test_a_pause_needs_both_and_one_alone_resumes_with_notice(club, few_heartbeats):
    late, waiting = await under_way(club, pace="live")
    request = (await club.say(late, "pause")).response
    assert "already asked" in refusal(await club.say(late, "pause"))
    assert "someone else's" in refusal(await club.cat.click(request, label="Pause"))
    await club.env.advance_time(32)
    await waiting.click(request, label="Pause")
    await club.env.advance_time(5 * DAY)
    assert "paused" in club.board().content

    notice = (await club.say(waiting, "resume")).response
    assert club.deadline() == DAY + 100
    await late.click(notice, label="Resume now")
    assert club.deadline() == 100


async def test_a_vacation_stops_slow_clocks_within_the_allowance(club, few_heartbeats):
    away, _ = await under_way(club, pace="daily")
    await club.env.advance_time(HOUR)
    assert "20 days" in refusal(await club.say(away, "vacation", days=10))
    assert club.deadline() == 11 * DAY - HOUR
    await club.env.advance_time(4 * DAY)
    assert "26 days" in refusal(await club.say(away, "vacation", days=0))
    assert club.deadline() == DAY - HOUR
    assert "26 of this year's 30" in refusal(await club.say(away, "vacation", days=27))

    other = club.waiting()
    await club.say(other, "vacation", days=2)
    await club.env.advance_time(HOUR)
    await finish_turn(club)
    assert club.deadline() == 3 * DAY - HOUR


async def test_a_match_can_be_claimed_at_once_from_someone_who_left(club):
    stays, leaves = await under_way(club, pace="none")
    club.guild.remove_member(leaves)
    await club.say(stays, "claim")
    assert club.seat(club.match().outcome.winner) is stays


async def test_nobody_loses_on_time_while_the_board_cannot_be_posted(club):
    late, _ = await under_way(club, pace="daily")
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    await club.env.advance_time(3 * DAY)
    assert not club.match().outcome
    assert "/board" in late.user.dm_channel.last_message.content
    assert (
        sum(r.method == "POST" and str(club.channel.id) in r.path for r in club.env.http_requests)
        <= 2
    )

    await late.slash(club.guild.create_text_channel("new"), "board")
    await club.tap_turn()
    assert club.deadline() == DAY


async def test_nobody_loses_on_time_while_discord_cannot_be_reached(club, caplog):
    await under_way(club, pace="live")
    club.env.inject_error("GET", "/channels/*", status=503)
    await club.env.advance_time(140)
    assert not club.match().outcome
    await finish_turn(club)
    assert not club.match().outcome
    caplog.clear()


async def test_nobody_loses_while_the_host_is_asleep(club):
    await under_way(club, pace="daily")
    simulated.sleep_through(club.env, 2 * DAY)
    await club.env.settle()
    await club.say(club.on_turn(), "board")
    assert club.deadline() > 23 * HOUR


async def test_a_move_is_charged_up_to_when_discord_took_it(club):
    await club.set_up({"pace": "live"}, dice=(3, 1))
    await club.env.advance_time(14)
    held_up = simulated.raw_slash(club.env, club.ann, club.channel, "move", play="8/5 6/5")
    await club.env.advance_time(40)
    await simulated.at_once(club.env, held_up)
    assert "⚪ 1:58" in club.board().content


@pytest.mark.parametrize("token_alive", [True, False])
async def test_a_timeout_is_told_where_the_bot_cannot_post(club, token_alive):
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    late, _ = await under_way(club, pace="live")
    await club.env.advance_time(120)
    if not token_alive:
        await club.restart()
    await club.env.advance_time(20)
    told = club.board() if token_alive else late.user.dm_channel.last_message
    assert "by forfeit" in told.content


async def test_losing_the_board_gives_back_no_time_that_was_used(club):
    simulated.deny_bot(club.env, club.channel, discord.Permissions(view_channel=True))
    late, _ = await under_way(club, pace="daily")
    await club.env.advance_time(19 * HOUR)
    await club.say(late, "pause")
    await club.say(late, "board")
    assert club.deadline() == 5 * HOUR


async def test_a_pause_asked_for_elsewhere_reaches_the_opponent_beside_the_board(
    club, few_heartbeats
):
    await club.set_up()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503, times=1)
    assert refusal(await club.ann.slash(club.guild.create_text_channel("chat"), "pause"))
    await club.env.advance_time(21)
    (request,) = club.said("asks to pause")
    assert club.pinged(request) == [club.bob.id]
