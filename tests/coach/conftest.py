import asyncio

import pytest

from bot.coach import Analyst


def _opened(**options):
    analyst = Analyst(seed=1, **options)
    yield analyst
    asyncio.run(analyst.close())


@pytest.fixture(scope="session")
def analyst():
    """Shared, as a worker takes a moment to start."""
    yield from _opened()


@pytest.fixture
def fresh():
    """For a test that harms the worker."""
    yield from _opened()
