import asyncio
import os
import signal
import threading
from functools import partial
from pathlib import Path

import pytest

from bot.chat import render_pool as module
from bot.chat.render_pool import AT_A_TIME, RenderPool
from bot.render import render_board
from bot.render.board import canvas
from engine import Snapshot


@pytest.fixture
async def render_pool(monkeypatch):
    monkeypatch.setattr(module, "_cores", lambda: 2)
    render_pool = RenderPool()
    yield render_pool
    await render_pool.close()


def boards(count):
    return [partial(render_board, Snapshot(), caption=f"Board {n}") for n in range(count)]


async def each_gets_its_own(render_pool, count):
    pictures = boards(count)
    return await asyncio.gather(*map(render_pool.drawn, pictures)) == [draw() for draw in pictures]


async def rush(render_pool):
    assert await each_gets_its_own(render_pool, 2 * AT_A_TIME + 1)
    async with asyncio.timeout(30):
        while not render_pool.worker_pid:
            await asyncio.sleep(0.02)
    return render_pool.worker_pid


def starting():
    return any(thread.name == "drawing worker" for thread in threading.enumerate())


async def test_only_a_rush_starts_the_worker_which_then_draws_everything(render_pool):
    assert await each_gets_its_own(render_pool, AT_A_TIME - 1)
    assert not starting() and render_pool.worker_pid is None
    assert await rush(render_pool) == await render_pool.drawn(os.getpid) != os.getpid()
    assert canvas._kept.cache_info().currsize == 0
    assert await each_gets_its_own(render_pool, AT_A_TIME + 1)


async def test_one_core_has_no_worker(render_pool, monkeypatch):
    monkeypatch.setattr(module, "_cores", lambda: 1)
    assert await each_gets_its_own(render_pool, AT_A_TIME)
    assert not starting() and render_pool.worker_pid is None


async def test_a_killed_worker_loses_no_picture_and_is_replaced_after_a_rest(render_pool, caplog):
    first = await rush(render_pool)
    os.kill(first, signal.SIGTERM)
    assert await each_gets_its_own(render_pool, 2 * AT_A_TIME)
    assert not starting() and render_pool.worker_pid is None
    assert caplog.text.count("The drawing worker failed") == 1
    render_pool._next_start -= module.REST_SECONDS
    assert await rush(render_pool) != first


@pytest.mark.parametrize("in_a_worker", [False, True])
async def test_a_picture_that_cannot_be_drawn_fails_alone(render_pool, in_a_worker):
    pid = await rush(render_pool) if in_a_worker else None
    pictures = [partial(render_board, Snapshot(), theme="tartan"), *boards(2)]
    bad, *rest = await asyncio.gather(*map(render_pool.drawn, pictures), return_exceptions=True)
    assert isinstance(bad, ValueError) and "tartan" in str(bad)
    assert rest == [draw() for draw in pictures[1:]]
    assert render_pool.worker_pid == pid


async def test_a_picture_that_cannot_be_sent_is_drawn_by_the_thread(render_pool):
    pid = await rush(render_pool)
    assert await render_pool.drawn(lambda: b"picture") == b"picture"
    assert render_pool.worker_pid == pid


async def test_closing_ends_the_worker_and_late_pictures_are_still_drawn(render_pool):
    pid = await rush(render_pool)
    await render_pool.close()
    assert await each_gets_its_own(render_pool, AT_A_TIME)
    assert render_pool.worker_pid is None and not Path(f"/proc/{pid}").exists()
