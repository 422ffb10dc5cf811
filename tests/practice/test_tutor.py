import asyncio

from bot.coach import AnalysisError, Analyst
from bot.matches.intents import Act
from engine.board.notation import write_steps
from engine.play.actions import Kind
from tests.support.club import buttons, refusal
from tests.support.simulated import at_once, raw_click

THREE_ONE = "-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
FAR_AHEAD = "-CCC------------ccccc-----"
LAST_ROLL = "--AA--------------------a-"


def decisions(club):
    made = (action for action in club.log() if action.player == 0 and action.kind is not Kind.OPEN)
    return [write_steps(action.steps) or action.kind for action in made]


async def test_a_blunder_is_stopped_and_can_be_thought_over_shown_and_bettered(club):
    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    await club.tap("6/3")
    await club.tap("3/2")
    warning = (await club.tap("Confirm")).response
    assert warning.ephemeral
    assert "`6/2` would be a blunder" in warning.content
    assert "8/5" not in warning.content
    await club.ann.click(warning, label="Think again")
    assert (decisions(club), club.row()["taps"]) == ([], "[]")
    assert "So far" not in club.board().content

    warning = (await club.say(club.ann, "move", play="6/2")).response
    unused = (await club.say(club.ann, "move", play="6/2")).response
    await club.restart()
    await club.ann.click(warning, label="Show me")
    assert "best play is `8/5 6/5`" in warning.content
    assert warning.attachments
    await club.ann.click(warning, label="Play the best")
    assert decisions(club)[0] == "8/5 6/5"
    before = club.log()
    await club.ann.click(unused, label="Play it anyway")
    assert "out of date" in unused.content
    assert club.log() == before
    club.check_log()


async def test_a_good_play_goes_straight_through_and_a_blunder_only_when_insisted_on(club):
    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    await club.say(club.ann, "move", play="8/5 6/5")
    assert decisions(club) == ["8/5 6/5"]
    await club.tap("Take back")
    warning = (await club.say(club.ann, "move", play="6/2")).response
    await club.ann.click(warning, label="Play it anyway")
    assert decisions(club)[-1] == "6/2"


async def test_a_cube_blunder_is_stopped_before_any_roll(club):
    for fields, command, best in [
        (f"{LAST_ROLL}:0:0:1:00:0:0:0:0:10", "roll", Kind.DOUBLE),
        (f"{FAR_AHEAD}:0:0:-1:00:0:0:0:0:10", "double", Kind.ROLL),
        (f"{FAR_AHEAD}:0:0:1:D:0:0:0:0:10", "take", Kind.DROP),
        (f"{FAR_AHEAD}:0:0:-1:D:0:0:2:0:10", "drop", Kind.BEAVER),
    ]:
        player = club.join(command)
        await club.say(player, "practice", id=fields, tutor=True)
        rolls = club.row()["rolls"]
        warning = (await club.say(player, command)).response
        assert "would be a blunder" in warning.content
        assert (decisions(club), club.row()["rolls"]) == ([], rolls)
        await player.click(warning, label="Show me")
        await player.click(warning, label="Play the best")
        assert decisions(club)[0] == best


async def test_two_presses_of_a_sound_roll_throw_the_dice_once(club):
    await club.say(club.ann, "practice", id=f"{FAR_AHEAD}:0:0:-1:00:0:0:0:0:10", tutor=True)
    board = club.board()
    roll = buttons(board)["Roll"].custom_id
    await at_once(club.env, *(raw_click(club.env, club.ann, board, roll) for _ in "12"))
    assert decisions(club) == [Kind.ROLL]


async def test_when_the_engine_fails_the_tutor_says_why_and_play_goes_on(club, monkeypatch):
    async def fail(*_, **__):
        raise AnalysisError("The engine stopped.")

    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    monkeypatch.setattr(Analyst, "judge", fail)
    answer = await club.say(club.ann, "move", play="6/2")
    assert refusal(answer) == "The tutor cannot check that. The engine stopped."
    await club.ann.click(answer.response, label="Play it anyway")
    assert decisions(club) == ["6/2"]


async def test_the_match_can_move_on_during_the_search_which_then_changes_nothing(
    club, monkeypatch
):
    judge = Analyst.judge

    async def overtaken(*arguments, **options):
        ending = club.env.bot.services.turns.submit(1, None, None, Act(Kind.ABANDON))
        await asyncio.wait_for(ending, 30)
        return await judge(*arguments, **options)

    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    monkeypatch.setattr(Analyst, "judge", overtaken)
    assert "moved on" in refusal(await club.say(club.ann, "move", play="8/5 6/5"))
    assert decisions(club) == [Kind.ABANDON]
    assert "Rematch" in buttons(club.board())
