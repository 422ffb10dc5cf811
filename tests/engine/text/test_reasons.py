import pytest

from engine import Position, parse_play
from engine.board.position import START
from engine.text.reasons import cube_reasons, play_reasons, shots


def board(mover, opponent):
    return Position(*(tuple(side.get(p, 0) for p in range(1, 26)) for side in (mover, opponent)))


@pytest.mark.parametrize(
    ("distance", "rolls"),
    {1: 11, 2: 12, 3: 14, 4: 15, 5: 15, 6: 17, 7: 6, 8: 6, 9: 5, 11: 2, 12: 3, 13: 0}.items(),
)
def test_shots_at_a_lone_blot_are_those_of_the_books(distance, rolls):
    assert shots(board({24: 1, 10: 5}, {1 + distance: 1})) == rolls


def test_a_blocked_way_and_a_second_checker_on_the_bar_take_shots_away():
    assert shots(board({24: 1, 10: 5}, {12: 1, 6: 2, 7: 2})) == 0
    assert shots(board({25: 2}, {8: 1})) == 1  # Only 4-4 enters both and gets there.


@pytest.mark.parametrize(
    ("position", "dice", "best", "other", "said"),
    [
        (START, (3, 1), "8/5 6/5", "13/10 24/23", "It makes the 5-point."),
        (START, (6, 5), "24/13", "13/7 13/8", "back checker out"),
        (START, (4, 4), "24/20(2) 13/9(2)", "13/9(4)", "anchor on the 20-point"),
        (board({13: 2, 6: 2}, {16: 1, 6: 2}), (4, 1), "13/9*/8", "13/12/8", "gains 9 pips"),
        (board({8: 2, 6: 2}, {24: 1}), (2, 2), "8/4(2)", "8/2 8/6", "no shot, where"),
        (board({6: 1, 2: 2, 1: 1}, {3: 2}), (2, 1), "2/off 1/off", "6/3", "2 more checkers"),
        (board({8: 1, 7: 1, 6: 2}, {3: 2}), (2, 1), "8/6 7/6", "8/5", "needed: 0, against 1"),
        (board({13: 1, 6: 2}, {14: 2, 6: 9}), (2, 1), "13/10", "6/4 6/5", "ahead, 22 pips to 82"),
    ],
)
def test_a_reason_is_what_the_better_play_does_and_the_other_does_not(
    position, dice, best, other, said
):
    best, other = (parse_play(text, position, dice).steps for text in (best, other))
    assert said in " ".join(play_reasons(position, best, other))
    assert said not in " ".join(play_reasons(position, other, best))
    assert play_reasons(position, best, best) == []


def test_a_cube_decision_is_told_by_its_race_boards_and_threats():
    assert cube_reasons(START) == ["The race is level, at 167 pips each."]
    assert cube_reasons(board({8: 1, 6: 2, 5: 2}, {25: 1, 23: 1, 6: 2})) == [
        "The doubler leads the race, 30 pips to 60.",
        "Home points held: 2 for the doubler, 1 for the opponent.",
        "The opponent has 1 checker on the bar.",
        "The doubler hits with 33 of 36 rolls.",  # All but 5-5 and 5-2.
    ]


@pytest.mark.parametrize(("other", "hits", "pips"), [("13/6", 0, 14), ("13/10* 13/9", 1, 4)])
def test_a_double_hit_is_told_as_two(other, hits, pips):
    position = board({13: 5, 8: 5, 6: 5}, {15: 1, 21: 1, 6: 13})
    best, worse = (parse_play(play, position, (4, 3)).steps for play in ("13/10* 8/4*", other))
    assert play_reasons(position, best, worse)[0] == (
        f"It hits 2 checkers, against {hits}, which gains {pips} pips in the race."
    )
