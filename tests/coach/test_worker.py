"""The worker's life and death, and the order in which it serves."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.coach import AnalysisError, Analyst, support
from bot.coach.analyst import HINTS_IN_ALL, REVIEWS_IN_ALL
from bot.core.workers import process
from engine import Snapshot, parse_play
from engine.board.position import START
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.record import GameRecord, Record
from engine.play.rules import Rules
from tests.support.positions import board

linux = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")

RACE = board({5: 1, 2: 1}, {24: 1})
SNAPSHOT = Snapshot(RACE)
MATCH = Match(Rules(), Game(RACE, phase=Phase.ROLL, moves=10))
OPENING = (
    Action(0, Kind.OPEN, (3, 1)),
    Action(0, Kind.MOVE, steps=parse_play("8/5 6/5", START, (3, 1)).steps),
)
RECORD = Record(Rules(), ("Ann", "Bo"), (GameRecord((0, 0), False, OPENING, None),) * 2)


def ignore(done, total):
    pass


async def doubles(analyst):
    return (await analyst.decide(MATCH, "world-class")).kind is Kind.DOUBLE


@linux
async def test_the_worker_starts_on_need_keeps_to_itself_and_ends_on_close(fresh, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made-up-for-this-test")
    assert fresh.worker_pid is None
    tasks = asyncio.all_tasks()
    assert await doubles(fresh)
    pid = fresh.worker_pid
    assert asyncio.all_tasks() == tasks
    assert b"made-up-for-this-test" not in Path(f"/proc/{pid}/environ").read_bytes()
    assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.nice(0) + 5)
    assert os.getpgid(pid) != os.getpgid(0), "Ctrl-C goes to the terminal's process group"
    await fresh.close()
    assert not Path(f"/proc/{pid}").exists()
    with pytest.raises(AnalysisError, match="shutting down"):
        await doubles(fresh)
    assert fresh.worker_pid is None


@linux
async def test_a_crash_costs_one_retry(fresh):
    assert await doubles(fresh)
    first = fresh.worker_pid
    os.kill(first, signal.SIGKILL)
    assert await doubles(fresh)
    assert fresh.worker_pid != first and not Path(f"/proc/{first}").exists()


@linux
async def test_a_hang_costs_one_retry(fresh, monkeypatch):
    assert await doubles(fresh)
    first = fresh.worker_pid
    os.kill(first, signal.SIGSTOP)
    waits, timer = iter([0.05, 60]), process.Timer
    monkeypatch.setattr(process, "Timer", lambda patience, kill: timer(next(waits), kill))
    assert await doubles(fresh)
    assert fresh.worker_pid != first and not Path(f"/proc/{first}").exists()


async def test_two_failures_are_reported_and_leave_no_process(fresh, caplog):
    hasty = Analyst(patience=0.001)
    with pytest.raises(AnalysisError, match="twice"):
        await doubles(hasty)
    assert len(caplog.records) == 2 and hasty.worker_pid is None


@linux
async def test_close_ends_requests_under_way(fresh):
    assert await doubles(fresh)
    os.kill(fresh.worker_pid, signal.SIGSTOP)
    requests = asyncio.gather(doubles(fresh), fresh.hint(SNAPSHOT, 1), return_exceptions=True)
    await asyncio.sleep(0)
    await fresh.close()
    assert ["shutting down" in str(error) for error in await requests] == [True, True]


@linux
@pytest.mark.usefixtures("fresh")
def test_the_worker_follows_a_killed_bot_which_never_loaded_the_engine():
    bot = """
import asyncio, os, sys
from bot.coach import Analyst
from engine import Snapshot
analyst = Analyst()
asyncio.run(analyst.hint(Snapshot(cube_limit=1), 1))
print(bool(analyst.worker_pid), {"bgsage", "bgbot_cpp"} & set(sys.modules), flush=True)
os.kill(os.getpid(), 9)
"""
    # The worker shares the bot's standard error, so this returns only when both are gone.
    run = subprocess.run(
        [sys.executable, "-c", bot], capture_output=True, timeout=60, cwd=Path(__file__).parents[2]
    )
    assert (run.returncode, run.stdout, run.stderr) == (-9, b"True set()\n", b"")


async def test_turns_go_before_hints_and_users_share_reviews_evenly(analyst, monkeypatch):
    monkeypatch.setattr("bot.coach.workers.asking.STEP_SECONDS", float("inf"))
    order = []

    async def noted(name, request):
        await request
        order.append(name)

    def review(name, user_id):
        return analyst.review(RECORD, user_id, lambda done, total: order.append(name))

    await asyncio.gather(
        review("ann", 1),
        review("ann again", 1),
        review("bo", 2),
        noted("hint", analyst.hint(SNAPSHOT, 3)),
        noted("turn", doubles(analyst)),
    )
    assert order == ["ann", "turn", "hint", "bo", "ann", "bo", "ann again", "ann again"]


@pytest.mark.parametrize(("kind", "in_all"), [("hint", HINTS_IN_ALL), ("review", REVIEWS_IN_ALL)])
async def test_queues_are_bounded_and_cancelling_frees_them(analyst, kind, in_all):
    def ask(user_id):
        if kind == "hint":
            return analyst.hint(SNAPSHOT, user_id)
        return analyst.review(RECORD, user_id, ignore)

    waiting = [asyncio.create_task(ask(number // 2)) for number in range(in_all)]
    await asyncio.sleep(0)
    with pytest.raises(AnalysisError, match="You already have 2"):
        await ask(0)
    with pytest.raises(AnalysisError, match="queue is full"):
        await ask(1000)
    turn = asyncio.create_task(doubles(analyst))
    for task in waiting:
        task.cancel()
    assert await turn
    await asyncio.gather(*waiting, return_exceptions=True)
    assert await ask(0)


@pytest.mark.parametrize(
    ("installed", "avx2", "reason"), [(None, True, "not installed"), (True, False, "AVX2")]
)
async def test_the_networks_stand_in_where_bgsage_cannot_run(
    analyst, monkeypatch, installed, avx2, reason
):
    monkeypatch.setattr(support, "why_no_bgsage", support.why_no_bgsage.__wrapped__)
    monkeypatch.setattr(support, "find_spec", lambda name: installed)
    monkeypatch.setattr(support, "_has_avx2", lambda: avx2)
    monkeypatch.setattr(support.platform, "machine", lambda: "x86_64")
    assert reason in support.why_no_bgsage()
    assert await doubles(analyst)
    for answer in (await analyst.hint(SNAPSHOT, 1), await analyst.review(RECORD, 1, ignore)):
        assert answer.judged_by == "networks"
