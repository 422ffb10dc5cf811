import asyncio
from dataclasses import replace

import pytest

from bot.coach import Analyst
from bot.coach.uploads import read_upload
from tests.support.judged import review_of


@pytest.fixture
def files_read_here(monkeypatch):
    """Saves starting the process that reads them."""

    async def read(self, upload, user_id):
        return read_upload(upload)

    async def read_again(self, upload):
        return read_upload(upload).record

    monkeypatch.setattr(Analyst, "read", read)
    monkeypatch.setattr(Analyst, "read_again", read_again)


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
def stub_engine(files_read_here, monkeypatch):
    """It comes before `club` or `offline`."""
    monkeypatch.setattr("bot.coach.analyst.why_unavailable", lambda: None)
    monkeypatch.setattr(Analyst, "review", (engine := StubEngine()).review)
    return engine
