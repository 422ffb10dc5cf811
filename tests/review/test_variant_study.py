"""Every variant has history and replay, and only those that the engine knows have analysis."""

import pytest

from engine import Snapshot
from engine.variants import Tavla
from tests.study.drills.test_drills import FIGHT, claim, move_error, review_of
from tests.support.club import buttons, menu, refusal


@pytest.mark.parametrize("settings", [{"review_percent": 100}], indirect=True)
@pytest.mark.parametrize("variant", ["hypergammon", "plakoto", "fevga", "tavli", "nardy"])
async def test_a_game_with_no_analysis_is_replayed_and_says_why_it_has_none(club, variant):
    await club.start(variant=variant, length=3)
    await club.get_under_way()
    assert "has no hints" in refusal(await club.say(club.ann, "hint"))
    # A row that the backlog had taken and dropped would leave no trace.
    club.sql(
        "CREATE TRIGGER no BEFORE INSERT ON review_backlog BEGIN SELECT raise(FAIL, 'no'); END"
    )
    await club.say(club.ann, "resign", what="match")
    assert "Export" in buttons(club.board())
    assert "Analysis" not in buttons(club.board())
    assert "has no hints" in refusal(await club.say(club.ann, "analysis"))
    assert not club.sql("SELECT * FROM analyses")
    assert "eXtreme" not in refusal(await club.say(club.ann, "export"))

    page = (await club.say(club.ann, "history")).response
    await club.ann.select(page, [menu(page).options[0].value])
    await club.ann.click(page, label="Next")
    assert Snapshot.from_id(page.content).position.variant == club.match().game.position.variant
    await club.ann.click(page, label="Game ⏭")
    assert "Analysis" not in buttons(page)


async def test_a_drill_keeps_its_game(club):
    await claim(club, club.ann, review_of(move_error(at=Tavla(FIGHT.mover, FIGHT.opponent))), 0)
    drill = (await club.say(club.ann, "study drill")).response
    assert "Tavla" in drill.content
    await club.ann.click(drill, label="Show the answer")
    assert Snapshot.from_id(drill.content).position.variant == "tavla"
