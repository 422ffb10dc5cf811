"""Every lesson in assets/, checked against the engine."""

import pytest

from bot.study.lessons.syllabus import course_for, lessons, lessons_of
from engine import Step, legal_plays, parse_play
from engine.board.taps import draft
from engine.play.actions import Action, Kind
from engine.refusals import IllegalPlay, Rule
from engine.variants import STANDARD, VARIANTS

BROKEN = {
    **dict.fromkeys(["closed", "tavla", "portes", "fevgaclosed", "nardyclosed"], Rule.POINT_CLOSED),
    "entering": Rule.ENTER_FIRST,
    "off": Rule.HIGHEST_FIRST,
    "gammon": Rule.NOT_ALL_HOME,
    "first": Rule.FIRST_CHECKER,
    "head": Rule.HEAD,
}
"""The rule that each lesson's barred steps are said to break."""


def drafts(lesson, taps=()):
    yield (move := draft(lesson.position, lesson.dice, taps))
    for step in move.choices:
        yield from drafts(lesson, (*taps, step))


@pytest.mark.parametrize("name", lessons())
def test_the_goal_and_each_wrong_try_can_be_played_and_every_miss_is_explained(name):
    lesson = lessons()[name]
    position = lesson.position.checked()
    if lesson.dice:
        assert draft(position, lesson.dice, ()).choices
        ends = [move for move in drafts(lesson) if not move.choices]
        answers = [Action(0, Kind.MOVE, steps=move.steps) for move in ends]
        for play in lesson.goal:
            assert parse_play(play, position, lesson.dice).result in {e.position for e in ends}
    else:
        answers = [Action(0, Kind.ROLL), Action(0, Kind.DOUBLE)]
    explained = {each.why for each in lesson.wrong} | {lesson.otherwise} - {""}
    assert set(map(lesson.fault, answers)) == {None, *explained}


@pytest.mark.parametrize("name", [name for name, lesson in lessons().items() if lesson.barred])
def test_a_barred_step_breaks_the_rule_that_it_names_whenever_it_is_offered(name):
    lesson = lessons()[name]
    for barred in lesson.barred:
        step, broken = Step(barred.start, max(barred.start - barred.die, 0)), set()
        for move in drafts(lesson):
            held = move.position.mover[step.start - 1]
            if held and barred.die in move.left and step not in move.choices:
                text = " ".join(map(str, [*move.steps, step]))
                with pytest.raises(IllegalPlay) as refused:
                    parse_play(text, lesson.position, lesson.dice)
                broken.add(refused.value.rule)
        assert broken == {BROKEN[name]}


def test_what_the_lessons_claim_about_winning_is_true():
    cube, mother = lessons()["cube"].position, lessons()["mother"]
    rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    wins = [r for r in rolls if any(not any(p.result.mover) for p in legal_plays(cube, r))]
    assert wins == [roll for roll in rolls if 1 not in roll]
    assert parse_play(mother.goal[0], mother.position, mother.dice).result.is_won_outright


def test_each_variant_has_one_or_two_lessons_of_its_own_games_and_none_is_left_out():
    for variant in {*VARIANTS} - {STANDARD}:
        own = [type(lessons()[name].position) for name in lessons_of(variant)]
        assert 1 <= len(own) <= 2
        assert {*own} <= {*VARIANTS[variant]}
    assert {name for variant in VARIANTS for name in course_for(variant)} == {*lessons()}


def test_a_game_with_no_cube_has_its_own_lessons_in_that_ones_place():
    assert course_for(STANDARD)[-2:] == ["gammon", "cube"]
    assert course_for("nardy")[-3:] == ["gammon", "head", "nardyclosed"]
    assert course_for("nackgammon")[-2:] == ["cube", "nackgammon"]


@pytest.mark.parametrize("name", lessons())
def test_a_lesson_is_a_sentence_or_two(name):
    text = lessons()[name].text
    assert text.count(".") <= 2 and len(text.split()) <= 30
