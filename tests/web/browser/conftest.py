import logging

import pytest

from tests.support.browser import chromium
from tests.support.staged import staged_demo


@pytest.fixture(scope="package")
def shared_demo(tmp_path_factory):
    with chromium() as browser, staged_demo(browser, tmp_path_factory.mktemp("demo")) as staged:
        yield staged


@pytest.fixture
def demo(shared_demo, caplog):
    """One bot and one Chromium for all tests. An error in a script or in the log fails the test."""
    yield shared_demo
    faults = shared_demo.clear()
    logged = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert not faults + [(r.getMessage(), r.exc_info) for r in logged]
