"""The page's settings, port, files and headers."""

import socket
from dataclasses import replace

import aiohttp
import pytest

from bot.core.listening import room_for_sockets
from bot.core.try_again import TryAgain
from bot.settings import SettingError, Settings, load_settings
from bot.wiring import Services


@pytest.mark.parametrize(
    ("given", "url", "port"),
    [
        ("HTTPS://Board.Example.org:443/", "https://board.example.org", 8080),
        ("https://bücher.example:8443", "https://xn--bcher-kva.example:8443", 8080),
        ("http://localhost:9000", "http://localhost:9000", 9000),
        ("http://192.168.1.5:9000", "http://192.168.1.5:9000", 9000),
        ("http://[::1]:9000", "http://[::1]:9000", 9000),
    ],
)
def test_an_address_is_read_as_a_browser_writes_it(tmp_path, given, url, port):
    settings = load_settings({"BARPOINT_WEB_URL": given}, tmp_path / ".env")
    assert (settings.web_url, settings.web_port, settings.web_host) == (url, port, "127.0.0.1")


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("http://board.example.org", "should begin with https"),
        ("http://localhost.example.org", "should begin with https"),
        ("http://8.8.8.8", "should begin with https"),
        ("http://0.0.0.0:8080", "should begin with https"),
        ("https://example.org/board", "cannot have a path"),
        ("https://example.org/?a=1", "cannot have a path"),
        ("board.example.org", "an address such as"),
        ("https://ann:secret@example.org", "an address such as"),
        ("https://example.org:99999", "an address such as"),
        ("https://a;b", "an address such as"),
    ],
)
def test_a_bad_address_is_refused_however_it_is_given(tmp_path, given, why):
    with pytest.raises(SettingError, match=f"BARPOINT_WEB_URL .*{why}"):
        load_settings({"BARPOINT_WEB_URL": given}, tmp_path / ".env")
    with pytest.raises(SettingError, match=why):
        Settings(web_url=given)


async def test_a_port_in_use_is_named_but_is_not_wanted_while_the_page_is_off(settings):
    with socket.create_server(("127.0.0.1", settings.web_port)):
        await Services(replace(settings, web_url=""), lambda: 0).web.start()
        with pytest.raises(TryAgain, match=f"Port {settings.web_port} is in use.*_WEB_PORT"):
            await Services(settings, lambda: 0).web.start()


@pytest.mark.parametrize(
    ("soft", "hard", "raised", "fit"), [(1024, 10**6, [4512], 4000), (256, 1024, [1024], 512)]
)
def test_the_limit_on_open_files_is_raised_or_kept_within(monkeypatch, soft, hard, raised, fit):
    resource, asked = pytest.importorskip("resource"), []
    monkeypatch.setattr(resource, "getrlimit", lambda _: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda _, limits: asked.append(limits[0]))
    assert (room_for_sockets(Settings().web_sockets), asked) == (fit, raised)


async def test_files_are_compressed_and_checked_each_time(site):
    get, script = site.browser().http.get, f"{site.url}/s/anyone/static/main.js"
    first, plain = await get(script), await get(script, headers={"Accept-Encoding": ""})
    assert first.content_type == "text/javascript" and await first.read() == await plain.read()
    assert first.content_length < plain.content_length / 2
    assert first.headers["Cache-Control"] == "no-cache"
    held = {"If-None-Match": first.headers["ETag"]}
    assert (await get(script, headers=held)).status == 304
    assert (await get(script.replace("main", "socket"), headers=held)).status == 200


async def test_every_answer_has_the_policy_and_only_the_pages_files_are_served(site):
    get = site.browser().http.get
    for path, status in {
        "": 200,
        "s/anyone/": 200,
        "sign-in": 405,
        "static/": 404,
        "static/..%2F__init__.py": 404,
        "static/..%2Fthemes%2Fdark.toml": 404,
    }.items():
        async with get(f"{site.url}/{path}") as answer:
            policy = answer.headers["Content-Security-Policy"]
            assert answer.status == status and "unsafe" not in policy
            assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
            assert answer.headers["Referrer-Policy"] == "no-referrer"
            assert answer.headers["X-Content-Type-Options"] == "nosniff"


async def test_another_site_can_neither_sign_in_nor_open_a_socket(offline, site):
    browser, link = await site.signed_in(offline.ann), await site.link(offline.ann)
    http, body = browser.http, {"token": link.partition("#")[2]}
    del http.headers["Origin"]
    for origin in ("https://example.org", "null", site.url + "0", None):
        headers = {"Origin": origin} if origin else {}
        answer = await http.post(browser.prefix + "sign-in", json=body, headers=headers)
        assert answer.status == 403 and site.url in await answer.text()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(browser.prefix + "socket", headers=headers)
    await site.browser().follow(link)


async def test_a_sign_in_that_is_no_token_is_refused(site):
    post = site.browser().http.post
    for body, status in (
        (b"", 400),
        (b'{"token": "\xff"}', 400),
        (b'{"token": "//example.org/.a.b"}', 400),
        (b'{"x": ' + b"[" * 1000, 400),
        (b" " * 2000, 413),
    ):
        async with post(f"{site.url}/sign-in", data=body, allow_redirects=False) as answer:
            assert answer.status == status
