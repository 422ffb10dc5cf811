"""The computer plays every variant."""

from engine import Snapshot
from engine.board.position import side_of
from engine.variants import GAMES
from tests.support.reviews import needs_engine


async def test_our_networks_play_a_whole_game(without_bgsage, club):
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
