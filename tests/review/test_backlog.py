"""Finished matches are reviewed without anyone asking."""

import asyncio

import pytest

from bot.coach import Analyst, Review, Skill
from tests.support.club import refusal

pytestmark = pytest.mark.parametrize("settings", [{"review_percent": 25}], indirect=True)

SKILL = Skill(4.0, 4.0, None, 2, 0.5)


@pytest.fixture
def begun(stub_engine, monkeypatch):
    """An engine that takes 100 s over a match, and 10 s when asked. Lists each review begun."""
    calls = []

    async def review(self, record, user_id=0, progress=None, *, background=False, charge=None):
        calls.append("unasked" if background else "asked")
        for done in range(2 if background else 1):
            await asyncio.sleep(50 if background else 10)
            if charge:
                charge(50)
            progress(done, 2)
        return Review(record.names, (SKILL, SKILL), (0.5, 0.6), (0,), ())

    monkeypatch.setattr(Analyst, "review", review)
    return calls


def reviewed(club):
    """In the order in which they were done."""
    return [row[0] for row in club.sql("SELECT match FROM analyses ORDER BY id")]


async def wait(club, seconds):
    for _ in range(seconds // 51):
        await club.env.advance_time(51)


async def test_it_rests_to_keep_its_budget_and_takes_the_latest_first(begun, club):
    for _ in range(3):
        await club.win(club.ann, club.bob)
    await wait(club, 357)
    assert (reviewed(club), len(begun)) == ([1], 1)
    await wait(club, 204)
    assert reviewed(club) == [1, 3]
    assert club.board(1).content.count("PR 4.0 (advanced) · luck +0.50") == 2
    assert club.board(1).attachments
    assert len(club.said("wins the")) == 3


async def test_the_backlog_is_bounded_survives_a_restart_and_puts_practice_last(
    begun, club, monkeypatch
):
    monkeypatch.setattr("bot.review.backlog.MAX_WAITING", 2)
    for _ in range(3):
        await club.win(club.ann, club.bob)
    monkeypatch.setattr("bot.practice.computer.Computer._answer", lambda *_: asyncio.sleep(0))
    await club.say(club.cat, "practice")
    await club.concede(club.cat)
    assert club.match(4).outcome
    await club.restart()
    await wait(club, 1020)
    assert reviewed(club) == [3, 2]
    assert "PR 4.0 (advanced) · luck +0.50" in club.board(2).content
    assert not club.sql("SELECT * FROM review_backlog")


async def test_someone_who_asks_does_not_wait_and_the_match_counts_once(begun, club):
    await club.win(club.ann, club.bob)
    answer = await club.say(club.ann, "analysis")
    await club.env.advance_time(11)
    assert "PR 4.0" in refusal(answer)
    assert "PR 4.0" in club.board().content
    await wait(club, 153)
    assert begun == ["unasked", "asked"]
    assert {row[0] for row in club.sql("SELECT decisions FROM standings")} == {2}


async def test_a_deleted_card_stays_deleted_and_a_deleted_player_is_not_told(begun, club):
    heard = []

    async def hook(tx, analysis_id, user_id, seat, review):
        heard.append(user_id)

    club.env.bot.services.reviews.on_review.append(hook)
    await club.win(club.ann, club.bob)
    await club.board().delete()
    club.sql("UPDATE players SET user_id = NULL WHERE user_id = ?", club.bob.id)
    await wait(club, 102)
    assert (reviewed(club), heard) == ([1], [club.ann.id])
    assert not club.said("wins the")
