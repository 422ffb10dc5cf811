"""Practice that starts from an ID."""

from engine import Snapshot
from engine.play.actions import Kind
from engine.play.dice import Cup
from tests.support.club import buttons, menu, refusal
from tests.support.reviews import needs_engine

RACE = "-AA--AA------------aa---a-"


@needs_engine
async def test_a_match_from_a_pending_double_to_its_analysis_and_rematch(club):
    await club.say(club.ann, "practice", id=f"Look: XGID={RACE}:1:1:1:D:3:1:0:5:10.")
    start = club.match()
    assert (start.score, start.game.cube, start.game.cube_owner) == ((1, 3), 2, 1)
    assert "starts from a set position" in club.board().content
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
    more = (await club.ann.click(card, label="More")).response
    assert cup.secret.hex() in refusal(await club.ann.click(more, label="Dice secret"))
    assert "began from an ID" in refusal(await club.say(club.ann, "export"))
    assert "takes" in refusal(await club.ann.click(more, label="Moves"))
    history = (await club.say(club.ann, "history")).response
    await club.ann.select(history, [menu(history).options[0].value])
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


async def test_an_id_whose_dice_leave_nothing_to_decide_plays_itself_out(club):
    await club.say(club.ann, "practice", id="-A----------------------a-:0:0:1:21:0:0:0:0:10")
    assert club.match().outcome.winner == 0
    assert "Rematch" in buttons(club.board())


async def test_practice_is_refused_from_a_bad_id(club):
    assert "no position" in refusal(await club.say(club.ann, "practice", id="my last game"))
    answer = await club.say(club.ann, "practice", id=Snapshot().xgid, length=3)
    assert "Leave `length` out" in refusal(answer)
