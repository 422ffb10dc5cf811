"""The machine misbehaves: its disk, its database file, its processes."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.core.storage.migrate import migrate
from tests.faults.scene import reply, scene_in, send
from tests.support import simulated
from tests.support.loopback import Loopback, controls, launch

pytestmark = pytest.mark.faults
UNLIMITED = -1
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit and /proc")


@pytest.fixture
async def scene(tmp_path):
    async with scene_in(tmp_path) as scene:
        yield scene


def limit_files(process, size):
    """At 0, no write to any file succeeds."""
    import resource  # Not on Windows.

    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (size, UNLIMITED))


async def refused(scene, board, cause):
    answer = await scene.confirm(board)
    channel = scene.channel
    await scene.discord.until(
        lambda: any(m.is_ephemeral and cause in m.content for m in scene.discord.messages(channel))
    )
    await scene.discord.until(lambda: cause in scene.process.output)
    assert answer.kind != "update"
    assert scene.witness.latest(board.match).revision == board.revision
    assert scene.row(board)["revision"] == board.revision


@on_linux
async def test_a_full_or_locked_database_shows_nothing_unsaved_and_play_resumes(scene):
    process = await scene.launch()
    board = await scene.new_match()
    await scene.ready()
    with closing(sqlite3.connect(scene.database, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        await refused(scene, board, "locked by another program")
    limit_files(process, 0)
    await refused(scene, board, "is full")
    limit_files(process, UNLIMITED)

    # Now it fills between saving and posting, and Discord fails too: no timer can be written.
    scene.rule(send, then=lambda: limit_files(process, 0), error=(503, 0))
    complaints = process.output.count("is full")
    await scene.confirm(board)
    await scene.discord.until(lambda: process.output.count("is full") > complaints)
    limit_files(process, UNLIMITED)
    await scene.played_once(board)


async def test_sigterm_finishes_the_turn_in_flight_and_takes_no_more(scene):
    process = await scene.launch()
    other, board = await scene.new_match(), await scene.new_match()
    second = await launch(scene.discord, scene.database, wait=False)
    assert await second.exited() == 75
    assert "already running" in second.output

    slow = scene.rule(send, hold=asyncio.Event())
    await scene.confirm(board)
    await scene.discord.until(lambda: slow.hits)
    process.signal(signal.SIGTERM)
    await scene.discord.until(lambda: "Stopping" in process.output)
    assert "restarting" in (await scene.confirm(other)).message.content
    slow.hold.set()
    assert await process.exited() == 0
    assert scene.row(board)["shown_revision"] == board.revision + 1
    assert scene.row(other)["revision"] == other.revision
    await scene.witness.check()


async def test_a_board_that_a_reset_token_stopped_is_posted_at_the_next_start(scene):
    process = await scene.launch(env={"BARPOINT_LOG_LEVEL": "debug"})
    board = await scene.new_match()
    await scene.ready()
    signed_out = scene.rule(lambda call: not reply(call), error=(401, 0), times=99)
    await scene.confirm(board)
    await scene.discord.until(lambda: signed_out.hits)
    await process.stop()
    assert len(signed_out.hits) == 1
    scene.discord.rest.rules.clear()
    await scene.launch()
    await scene.played_once(board)


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


@on_linux
async def test_a_killed_analysis_worker_is_replaced(scene):
    pytest.importorskip("bgsage")
    process, discord = await scene.launch(), scene.discord
    channel, (ann,) = scene.crowd.gather(1)

    async def hint():
        seen = {message.id for message in discord.messages(channel)}
        await discord.slash(ann, channel, "hint", id="4HPwATDgc/ABMA:cIkFAAAAAAAA")
        await discord.until(
            lambda: {m.id for m in discord.messages(channel) if "8/5 6/5" in m.content} - seen
        )

    await hint()
    (worker,) = children_of(process.pid)
    os.kill(worker, signal.SIGKILL)
    await hint()
    await discord.until(lambda: "The analysis worker failed" in process.output)
    await discord.slash(ann, channel, "practice")
    await discord.until(lambda: discord.board(channel, lambda board: "Hint" in controls(board)))
    # The worker shares the bot's output, which ends only when both have.
    assert await process.kill() == -signal.SIGKILL


async def test_a_damaged_database_stops_the_start_untouched(scene):
    migrate(scene.database)
    sound = scene.database.read_bytes()
    scene.database.write_bytes(before := sound[:4096].ljust(len(sound), b"\xff"))
    process = await scene.launch(wait=False)
    assert await process.exited() == 78
    assert "damaged" in process.output and "Traceback" not in process.output
    assert scene.database.read_bytes() == before
    assert not scene.discord.calls


async def test_the_child_reaches_only_its_own_discord(scene):
    async with Loopback() as other:
        program = f"import socket; socket.create_connection(('127.0.0.1', {other.port}))"
        (scene.database.parent / "stray.py").write_text(program)
        env = {"PYTHONPATH": str(scene.database.parent)}
        process = await launch(scene.discord, scene.database, "stray", env=env, wait=False)
        assert await process.exited() == 1
    assert "only the loopback Discord may be reached" in process.output


async def test_an_application_with_an_entry_point_command_starts(scene):
    backend = scene.discord.backend
    simulated.add_entry_point(backend)
    scene.rule(
        lambda call: call.method == "PUT" and simulated.has_entry_point(backend),
        error=(400, 50240),
        times=9,
    )
    process = await scene.launch()
    assert "Removing the launch command" in process.output
    assert backend.find_command("challenge", None)
