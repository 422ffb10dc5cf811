import re
from types import SimpleNamespace

import pytest

from bot.coach import AnalysisError
from bot.matches.tutoring import Doubted
from bot.members.values import Preferences
from bot.practice.first_game import first_game, is_first_game
from bot.practice.tutor import Advice, Tutor
from bot.practice.values import USUAL_TERMS
from engine import Snapshot
from engine.board.position import START, pips
from engine.variants import VARIANTS
from tests.support.club import buttons, refusal
from tests.support.judged import blunder
from tests.support.reviews import needs_engine
from tests.support.simulated import at_once, raw_click

THREE_ONE = "-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
JARGON = re.compile(r"\d/\d|/off|equity|\d\.\d|%|\bPR\b")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_first_game_is_short_level_and_has_no_cube(variant):
    terms = first_game(variant)
    position = Snapshot.from_id(terms.rules.start).position
    assert position.mover == position.opponent
    assert pips(position.mover) < 70
    assert position.has_contact or not position.hits
    assert (terms.level, terms.rules.checked().has_cube) == ("beginner", False)
    assert is_first_game(terms) and not is_first_game(USUAL_TERMS)


@needs_engine
async def test_a_first_game_ends_in_a_lesson_and_a_review_in_plain_words(club):
    door = (await club.say(club.ann, "backgammon")).response
    await at_once(club.env, raw_click(club.env, club.ann, door.message, "first-game:backgammon"))
    assert "A short game" in club.said("plays the computer")[0].content
    while not club.match().outcome:
        answer = (await club.type_turn()).response
        if answer and "Show me" in buttons(answer):
            await club.ann.click(answer, label="Play it anyway")

    review = (await club.ann.click(club.board(), label="Review")).response
    card = club.board()
    assert list(buttons(card))[:4] == ["Rematch", "Review", "Share", "More"]
    assert "wins" in card.content.splitlines()[1] and "💡" in card.content.splitlines()[2]
    assert "💡" in review.content
    assert not JARGON.search(card.content + review.content)
    await club.ann.click(review, label="Biggest errors")
    assert "green arrows" in review.content and not JARGON.search(review.content)


async def test_the_coach_speaks_plainly_and_then_leaves_a_newcomer_in_peace(club, monkeypatch):
    await club.env.bot.services.people.set_simple(club.ann.id, True)
    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    hint = (await club.say(club.ann, "hint")).response
    assert "green arrows" in hint.content and not JARGON.search(hint.content)

    for _ in range(2):
        doubt = (await club.say(club.ann, "move", play="6/2")).response
        assert "lone checker where it can be hit" in doubt.content and doubt.attachments
        assert not JARGON.search(doubt.content)
    await club.ann.click(doubt, label="Show me")
    assert "green arrows" in doubt.content and not JARGON.search(doubt.content)
    await club.say(club.ann, "move", play="6/3 6/5")
    assert any(action.steps for action in club.log())

    async def broken(*_, **__):
        raise AnalysisError("The engine crashed.")

    monkeypatch.setattr(club.env.bot.services.analyst, "judge", broken)
    await club.concede(club.ann)
    await club.say(club.ann, "practice", id=THREE_ONE, tutor=True)
    await club.say(club.ann, "move", play="6/2")
    assert any(action.steps for action in club.log())


async def test_the_coach_keeps_quiet_for_two_turns_after_it_has_spoken(monkeypatch):
    error = blunder(Snapshot(START, dice=(3, 1)), "6/2", "8/5 6/5", 0.3)
    action, tutor = error.judged.action(error.judged.candidates[-1].answer), Tutor(None)

    async def advice(*_):
        return Advice(action, 0.3, error.judged)

    monkeypatch.setattr(tutor, "advice", advice)
    spoke = []
    for turn in range(7):
        view = SimpleNamespace(id=1, rolls=2 * turn, preferences=[Preferences(simple=True)])
        try:
            await tutor.check(None, view, action)
        except Doubted:
            spoke.append(turn)
    assert spoke == [0, 3, 6]


async def test_only_the_first_of_the_first_games_switches_the_simple_board_on(club):
    people, door = club.env.bot.services.people, (await club.say(club.ann, "backgammon")).response
    for simple in True, False:
        await at_once(club.env, raw_click(club.env, club.ann, door.message, "first-game:tavla"))
        assert (await people.preferences(club.ann.id)).simple is simple
        await people.set_simple(club.ann.id, False)


async def test_a_first_game_bears_two_presses_a_stranger_and_a_restart(club):
    door = (await club.say(club.ann, "backgammon")).response

    async def twice(message, control):
        await at_once(club.env, *(raw_click(club.env, club.ann, message, control) for _ in "12"))

    await twice(door.message, "first-game:backgammon")
    assert len(club.sql("SELECT id FROM matches")) == 1
    club.arrange(position=START, dice=(3, 1))
    await club.say(club.ann, "board")
    revision = club.row()["revision"]
    assert "someone else" in refusal(await club.bob.click(club.board(), label="B"))
    await twice(club.board(), buttons(club.board())["B"].custom_id)
    assert club.row()["revision"] == revision + 1
    await club.restart()
    assert "Which checker moves **1**?" in club.board().content
    await club.tap("A")
    assert "Confirm" in buttons(club.board())
