from dataclasses import replace

import pytest

from bot.coach import Analyst
from engine import Snapshot
from tests.support.club import refusal

pytestmark = pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")


async def test_the_opening_is_free_to_study_until_a_match_has_started(club):
    async def is_refused(snapshot):
        answer = await club.say(club.ann, "hint", id=snapshot.xgid)
        return "against a person" in refusal(answer) or not answer.response.attachments

    await club.start(length=5)
    opening = club.match().snapshot
    assert not await is_refused(opening)
    assert not await is_refused(Snapshot(dice=(6, 5)))
    assert "against a person" in refusal(await club.say(club.ann, "hint"))

    await club.type_turn()
    assert await is_refused(replace(club.match().snapshot, dice=(6, 5)))
    await club.get_under_way()
    await club.say(club.bob, "resign", what="backgammon")
    assert (club.match().score, club.match().game.moves) == ((3, 0), 0)
    assert await is_refused(club.match().snapshot)
