"""What a player has waited for still arrives when Discord fails or stalls."""

import asyncio

import discord
import pytest

from bot.coach import Analyst, Review, Skill
from tests.review.test_coach import SHORT_MATCH, needs_engine
from tests.support import simulated
from tests.support.club import buttons, refusal

pytestmark = needs_engine

LAST_ROLL = "XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10"


@pytest.fixture
def slow_review(monkeypatch):
    async def review(self, record, *_, **__):
        await asyncio.sleep(30)
        return Review(record.names, (Skill(4.0, 4.0, None, 2, 0.5),) * 2, (0.5, 0.6), (0,), ())

    monkeypatch.setattr(Analyst, "review", review)


async def outage(club):
    """Most of a minute in which every call fails, and then time to recover."""
    club.env.inject_error("*", "*", status=503, times=None)
    await club.env.advance_time(51)
    simulated.stop_failing(club.env)
    await club.env.advance_time(60)


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
async def test_a_card_gains_its_prs_after_an_outage(slow_review, club):
    await club.win(club.ann, club.bob)
    await outage(club)
    assert "PR 4.0" in club.board().content
    assert not club.sql("SELECT * FROM review_backlog")


async def test_an_analysis_outlasts_an_outage_and_stays_private(slow_review, club):
    await club.win(club.ann, club.bob)
    answer = await club.say(club.ann, "analysis")
    assert "already on its way" in refusal(await club.say(club.ann, "analysis"))
    await outage(club)
    assert "PR 4.0" in refusal(answer)
    assert not club.said("**Analysis**")


async def test_an_analysis_from_before_a_restart_outlasts_an_outage(slow_review, club):
    await club.say(club.ann, "analysis", file=("m.mat", SHORT_MATCH))
    await club.restart()
    await outage(club)
    (sent,) = club.said("PR 4.0")
    assert club.pinged(sent) == [club.ann.id]


async def test_a_rollout_waits_for_no_edit_and_is_run_once_for_two_presses(club, monkeypatch):
    hint = (await club.say(club.ann, "hint", id=LAST_ROLL)).response
    rolled, roll_out, edit = [], Analyst.roll_out, discord.Interaction.edit_original_response

    async def stalling(*arguments, **changes):
        if not rolled:
            await asyncio.sleep(3600)
        return await edit(*arguments, **changes)

    async def noted(*arguments):
        rolled.append(await roll_out(*arguments))
        await asyncio.sleep(30)
        return rolled[-1]

    monkeypatch.setattr(Analyst, "roll_out", noted)
    monkeypatch.setattr(discord.Interaction, "edit_original_response", stalling)
    deeper = buttons(hint)["Deeper"].custom_id
    presses = [simulated.raw_click(club.env, club.ann, hint.message, deeper) for _ in range(2)]
    answers = await simulated.at_once(club.env, *presses)
    assert len(rolled) == 1
    await outage(club)
    result, second = sorted(map(refusal, answers), key=lambda text: "already have" in text)
    assert "432 trials" in result and "already have 1" in second
