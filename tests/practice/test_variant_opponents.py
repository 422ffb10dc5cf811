"""The computer plays every variant, and judges only those that it knows well."""

from engine import Snapshot
from engine.board.position import side_of
from engine.variants import GAMES
from tests.support.club import refusal
from tests.support.reviews import needs_engine


async def test_our_networks_play_without_the_engine_and_judge_nobody(club, monkeypatch):
    monkeypatch.setattr("bot.coach.support.why_no_bgsage", lambda: "No engine here.")
    await club.restart()
    assert "No engine" in refusal(await club.say(club.ann, "practice", variant="tavli"))
    assert "tutor" in refusal(await club.say(club.ann, "practice", variant="fevga", tutor=True))
    await club.say(club.ann, "practice", variant="hypergammon", level="advanced")
    while not club.match().outcome:
        await club.type_turn()
    club.check_log()
    assert club.match().game.position.variant == "hypergammon"


@needs_engine
async def test_tavla_is_played_hinted_and_analysed_with_no_triple(club):
    await club.say(club.ann, "practice", variant="tavla")
    await club.get_under_way()
    assert "Deeper" in str((await club.say(club.ann, "hint")).response.components)
    await club.say(club.ann, "resign", what="gammon")
    assert "PR" in (await club.say(club.ann, "analysis")).response.content

    analyst, equities = club.env.bot.services.analyst, {}
    for name in ("backgammon", "tavla"):
        position = GAMES[name](side_of({1: 3}), side_of({23: 15}))
        hint = await analyst.judge(Snapshot(position, dice=(6, 6), cube_limit=1))
        equities[name] = round(hint.plays[0].equity, 2)
    assert equities == {"backgammon": 3, "tavla": 2}
