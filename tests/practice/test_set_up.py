"""Practice that starts from an ID."""

from dataclasses import replace

import pytest
from hypothesis import assume, given

from bot.coach import Analyst
from engine import Snapshot
from engine.play.actions import Kind
from engine.play.dice import Cup
from engine.play.game import Phase
from engine.play.match import replay
from engine.play.set_up import first_action, rules_from
from engine.refusals import Refusal
from tests.engine.test_ids import snapshots
from tests.support.club import buttons, refusal
from tests.support.positions import seeded

needs_engine = pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")

OPENING = "-b----E-C---eE---c-e----B-"
RACE = "-AA--AA------------aa---a-"


@seeded(40)
@given(snapshots())
def test_the_log_replays_to_the_moment_of_the_id_with_player_0_to_act(snapshot):
    assume(any(snapshot.position.mover) and any(snapshot.position.opponent))
    assume(not (snapshot.doubled and (snapshot.crawford or snapshot.length == 1)))
    assume(snapshot.length != 1 or snapshot.cube == 1)
    rules = rules_from(snapshot).checked()
    begun = replay(rules, [first_action(rules)]).snapshot
    assert begun.turn == 0
    assert (begun.side(0), begun.dice) == (snapshot.side(snapshot.turn), snapshot.dice)
    # Two IDs are read together only if they show the same decision.
    assert Snapshot.from_id(f"{begun.xgid} {snapshot.xgid}").position == snapshot.position


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("-A------------------------:0:0:1:00:0:0:0:0:10", "game is over"),
        (f"{RACE}:0:0:1:00:0:0:0:27:10", "up to 25 points"),
        (f"{RACE}:11:1:1:00:0:0:0:0:12", "cube of up to 1024"),
        (f"{RACE}:0:0:1:D:0:4:1:5:10", "do not allow"),
    ],
)
def test_an_id_that_cannot_be_played_from_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        rules_from(Snapshot.from_id(fields))


def test_the_opening_position_without_dice_has_an_opening_roll_at_its_score():
    rules = rules_from(Snapshot.from_id(f"{OPENING}:0:0:1:00:4:2:1:5:10"))
    match = replay(rules, [first_action(rules)])
    assert (match.game.phase, match.score, match.game.crawford) == (Phase.OPENING, (4, 2), True)


@needs_engine
async def test_a_match_from_a_pending_double_to_its_analysis_and_rematch(club):
    await club.say(club.ann, "practice", id=f"Look: XGID={RACE}:1:1:1:D:3:1:0:5:10.")
    start = club.match()
    assert (start.score, start.game.cube, start.game.cube_owner) == ((1, 3), 2, 1)
    assert "set up from an ID" in club.board().content
    assert "no move to take back" in refusal(await club.tap("Take back"))
    await club.restart()
    await club.tap("Take")
    await club.tap("Take back")
    assert club.match() == start
    await club.tap("Take")
    while not club.match().outcome:
        await club.tap_turn()
    club.check_log()
    cup, log = Cup(club.row()["secret"], club.row()["salt"]), club.log()
    rolled = [action.dice for action in log if action.kind is Kind.ROLL]
    assert rolled == [cup.roll(number) for number in range(1, len(rolled) + 1)]

    card = club.board()
    assert cup.secret.hex() in card.content
    assert "began from an ID" in refusal(await club.ann.click(card, label="Export"))
    assert "takes" in refusal(await club.ann.click(card, label="Moves"))
    history = (await club.say(club.ann, "history")).response
    await club.ann.select(history, ["1:0"])
    assert "takes" in history.content
    assert "PR" in (await club.say(club.ann, "analysis")).response.content
    assert not club.sql("SELECT * FROM standings")
    await club.ann.click(card, label="Rematch")
    assert club.match(2) == start


@needs_engine
async def test_the_score_goes_on_from_the_id_into_the_crawford_game(club):
    await club.say(club.ann, "practice", id=f"{RACE}:0:0:-1:D:1:3:0:5:10")
    await club.tap("Drop")
    assert (club.match().score, club.match().game.crawford) == ((1, 4), True)
    assert "1–4" in club.said("Game 1 of match")[0].content
    club.check_log()


@needs_engine
async def test_an_id_whose_dice_leave_nothing_to_decide_plays_itself_out(club):
    await club.say(club.ann, "practice", id="-A----------------------a-:0:0:1:21:0:0:0:0:10")
    assert club.match().outcome.winner == 0
    assert "Rematch" in buttons(club.board())


@needs_engine
async def test_practice_is_refused_from_a_bad_id_or_ones_own_match(club):
    assert "no position" in refusal(await club.say(club.ann, "practice", id="my last game"))
    answer = await club.say(club.ann, "practice", id=Snapshot().xgid, length=3)
    assert "Leave `length` out" in refusal(answer)
    await club.start()
    await club.get_under_way()
    disguised = replace(club.match().snapshot, dice=(6, 6)).xgid
    assert "against a person" in refusal(await club.ann.user.slash("practice", id=disguised))
    assert club.last_match() == 1
