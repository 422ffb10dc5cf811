import re

import pytest

from bot.coach import Analyst
from bot.practice.ui.posts import hint as posts
from engine import Snapshot
from tests.support.club import buttons, refusal
from tests.support.positions import board

pytestmark = pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")

RACE = board({9: 1, 8: 2, 6: 2}, {16: 1, 17: 2, 19: 2})


async def test_a_cube_hint_has_the_take_point_and_goes_deeper(club, monkeypatch):
    shares = []
    monkeypatch.setattr(
        "bot.practice.ui.commands.hint.rolling_post",
        lambda share: shares.append(share) or posts.rolling_post(share),
    )
    snapshot = Snapshot(RACE, length=5, score=(3, 3))
    hint = (await club.say(club.ann, "hint", id=snapshot.xgid)).response
    assert hint.content.count("(gammons 0.0%)") == 2
    assert "Take point at this score: about 32.3%" in hint.content
    deeper = await club.ann.click(hint, label="Deeper")
    assert re.search(r"432 trials.*no double \+0\.\d+ ± 0\.0\d+, take", refusal(deeper), re.S)
    assert shares[0] == 0 and len(shares) > 2 and shares == sorted(set(shares))


async def test_a_forced_play_offers_nothing_deeper(club):
    hint = await club.say(club.ann, "hint", id=Snapshot(RACE, dice=(6, 6)).xgid)
    assert "loses" in refusal(hint) and not buttons(hint.response)


async def test_a_hint_from_before_a_match_goes_no_deeper_during_it(club):
    hint = (await club.say(club.ann, "hint", id=Snapshot(RACE, dice=(3, 2)).xgid)).response
    await club.start()
    club.arrange(position=RACE, dice=(3, 2), moves=10)
    assert "against a person" in refusal(await club.ann.click(hint, label="Deeper"))
