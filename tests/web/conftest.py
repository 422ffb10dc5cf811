from dataclasses import replace

import pytest

from bot.demo.live import replies_from_anywhere
from bot.demo.sockets import browsers_outside
from tests.support.web import Site, page_on


@pytest.fixture
def settings(request, settings):
    return replace(settings, **page_on() | getattr(request, "param", {}))


@pytest.fixture
async def site(offline, settings):
    await offline.services.web.start()
    yield (opened := Site(settings.web_url, lambda: offline.services))
    await opened.close()
    await offline.services.web.stop()


@pytest.fixture
async def club_site(club, settings, monkeypatch):
    """`await club.env.settle()` waits for what a request from the page has set going."""
    for name in ("PING_SECONDS", "CHECK_SECONDS"):  # Simulated time leaps.
        monkeypatch.setattr(f"bot.web.door.sockets.{name}", 10**9)
    # Settling waits in real time for any timer that is nearly due, and this one always is.
    monkeypatch.setattr("bot.web.lists.current.RECHECK_SECONDS", 10**9)
    with browsers_outside(club.env):
        yield (opened := Site(settings.web_url, lambda: club.env.bot.services))
        await opened.close()


@pytest.fixture
def sit(club, club_site):
    async def sit(who, number=None):
        tab = await club_site.tab(who, f"match/{number or club.last_match()}")
        await club.env.settle()
        return tab

    with replies_from_anywhere(club.env):
        yield sit
