from contextlib import suppress

import pytest
from hypothesis import given

from engine import Step, legal_plays
from engine.board.plays import legal_steps
from engine.board.position import START, Position
from engine.board.race import race_play
from engine.board.taps import draft, with_both_dice
from engine.refusals import Refusal
from tests.support.club import position
from tests.support.positions import positions, rolls, seeded
from tests.support.reference import reference_records


def reachable(start, dice):
    """The results of every sequence of taps."""
    results, seen, pending = set(), set(), [()]
    while pending:
        taps = pending.pop()
        move = draft(start, dice, taps)
        assert start.moved(*move.steps) == move.position
        if not move.choices:
            results.add(move.position)
        for step in move.choices:
            reached = move.position.moved(step)
            if reached not in seen:
                seen.add(reached)
                pending.append((*taps, step))
    return results


def test_taps_reach_exactly_the_reference_plays():
    for record in reference_records("legal_plays.jsonl.gz"):
        if record["plays"]:
            found = reachable(Position.from_id(record["position"]), tuple(record["dice"]))
            assert {end.id for end in found} == {play["result"] for play in record["plays"]}


@seeded(60)
@given(positions(), rolls)
def test_taps_reach_exactly_the_legal_plays(start, dice):
    assert reachable(start, dice) == ({play.result for play in legal_plays(start, dice)} or {start})


def test_a_step_that_strands_the_other_die_is_not_offered():
    start = position("----b-M-A-------b-cdd---A-")
    assert draft(start, (6, 2), ()).steps == (Step(8, 2), Step(24, 22))
    with pytest.raises(Refusal):
        draft(start, (6, 2), [Step(8, 6)])


def test_the_spent_die_follows_the_tap():
    move = draft(START, (3, 1), [Step(6, 5)])
    assert move.spent == (1,)
    assert [str(step) for step in move.choices] == ["24/21", "13/10", "8/5", "6/3", "5/2"]


@pytest.mark.parametrize(
    ("board", "dice", "best"),
    [
        ("-BBBBBB------------o------", (4, 2), "4/off 2/off"),
        ("------MA-A---------o------", (3, 1), "9/6 7/6"),
    ],
)
def test_automatic_racing_takes_checkers_off_or_brings_them_home(board, dice, best):
    assert str(race_play(legal_plays(position(board), dice))) == best


@seeded(150)
@given(positions(), rolls)
def test_both_dice_in_one_tap_is_on_offer_exactly_where_two_taps_of_one_checker_are(position, dice):
    move = draft(position, dice, ())
    by_two_taps = set()
    for first in move.choices:
        for second in (s for die in dice for s in legal_steps(position.moved(first), die)):
            with suppress(Refusal):
                if second.start == first.end:
                    draft(position, dice, (first, second))
                    by_two_taps.add(position.moved(first, second))
    assert {position.moved(*choice.steps) for choice in with_both_dice(move)} == by_two_taps
