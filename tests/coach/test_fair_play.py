from dataclasses import replace

import pytest

from bot.coach import fair_play
from bot.matches.intents import Act
from bot.matches.store import matches
from engine import Snapshot, legal_plays
from engine.board.position import START
from engine.play.actions import Kind
from engine.play.game import BACKGAMMON
from tests.support.reviews import live_match


async def is_refused(offline, person, position):
    try:
        await fair_play.check_position(offline.services.db.reader, person.user_id, position)
    except fair_play.InPlay:
        return True
    return False


@pytest.mark.parametrize("variant", ["backgammon", "tavla"])
async def test_a_players_own_position_is_known_in_any_disguise(offline, variant):
    now = (await live_match(offline, moves=2, variant=variant)).match.snapshot
    first = next(a for a in await matches.log(offline.services.db.reader, 1) if a.steps)
    for position in [
        now.position,
        now.position.flipped(),
        Snapshot.from_id(replace(now, dice=(6, 6)).xgid).position,
        legal_plays(now.position, now.dice)[0].result.flipped(),
        START.moved(*first.steps),
    ]:
        assert await is_refused(offline, offline.ann, position)
        assert not await is_refused(offline, offline.cat, position)
    assert not await is_refused(offline, offline.ann, START)


async def test_the_opening_is_free_to_study_only_until_a_match_has_started(offline):
    await live_match(offline, length=5)
    assert not await is_refused(offline, offline.ann, START)
    stored = await live_match(offline, moves=2, length=5)
    resign = Act(Kind.RESIGN, BACKGAMMON)
    match = (await offline.services.turns.submit(stored.id, offline.bob, None, resign)).match
    assert (match.score, match.game.moves) == ((3, 0), 0)
    assert await is_refused(offline, offline.ann, START)
