import logging
import random

import pytest

from bot.app import create_bot
from bot.settings import Settings
from tests.support import limits, simulated
from tests.support.club import Club
from tests.support.offline import Offline


@pytest.fixture
def settings(request, tmp_path):
    changes = getattr(request, "param", {})
    usual = {"database": tmp_path / "club.db", "actions_per_minute": 0, "review_percent": 0}
    return Settings(**usual | changes)


@pytest.fixture
def simcord_bot(settings, monkeypatch):
    """The real bot with seeded dice, and seeded errors by the computer.

    A payload that Discord would refuse fails the test.
    """
    monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
    monkeypatch.setattr("bot.coach.analyst.Random", lambda seed: random.Random(seed or 0))
    faults = []
    simulated.be_strict(monkeypatch, lambda *request: faults.extend(limits.faults(*request)))
    yield create_bot(settings)
    assert not faults


@pytest.fixture
async def offline(settings, monkeypatch):
    """The rules and a real database, with seeded dice and no Discord."""
    monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
    yield (opened := await Offline(settings).open())
    await opened.services.close()


@pytest.fixture
def few_heartbeats(monkeypatch):
    """For tests that pass weeks. Heartbeats matter only in a crash, and each is a commit."""
    monkeypatch.setattr("bot.core.scheduler.SHORTEST_HEARTBEAT", 2 * 86400)


@pytest.fixture
async def club(simcord_env, settings, caplog):
    """A server with Ann, Bob and Cat in it. A logged error fails the test."""
    simcord_env.settle_timeout = 9
    yield Club(simcord_env, settings)
    await simcord_env.bot.close()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [(r.getMessage(), r.exc_info) for r in errors]
