from engine import Snapshot
from engine.variants import Tavla
from tests.study.drills.test_drills import FIGHT, hear, move_error
from tests.support.judged import review_of


async def test_a_drill_keeps_its_game(club):
    review = review_of(move_error(at=Tavla(FIGHT.mover, FIGHT.opponent)))
    await hear(club.env.bot.services, club.guild.id, club.ann.id, review, 0)
    drill = (await club.say(club.ann, "study drill")).response
    assert "Tavla" in drill.content
    await club.ann.click(drill, label="Show the answer")
    assert Snapshot.from_id(drill.content).position.variant == "tavla"
