import asyncio
import os
import signal
from functools import partial
from pathlib import Path

import pytest

from bot.delivery import easel as module
from bot.delivery.easel import AT_A_TIME, Easel
from bot.render import render_board
from engine import Snapshot


@pytest.fixture
async def easel(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    easel = Easel()
    yield easel
    await easel.close()


def boards(count):
    return [partial(render_board, Snapshot(), caption=f"Board {n}") for n in range(count)]


async def each_gets_its_own(easel, count):
    pictures = boards(count)
    return await asyncio.gather(*map(easel.drawn, pictures)) == [draw() for draw in pictures]


async def test_only_a_rush_starts_the_worker_which_then_draws_everything(easel):
    assert await each_gets_its_own(easel, AT_A_TIME - 1)
    assert easel.worker_pid is None
    assert await each_gets_its_own(easel, 2 * AT_A_TIME + 1)
    assert await easel.drawn(os.getpid) == easel.worker_pid != os.getpid()


async def test_one_processor_has_no_worker(easel, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert await each_gets_its_own(easel, AT_A_TIME)
    assert easel.worker_pid is None


async def test_a_killed_worker_loses_no_picture_and_is_replaced_after_a_rest(
    easel, monkeypatch, caplog
):
    await each_gets_its_own(easel, AT_A_TIME)
    os.kill(easel.worker_pid, signal.SIGTERM)
    assert await each_gets_its_own(easel, 2 * AT_A_TIME)
    assert easel.worker_pid is None
    assert caplog.text.count("The drawing worker failed") == 1
    monkeypatch.setattr(module, "REST_SECONDS", -1)
    assert await each_gets_its_own(easel, AT_A_TIME)
    assert easel.worker_pid


@pytest.mark.parametrize("others", [2, AT_A_TIME])
async def test_a_picture_that_cannot_be_drawn_fails_alone(easel, others):
    pictures = [partial(render_board, Snapshot(), theme="tartan"), *boards(others)]
    bad, *rest = await asyncio.gather(*map(easel.drawn, pictures), return_exceptions=True)
    assert isinstance(bad, ValueError) and "tartan" in str(bad)
    assert rest == [draw() for draw in pictures[1:]]


async def test_closing_ends_the_worker_and_late_pictures_are_still_drawn(easel):
    await each_gets_its_own(easel, AT_A_TIME)
    pid = easel.worker_pid
    await easel.close()
    assert await each_gets_its_own(easel, AT_A_TIME)
    assert easel.worker_pid is None and not Path(f"/proc/{pid}").exists()
