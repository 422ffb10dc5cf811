"""What a costly hint or file may take from everyone else."""

import asyncio
import os
import re
import signal
import sys

import pytest

from bot.coach import AnalysisError, Analyst, uploads
from bot.coach.analyst import READS_IN_ALL
from bot.coach.search import judge
from bot.coach.search.steps import JobStep, take_step
from bot.coach.support import has_bgsage
from bot.coach.workers.budget import SECONDS_A_MINUTE, Budget
from bot.coach.workers.queues import PriorityLock, Urgency
from bot.core.workers.process import WorkerProcess
from engine import Snapshot
from engine.board.position import START
from engine.files.mat import BadRecord, read_mat
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from tests.support.positions import board

RACE = board({6: 2, 5: 1, 2: 1}, {19: 2, 24: 1})
RACE_MOVE = Snapshot(RACE, dice=(2, 1))
TURN = Match(Rules(), Game(RACE, phase=Phase.MOVE, dice=(2, 1), moves=10))
BLOTS = "XGID=-aaaaaaaaaaaaAAAAAAAAAAAA-:0:0:1:{}:0:0:0:0:10"
GAME = b"Game 1\nA : 0  B : 0\n1) 31: 8/5 6/5  42: 8/4 6/4\n2) Doubles Drops\nWins 1 pt\n"
FILE = b"0 point match\n" + GAME


@pytest.fixture(scope="module")
def sage():
    if not has_bgsage():
        pytest.skip("needs bgsage")
    from bot.coach.search.search import Search

    return Search()


@pytest.fixture
def depths(sage, monkeypatch):
    """The depth of every search asked of bgsage. Each is answered at depth 1, to be quick."""
    from bot.coach.search.sage import native

    asked, search = [], native.cubeful_probs_and_equity_nply

    def noted(board, owner, strategy, depth, **stakes):
        asked.append(depth)
        return search(board, owner, strategy, 1, **stakes)

    monkeypatch.setattr(native, "cubeful_probs_and_equity_nply", noted)
    return asked


@pytest.fixture
def steps(monkeypatch):
    """Every step sent to the worker, each cut to a single evaluation."""
    sent, run = [], WorkerProcess.run
    monkeypatch.setattr("bot.coach.workers.asking.STEP_SECONDS", 0)
    monkeypatch.setattr(
        WorkerProcess, "run", lambda self, step: sent.append(step) or run(self, step)
    )
    return sent


def whole(sage, job, snapshot):
    return take_step(sage, JobStep(job, (snapshot,), {}, float("inf"))).result


@pytest.mark.parametrize("job", [judge.hint, judge.worth])
@pytest.mark.parametrize("dice", ["11", "00"])
def test_only_a_position_with_very_many_plays_is_searched_less_deeply(sage, depths, job, dice):
    whole(sage, job, Snapshot.from_id(BLOTS.format(dice)))
    assert max(depths) == 2
    whole(sage, job, Snapshot(dice=(1, 1) if dice == "11" else None))
    assert max(depths) == 3


def test_many_blots_or_many_plays_each_bound_the_search_but_a_race_less_soon(sage):
    on_the_bar = board({25: 3, **dict.fromkeys(range(18, 25), 1)}, dict.fromkeys(range(7, 15), 1))
    spread = dict.fromkeys(range(7, 19), 1)
    reach = [sage.reach(at, 3) for at in (on_the_bar, board(spread, {1: 2}), START)]
    assert reach == [2, 2, 3]
    assert sage.reach(board(spread, {24: 2}), 3) == 3


@pytest.mark.parametrize("snapshot", [Snapshot(dice=(3, 1)), Snapshot()])
def test_a_step_out_of_time_starts_no_second_search_and_none_is_repeated(sage, depths, snapshot):
    sage.sage.first_choice.cache_clear()
    expected, searches = whole(sage, judge.hint, snapshot), depths[:]
    sage.sage.first_choice.cache_clear()
    step, stepped = JobStep(judge.hint, (snapshot,), {}, 0), []
    while True:
        depths.clear()
        answer = take_step(sage, step)
        assert sum(depth > 1 for depth in depths) <= 1
        stepped += depths
        if not answer.found:
            break
        step = step._replace(found=answer.found)
    assert (answer.result, stepped) == (expected, searches)


async def test_a_turn_waits_for_one_step_of_a_hint_and_then_for_none(analyst, steps):
    await asyncio.gather(analyst.hint(RACE_MOVE, 1), analyst.decide(TURN, "world-class"))
    order = "".join(step.job.__name__[0] for step in steps)
    assert re.fullmatch("hd{2,}h{2,}", order)


async def test_hints_advance_in_turn_by_user(analyst, steps):
    ann, again, bo = (Snapshot(RACE, dice=(2, 1), length=length) for length in (3, 5, 7))
    await asyncio.gather(analyst.hint(ann, 1), analyst.hint(again, 1), analyst.hint(bo, 2))
    order = "".join(str(step.args[0].length) for step in steps)
    assert re.fullmatch("(37){2,}5{2,}", order)


@pytest.mark.parametrize("moments", range(6))
async def test_the_lock_survives_a_cancellation_at_any_moment(moments):
    lock, inside = PriorityLock(), []

    async def work():
        async with lock.held(Urgency.HINT) as give_way:
            for _ in range(3):
                assert not inside
                inside.append(1)
                try:
                    await asyncio.sleep(0)
                finally:
                    inside.pop()
                await give_way()

    first, *others = (asyncio.create_task(work()) for _ in range(3))
    for _ in range(moments):
        await asyncio.sleep(0)
    first.cancel()
    await asyncio.wait_for(asyncio.gather(*others, work()), 30)
    assert first.cancelled()


def test_a_spent_budget_says_when_to_retry_and_is_right():
    now = 0
    budget = Budget(lambda: now)
    budget.charge(1, SECONDS_A_MINUTE)
    budget.check(1)
    budget.charge(1, SECONDS_A_MINUTE / 2)
    budget.check(2)
    with pytest.raises(AnalysisError, match="Try again in 31 seconds"):
        budget.check(1)
    now = 29
    with pytest.raises(AnalysisError):
        budget.check(1)
    now = 31
    budget.check(1)


async def test_hints_and_reads_spend_one_budget_unless_it_is_off(analyst, monkeypatch):
    monkeypatch.setattr("bot.coach.workers.budget.SECONDS_A_MINUTE", 1e-9)
    limited = Analyst(limited=True, clock=lambda: 0)
    try:
        await limited.hint(RACE_MOVE, 1)
        with pytest.raises(BadRecord):
            await limited.read(b"junk " * 50_000, 2)
        for request in (limited.read(FILE, 1), limited.hint(RACE_MOVE, 2)):
            with pytest.raises(AnalysisError, match="used up"):
                await request
        assert await limited.read_again(FILE) == read_mat(FILE)
        assert await limited.decide(TURN, "beginner")
    finally:
        await limited.close()
    assert await analyst.hint(RACE_MOVE, 1) == await analyst.hint(RACE_MOVE, 1)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (FILE + GAME * 200, "Moves in it: 402. Games: 201"),
        (
            FILE.replace(b"2) Doubles Drops\n", b"2) 21: 6/3\n" * 1999),
            "Moves in it: 2001. Games: 1",
        ),
    ],
    ids=["games", "moves"],
)
def test_a_long_file_is_refused_before_any_game_is_played_through(data, said, monkeypatch):
    monkeypatch.delattr(uploads, "record_from")
    with pytest.raises(AnalysisError, match=said):
        uploads.read_upload(data)


def test_the_limit_is_exact_and_is_only_for_analysis():
    assert len(uploads.read_upload(FILE + GAME * 199).record.games) == 200
    assert len(read_mat(FILE + GAME * 200).games) == 201


async def test_a_file_is_read_with_its_decisions_or_refused_with_its_line(analyst):
    record, decisions, *_ = await analyst.read(FILE, 1)
    assert record == read_mat(FILE)
    assert (START, frozenset({3, 1})) in decisions and len(decisions) == 4
    with pytest.raises(BadRecord, match=r"^Game 1, line 4: Illegal") as refusal:
        await analyst.read(FILE.replace(b"8/5", b"9/6"), 1)
    assert (refusal.value.game, refusal.value.line) == (1, 4)


@pytest.mark.skipif(sys.platform != "linux", reason="uses signals")
async def test_a_stuck_read_holds_up_no_turn_or_hint_and_its_queue_is_bounded(fresh):
    await fresh.read(FILE, 0)
    assert fresh.worker_pid is None
    reader = fresh._reader.pid
    assert os.getpriority(os.PRIO_PROCESS, reader) == min(19, os.nice(0) + 10)
    os.kill(reader, signal.SIGSTOP)
    reads = [asyncio.create_task(fresh.read(FILE, n // 2)) for n in range(READS_IN_ALL)]
    assert await fresh.decide(TURN, "beginner") and await fresh.hint(RACE_MOVE, 0)
    for user_id, said in ((0, "You already have 2"), (99, "queue is full")):
        with pytest.raises(AnalysisError, match=said):
            await fresh.read(FILE, user_id)
    assert not any(read.done() for read in reads)
    await fresh.close()
    errors = await asyncio.gather(*reads, return_exceptions=True)
    assert all("shutting down" in str(error) for error in errors)
