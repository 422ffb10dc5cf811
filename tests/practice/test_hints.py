import asyncio
import re

import discord

from bot.coach import Analyst
from bot.practice.ui import hint_posts as posts
from engine import Snapshot
from tests.support import simulated
from tests.support.club import buttons, refusal
from tests.support.positions import board
from tests.support.reviews import needs_engine, outage

LAST_ROLL = "XGID=-A----A-----------------a-:0:0:1:00:0:0:0:0:10"
RACE = board({9: 1, 8: 2, 6: 2}, {16: 1, 17: 2, 19: 2})


@needs_engine
async def test_hints_on_an_id_and_in_practice_rank_plays_or_the_cube(club, monkeypatch):
    shares = []
    monkeypatch.setattr(
        "bot.practice.ui.hints.rolling_post",
        lambda share: shares.append(share) or posts.rolling_post(share),
    )
    snapshot = Snapshot(RACE, length=5, score=(3, 3))
    hint = (await club.say(club.ann, "hint", id=snapshot.xgid)).response
    assert hint.content.count("(gammons 0.0%)") == 2
    assert "Take point at this score: about 32.3%" in hint.content
    deeper = await club.ann.click(hint, label="Deeper")
    assert re.search(r"\d+ trials.*no double \+0\.\d+ ± 0\.0\d+, take", refusal(deeper), re.S)
    assert shares[0] == 0 and len(shares) > 1 and shares == sorted(set(shares))

    forced = await club.say(club.ann, "hint", id=Snapshot(RACE, dice=(6, 6)).xgid)
    assert "loses" in refusal(forced) and not buttons(forced.response)

    await club.say(club.ann, "practice")
    club.arrange(dice=(3, 1))
    hint = await club.say(club.ann, "hint")
    assert refusal(hint).startswith("1. `8/5 6/5`")
    assert hint.response.attachments
    club.arrange()
    assert "No double" in refusal(await club.tap("Hint"))


@needs_engine
async def test_no_door_gives_advice_on_ones_own_match(club):
    now = Snapshot(RACE, dice=(3, 2))
    earlier = (await club.say(club.ann, "hint", id=now.xgid)).response
    await club.start()
    club.arrange(position=RACE, dice=(3, 2), moves=10)
    drawn = (await club.say(club.cat, "position", id=now.gnubg_id)).response
    assert not drawn.ephemeral
    assert drawn.attachments
    for answer in [
        await club.say(club.ann, "hint"),
        await club.ann.user.slash("hint", id=now.xgid),
        await club.ann.user.slash("practice", id=now.xgid),
        await club.ann.click(earlier, label="Deeper"),
        await club.bob.click(drawn, label="Analyse"),
    ]:
        assert "against a person" in refusal(answer)
    assert "a member is playing" in refusal(await club.cat.click(drawn, label="Analyse"))
    assert "still being played" in refusal(await club.say(club.ann, "analysis", match=1))
    assert club.last_match() == 1


async def test_an_impossible_id_gets_its_cause(club):
    for command in ("hint", "position"):
        assert "ID" in refusal(await club.say(club.ann, command, id="@everyone " * 500))


@needs_engine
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
    assert "108 trials" in result and "answer is clear" in result and "already have 1" in second
