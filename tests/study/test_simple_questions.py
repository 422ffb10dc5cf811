"""Drills, puzzles and openings for someone at the simple board."""

import re

import pytest

from bot.study.openings.table import Score
from bot.study.openings.ui.posts import QUIZ_FIRST, QUIZ_REPLY
from engine import Snapshot
from engine.board.position import START
from tests.study.drills.test_drills import claim
from tests.support.club import buttons, enabled, menu
from tests.support.judged import blunder, review_of
from tests.support.reviews import needs_engine
from tests.support.simulated import at_once, raw_click

JARGON = re.compile(r"`|\w/\w|equity|\d\.\d|%|-ply")


async def answer(club, control):
    ann = club.ann
    page = (await club.say(ann, "settings", simple=True)).response
    await at_once(club.env, raw_click(club.env, ann, page.message, control))
    while "Undo" in buttons(page):
        offered = enabled(page)
        assert not menu(page) and not JARGON.search(page.content + " ".join(offered))
        await ann.click(page, label="Confirm" if "Confirm" in offered else offered[0])
    if cube := {"No double", "Take"} & {*buttons(page)}:
        await ann.click(page, label=cube.pop())
    assert not JARGON.search(page.content)
    return page


@needs_engine
@pytest.mark.parametrize("quiz", [QUIZ_FIRST(Score.MONEY, 0, ""), QUIZ_REPLY(0)])
async def test_an_opening(club, quiz):
    assert "green arrows" in (await answer(club, quiz)).content


@needs_engine
async def test_a_drill(club):
    review = review_of(blunder(Snapshot(START, dice=(3, 1)), "6/2", "8/5 6/5", 0.3))
    await claim(club, club.ann, review, 0)
    text = (await answer(club, "drill:any")).content
    assert "There was a better choice" in text and "green arrows" in text


@needs_engine
async def test_a_puzzle_and_its_solution(club):
    page = await answer(club, "puzzle-today")
    assert "Your answer is in" in page.content
    await club.env.advance_time(25 * 3600)
    text = (await answer(club, "puzzle:1")).content
    assert "✅" in text or "❌" in text
