"""What the host's metrics say is waiting."""

import asyncio
from types import SimpleNamespace

from bot.coach.workers.queues import PriorityLock, Urgency
from bot.hosting.monitor import Figures
from engine.play.clock import HOUR, MINUTE
from tests.support import simulated


async def gauges(bot):
    figures = Figures(bot, SimpleNamespace(latest=0))
    await figures.read_database()
    return {
        each.name.removeprefix("barpoint_"): each.samples[0].value for each in figures.collect()
    }


async def test_the_metrics_count_what_waits(few_heartbeats, club):
    bot, stored = club.env.bot, ("players_waiting", "outbox_messages", "review_backlog")
    idle = await gauges(bot)
    queues = (*stored, "outbox_oldest_seconds", "boards_waiting", "coach_jobs_waiting")
    assert [idle[name] for name in queues] == [0] * 6

    await club.say(club.cat, "challenge")
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.say(club.ann, "tournament create", name="Cup")
    await club.confirmed(club.ann, "tournament cancel")
    club.sql("UPDATE outbox SET added_at = added_at - 600")
    club.sql("INSERT INTO review_backlog VALUES (NULL, ?, 0)", await club.start())
    busy = await gauges(bot)
    assert all(busy[name] >= 1 for name in stored)
    assert busy["outbox_oldest_seconds"] >= 600


async def test_a_job_waits_until_it_has_the_worker_or_is_cancelled():
    lock = PriorityLock()

    async def job():
        async with lock.held(Urgency.HINT):
            pass

    async with lock.held(Urgency.TURN):
        jobs = [asyncio.create_task(job()) for _ in range(3)]
        await asyncio.sleep(0)
        jobs[0].cancel()
        assert lock.waiting == 2
    await asyncio.wait(jobs)
    assert lock.waiting == 0


async def test_a_board_that_discord_fails_is_counted_until_it_is_posted(few_heartbeats, club):
    await club.set_up(dice=(3, 1))
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await club.on_turn().slash(club.guild.create_text_channel("chat"), "move", play="8/5 6/5")
    await club.env.advance_time(MINUTE)
    assert (await gauges(club.env.bot))["boards_waiting"] == 1
    simulated.stop_failing(club.env)
    await club.env.advance_time(HOUR)
    assert (await gauges(club.env.bot))["boards_waiting"] == 0


async def test_a_job_behind_a_busy_engine_is_counted(club):
    worker = club.env.bot.services.analyst._worker
    async with worker._lock.held(Urgency.TURN):
        job = asyncio.create_task(worker.asking(Urgency.HINT)(abs, -1))
        await asyncio.sleep(0)
        assert (await gauges(club.env.bot))["coach_jobs_waiting"] == 1
        job.cancel()
        await asyncio.wait([job])
    assert (await gauges(club.env.bot))["coach_jobs_waiting"] == 0
