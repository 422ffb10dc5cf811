import pytest

from bot.coach import Chances, CubeVerdict, Hint, Judged, RankedPlay
from engine import Snapshot, Step, parse_play
from engine.board.position import START
from engine.play.actions import Action, Kind

ODDS = Chances(0.4, 0.1, 0.2)


def test_a_play_is_marked_by_its_result_whatever_its_route():
    equities = {"24/13": 0.1, "24/18 13/8": 0.0801, "13/2": 0.08}
    plays = (RankedPlay(parse_play(p, START, (6, 5)).steps, e, ODDS) for p, e in equities.items())
    judged = Judged.of(Snapshot(dice=(6, 5)), Hint(tuple(plays), None, ODDS, None))
    for stop in (7, 8):
        action = Action(0, Kind.MOVE, steps=(Step(13, stop), Step(stop, 2)))
        assert judged.mark(action) == ("13/2", 0.02)
    marks = map(judged.mark, [*equities, "8/2 8/3"])
    assert [mark.is_right for mark in marks] == [True, True, False, False]


@pytest.mark.parametrize(
    ("terms", "losses"),
    [
        ({"beavers": True}, [("beaver", 0), ("take", 0.1), ("drop", 1.2)]),
        ({"beavers": True, "cube_limit": 2}, [("take", 0), ("drop", 1.1)]),
        ({}, [("take", 0), ("drop", 1.1)]),
    ],
)
def test_each_answer_to_a_double_that_the_rules_allow_has_its_loss(terms, losses):
    beaver = losses[0][0] == "beaver"
    cube = CubeVerdict(0.1, -0.2 if beaver else -0.1, 1, ODDS, False, True, should_beaver=beaver)
    judged = Judged.of(Snapshot(doubled=True, **terms), Hint((), cube, ODDS, None))
    assert [each[:2] for each in judged.candidates] == losses
    assert judged.candidates[0].chances == Chances(0.6, 0.2, 0.1)
