import pytest
from hypothesis import given

from engine import Position, Snapshot, Step, legal_plays
from engine.board.notation import write_steps
from engine.board.plays import legal_steps
from engine.board.position import START
from tests.support.positions import board, positions, rolls, seeded
from tests.support.reference import reference_records


def written(position, dice):
    return sorted(str(play) for play in legal_plays(position, dice))


def test_every_reference_set_has_the_same_results_and_notation():
    records = reference_records("legal_plays.jsonl.gz")
    assert len(records) == 4010
    for record in records:
        position = Position.from_id(record["position"])
        assert position == Position(tuple(record["mover"]), tuple(record["opponent"]))
        ours = [(play.result.id, str(play)) for play in legal_plays(position, record["dice"])]
        theirs = [(play["result"], play["notation"]) for play in record["plays"]]
        assert sorted(ours) == sorted(theirs), (record["position"], record["dice"])


@pytest.mark.parametrize(
    ("xgid", "plays"),
    [
        ("XGID=----b-M-A-------b-cdd---A-:0:0:1:62:0:0:0:0:10", ["24/22 8/2"]),
        ("XGID=-N----------mb----------A-:0:0:1:65:0:0:0:0:10", ["24/18"]),
        ("XGID=-M-------A--kb----b-----A-:0:0:1:65:0:0:0:0:10", ["24/19 9/3"]),
        ("XGID=-A-----------------o------:0:0:1:21:0:0:0:0:10", ["1/off"]),
        ("XGID=------Na-----A-----n------:0:0:1:61:0:0:0:0:10", ["13/6", "13/7* 6/5", "13/7*/6"]),
    ],
)
def test_cases_that_are_easy_to_get_wrong(xgid, plays):
    snapshot = Snapshot.from_id(xgid)
    found = written(snapshot.position, snapshot.dice)
    assert found == plays


@pytest.mark.parametrize(
    ("mover", "opponent", "dice", "plays"),
    [
        pytest.param({24: 1}, None, (3, 3), ["24/12"], id="doubles move four times"),
        pytest.param({24: 1}, {15: 2}, (3, 3), ["24/18"], id="doubles go as far as they can"),
        pytest.param({24: 1}, {18: 2, 19: 2}, (6, 5), [], id="a closed stop bars the way"),
        pytest.param({24: 1}, {18: 2, 13: 2}, (6, 5), ["24/19"], id="the smaller die alone"),
        pytest.param({25: 1, 8: 1}, {19: 2, 20: 2}, (6, 5), [], id="no entry loses the turn"),
        pytest.param({25: 2, 8: 1}, {19: 2}, (6, 5), ["bar/20"], id="all enter first"),
        pytest.param({7: 1, 2: 1}, {1: 2, 5: 2}, (6, 2), [], id="no bearing off from outside"),
        pytest.param({4: 1, 2: 1}, None, (6, 5), ["4/off 2/off"], id="large dice take the highest"),
        pytest.param({6: 1, 2: 1}, {1: 2, 3: 2}, (5, 3), [], id="but only the highest"),
        pytest.param({8: 1, 6: 1}, None, (6, 6), ["8/off 6/off"], id="bearing in and then off"),
        pytest.param({3: 1}, {2: 1}, (3, 1), ["3/2*/off"], id="both dice for the last checker"),
    ],
)
def test_rule(mover, opponent, dice, plays):
    assert written(board(mover, opponent), dice) == plays


def test_moving_inside_the_home_board_is_allowed_instead_of_bearing_off():
    assert legal_steps(board({6: 1, 2: 1}, {4: 1}), 2) == [Step(6, 4, hit=True), Step(2, 0)]


def test_only_the_first_checker_on_a_blot_hits_it():
    (play,) = legal_plays(board({8: 2}, {5: 1, 2: 2}), (3, 3))
    assert play.steps == (Step(8, 5, hit=True), Step(8, 5))
    assert play.result == board({5: 2}, {0: 1, 2: 2})
    assert str(play) == "8/5*(2)"


@pytest.mark.parametrize("die", [0, 7, -1])
def test_a_die_outside_one_to_six_is_an_error(die):
    with pytest.raises(ValueError, match="1 to 6"):
        legal_plays(START, (3, die))
    with pytest.raises(ValueError, match="1 to 6"):
        legal_steps(START, die)


@pytest.mark.parametrize(
    ("steps", "text"),
    [
        ([], ""),
        ([Step(6, 5), Step(25, 22)], "bar/22 6/5"),
        ([Step(24, 18), Step(18, 13)], "24/13"),
        ([Step(24, 18, True), Step(18, 13, True)], "24/18*/13*"),
        ([Step(6, 0), Step(6, 0), Step(6, 0)], "6/off(3)"),
        ([Step(6, 5, True), Step(8, 5)], "8/5* 6/5"),
    ],
)
def test_notation(steps, text):
    assert write_steps(steps) == text


def results_by_the_book(position, dice):
    """The rules tried checker by checker in every order, sharing nothing with the generator."""

    def after_one(here, die):
        points = [point for point in range(1, 26) if here.mover[point - 1]]
        for start in [25] if 25 in points else points:
            end = start - die
            if end > 0 and here.opponent[24 - end] < 2:
                yield here.moved(Step(start, end))
            elif end <= 0 and max(points) <= 6 and (end == 0 or start == max(points)):
                yield here.moved(Step(start, 0))

    by_pips = {}
    for order in [dice * 2] if dice[0] == dice[1] else [dice, dice[::-1]]:
        reached = {position}
        for played, die in enumerate(order, 1):
            reached = {after for here in reached for after in after_one(here, die)}
            if reached:
                by_pips.setdefault(sum(order[:played]), set()).update(reached)
    return by_pips[max(by_pips)] if by_pips else set()


@seeded(300)
@given(positions(), rolls)
def test_plays_are_those_of_the_rules_each_listed_once(position, dice):
    results = [play.result for play in legal_plays(position, dice)]
    assert len(results) == len(set(results))
    assert set(results) == results_by_the_book(position, dice)


@seeded(100)
@given(positions(), rolls)
def test_steps_are_legal_in_order_and_conserve_checkers(position, dice):
    for play in legal_plays(position, dice)[:30]:
        here = position
        for step in play.steps:
            assert any(step in legal_steps(here, die) for die in dice)
            here = here.moved(step)
        assert here.checked() == play.result
        assert sum(here.mover) + sum(step.end == 0 for step in play.steps) == sum(position.mover)
        assert sum(here.opponent) == sum(position.opponent)
        assert here.opponent[24] - position.opponent[24] == sum(step.hit for step in play.steps)
