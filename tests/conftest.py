import gc
import logging
import math
import os
import random
import shutil
import sys

import pytest

from bot.app import create_bot
from bot.core.storage.migrate import migrate
from bot.settings import Settings
from tests.support import limits, simulated
from tests.support.club import Club
from tests.support.offline import Offline

# Otherwise each import of numpy starts threads that spin, and our matrices are too small for them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Python's container images often set this, and each process that a test starts then compiles anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left with one at the end."""
    items.sort(key=lambda item: not item.path.name.startswith(("test_demo", "test_install")))


def pytest_collection_finish():
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    migrate(path := tmp_path_factory.mktemp("new") / "new.db")
    return path


@pytest.fixture
def settings(request, tmp_path):
    changes = getattr(request, "param", {})
    usual = {"database": tmp_path / "club.db", "actions_per_minute": 0, "review_percent": 0}
    return Settings(**usual | changes)


@pytest.fixture
def prepared(settings, new_database, monkeypatch):
    """Seeded dice and errors by the computer, and a database, unless the test has brought one."""
    monkeypatch.setattr("secrets.token_bytes", random.Random(0).randbytes)
    monkeypatch.setattr("bot.coach.analyst.Random", lambda seed: random.Random(seed or 0))
    if not settings.database.exists():
        shutil.copy(new_database, settings.database)


@pytest.fixture
def simcord_bot(request, settings, prepared, monkeypatch):
    """The real bot. A payload that Discord would refuse fails the test."""
    if not request.node.get_closest_marker("translated_commands"):
        monkeypatch.setattr("bot.app.Translator", lambda: None)  # It is half of a start-up's time.
    if not request.node.get_closest_marker("welcomed"):
        monkeypatch.setattr("bot.lobby.welcoming.NEW_FOR", -math.inf)
    # simcord has no rate limits, and no time passes between turns.
    monkeypatch.setattr("bot.chat.sending.channels.SENDS", 10**6)
    monkeypatch.setattr("bot.matches.ui.board_sender.FOLLOW_UPS", 10**6)
    faults = []
    simulated.be_strict(monkeypatch, lambda *request: faults.extend(limits.faults(*request)))
    yield create_bot(settings)
    assert not faults


@pytest.fixture
async def offline(settings, prepared):
    """The rules and a real database, with no Discord."""
    yield (opened := await Offline(settings).open())
    await opened.services.close()


@pytest.fixture
def few_heartbeats(monkeypatch):
    """For tests that pass weeks. Heartbeats matter only in a crash, and each is a commit."""
    monkeypatch.setattr("bot.core.scheduler.SHORTEST_HEARTBEAT", 2 * 86400)


@pytest.fixture
async def club(simcord_env, settings, caplog, monkeypatch):
    """A server with Ann, Bob and Cat in it. A logged error fails the test."""
    simulated.be_patient(monkeypatch, simcord_env)
    yield Club(simcord_env, settings)
    await simcord_env.bot.close()
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not [(r.getMessage(), r.exc_info) for r in errors]


@pytest.fixture
def without_bgsage(monkeypatch):
    """Our own networks judge every game, as on a machine for which bgsage has no build."""
    monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: "bgsage is not installed.")
