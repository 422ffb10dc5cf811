"""The real process, against a Discord on loopback."""

import asyncio
import os
import signal
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.cli import main
from tests.support.loopback import TOKEN, Loopback, Rule, launch
from tests.support.loopback.rest import INTERACTION_TOKEN

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
async def world():
    async with Loopback(deadline=30, hurried=True) as world:
        yield world


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(status, port):
    async with asyncio.timeout(30):
        while (answer := await get(port, "/healthz"))[0] != status:
            await asyncio.sleep(0.05)
    return answer[1]


async def test_a_monitored_run_at_debug_level_ends_cleanly_and_logs_no_secret(
    world, database, sql, monkeypatch
):
    server = world.add_server()
    channel = world.add_channel(server)
    ann, bob = world.add_member(server, "ann"), world.add_member(server, "bob")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    env = {"LOG_LEVEL": "debug", "MONITOR_PORT": str(port)}
    bot = await launch(world, database, env={f"BARPOINT_{k}": v for k, v in env.items()})
    assert await health_becomes(200, port) == "ok\n"
    monkeypatch.setenv("BARPOINT_MONITOR_PORT", str(port))
    assert main(["health"]) == 0
    await world.until(lambda: "Backed up to" in bot.output)

    offer = await world.slash(ann, channel, "challenge", opponent=bob)
    await world.click(bob, offer.message, "Accept")
    lost = Rule(lambda call: INTERACTION_TOKEN in call.path, lose="reply")
    world.rest.rules.append(lost)
    await world.slash(ann, channel, "help")
    families = text_string_to_metric_families((await get(port, "/metrics"))[1])
    figures = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
    assert figures["barpoint_requests_total", "done"] >= 1
    assert figures["barpoint_requests_total", "busy"] == 0
    assert figures["barpoint_servers",] == figures["barpoint_connected",] == 1
    assert figures["barpoint_players_waiting",] == 0
    assert figures["barpoint_last_backup_timestamp_seconds",] > 0

    world.gateway.accepting.clear()
    world.gateway.drop(resumable=False)
    assert "Not connected" in await health_becomes(503, port)
    assert main(["health"]) == 1
    world.gateway.accepting.set()
    assert await bot.stop() == 0
    assert main(["health"]) == 1
    assert lost.hits
    assert "Traceback" not in bot.output
    ((secret,),) = sql(database, "SELECT secret FROM matches")
    for hidden in (TOKEN, INTERACTION_TOKEN, secret.hex(), repr(secret)[2:-1]):
        assert hidden not in bot.output


async def test_a_kill_frees_the_lock_and_ctrl_c_ends_a_login_that_hangs(world, database):
    hang = Rule(lambda call: True, times=2, hold=asyncio.Event())
    world.rest.rules.append(hang)
    first = await launch(world, database, wait=False)
    await world.until(lambda: hang.hits)
    assert main(["backup", "copy.db"]) == 0
    assert main(["restore", "copy.db"]) == 75
    await first.kill()

    second = await launch(world, database, wait=False)
    await world.until(lambda: len(hang.hits) == 2 or not second.running)
    second.signal(signal.SIGINT)
    assert await second.exited() == 0
    assert "Traceback" not in second.output
