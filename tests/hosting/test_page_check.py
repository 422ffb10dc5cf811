"""Each way in which a proxy can be wrong, on loopback."""

import socket
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from aiohttp.test_utils import unused_port

from bot.cli import main
from bot.hosting.page_check import PageProblem, Unreached, check_page
from bot.settings import Settings
from bot.web.door import probe


@pytest.fixture
def settings(database):
    port = unused_port()
    url = f"http://127.0.0.1:{port}"
    return Settings(database=database, token="not.a.token", web_url=url, web_port=port)


@asynccontextmanager
async def serving(route, port=None):
    app = web.Application()
    app.add_routes([route])
    async with Server(app, port=port) as server:
        yield f"http://127.0.0.1:{server.port}"


def saying(**response):
    async def answer(_):
        return web.Response(**response)

    return web.get(probe.PATH, answer)


def test_doctor_stands_in_for_a_stopped_bot_and_frees_its_port(settings, monkeypatch, capsys):
    monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: "No engine.")
    monkeypatch.setenv("BARPOINT_WEB_URL", settings.web_url)
    monkeypatch.setenv("BARPOINT_WEB_PORT", str(settings.web_port))
    assert main(["doctor"]) == 0
    assert f"ok      {settings.web_url} reaches this bot" in capsys.readouterr().out
    socket.create_server(("127.0.0.1", settings.web_port)).close()


async def test_the_port_may_be_held_by_this_bot_but_by_no_other(settings):
    async with serving(probe.route(settings), settings.web_port):
        await check_page(settings)
        with pytest.raises(PageProblem, match="change BARPOINT_WEB_PORT"):
            await check_page(replace(settings, token="another.bots.token"))


@pytest.mark.parametrize(
    ("status", "said"), [(502, "cannot reach the bot"), (200, "not as this bot")]
)
async def test_a_proxy_that_leads_elsewhere(settings, status, said):
    async with serving(saying(status=status, text="Welcome")) as url:
        with pytest.raises(PageProblem, match=f"{said}.*:{settings.web_port}"):
            await check_page(replace(settings, web_url=url))


async def test_a_proxy_that_passes_no_socket(settings):
    async with serving(saying(text=probe.mark_of(settings))) as url:
        with pytest.raises(PageProblem, match="Upgrade"):
            await check_page(replace(settings, web_url=url))


async def test_https_that_leads_straight_to_the_bot(settings):
    with pytest.raises(PageProblem, match="does not speak HTTPS"):
        await check_page(replace(settings, web_url=settings.web_url.replace("http", "https")))


async def test_silence_may_only_be_this_machines(settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(Unreached, match="Start the proxy"):
            await check_page(replace(settings, web_url=f"http://127.0.0.1:{deaf.getsockname()[1]}"))
