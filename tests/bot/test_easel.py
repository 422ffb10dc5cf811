import asyncio
import os
import signal
import threading
from functools import partial
from pathlib import Path

import pytest

from bot.delivery import easel as module
from bot.delivery.easel import AT_A_TIME, Easel
from bot.render import canvas, render_board
from engine import Snapshot


@pytest.fixture
async def easel(monkeypatch):
    monkeypatch.setattr(module, "_cores", lambda: 2)
    easel = Easel()
    yield easel
    await easel.close()


def boards(count):
    return [partial(render_board, Snapshot(), caption=f"Board {n}") for n in range(count)]


async def each_gets_its_own(easel, count):
    pictures = boards(count)
    return await asyncio.gather(*map(easel.drawn, pictures)) == [draw() for draw in pictures]


async def rush(easel):
    assert await each_gets_its_own(easel, 2 * AT_A_TIME + 1)
    async with asyncio.timeout(30):
        while not easel.worker_pid:
            await asyncio.sleep(0.02)
    return easel.worker_pid


def starting():
    return any(thread.name == "drawing worker" for thread in threading.enumerate())


async def test_only_a_rush_starts_the_worker_which_then_draws_everything(easel):
    assert await each_gets_its_own(easel, AT_A_TIME - 1)
    assert not starting() and easel.worker_pid is None
    assert await rush(easel) == await easel.drawn(os.getpid) != os.getpid()
    assert canvas._kept.cache_info().currsize == 0
    assert await each_gets_its_own(easel, AT_A_TIME + 1)


async def test_one_core_has_no_worker(easel, monkeypatch):
    monkeypatch.setattr(module, "_cores", lambda: 1)
    assert await each_gets_its_own(easel, AT_A_TIME)
    assert not starting() and easel.worker_pid is None


async def test_a_killed_worker_loses_no_picture_and_is_replaced_after_a_rest(easel, caplog):
    first = await rush(easel)
    os.kill(first, signal.SIGTERM)
    assert await each_gets_its_own(easel, 2 * AT_A_TIME)
    assert not starting() and easel.worker_pid is None
    assert caplog.text.count("The drawing worker failed") == 1
    easel._next_start -= module.REST_SECONDS
    assert await rush(easel) != first


@pytest.mark.parametrize("in_a_worker", [False, True])
async def test_a_picture_that_cannot_be_drawn_fails_alone(easel, in_a_worker):
    pid = await rush(easel) if in_a_worker else None
    pictures = [partial(render_board, Snapshot(), theme="tartan"), *boards(2)]
    bad, *rest = await asyncio.gather(*map(easel.drawn, pictures), return_exceptions=True)
    assert isinstance(bad, ValueError) and "tartan" in str(bad)
    assert rest == [draw() for draw in pictures[1:]]
    assert easel.worker_pid == pid


async def test_a_picture_that_cannot_be_sent_is_drawn_by_the_thread(easel):
    pid = await rush(easel)
    assert await easel.drawn(lambda: b"picture") == b"picture"
    assert easel.worker_pid == pid


async def test_closing_ends_the_worker_and_late_pictures_are_still_drawn(easel):
    pid = await rush(easel)
    await easel.close()
    assert await each_gets_its_own(easel, AT_A_TIME)
    assert easel.worker_pid is None and not Path(f"/proc/{pid}").exists()
