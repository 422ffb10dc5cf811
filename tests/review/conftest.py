import asyncio
from dataclasses import replace

import pytest

from bot.coach import Analyst
from tests.support.judged import review_of
from tests.support.shared_workers import shared_workers, worker_pool  # noqa: F401


class StubEngine:
    """Everyone's PR is 12. It lists the names in each match that it has begun."""

    def __init__(self):
        self.seconds, self.failure, self.begun = 0, None, []

    async def review(self, record, *_, **__):
        self.begun.append(record.names)
        await asyncio.sleep(self.seconds)
        if self.failure:
            raise self.failure
        return replace(review_of(), names=record.names)


@pytest.fixture
def stub_engine(monkeypatch):
    """It comes before `club` or `offline`."""
    monkeypatch.setattr(Analyst, "review", (engine := StubEngine()).review)
    return engine
