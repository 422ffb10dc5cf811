import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import PlayError, Position, Snapshot, Step, legal_plays, parse_play
from engine.board.position import START
from engine.refusals import IllegalPlay, Rule, UnreadablePlay
from engine.text.typed import MAX_LENGTH, AmbiguousPlay, suggest
from tests.support.positions import board, positions, rolls, seeded
from tests.support.reference import reference_records

ON_BAR = board({25: 1, 13: 2, 6: 2}, {19: 2})
BEARING_OFF = board({6: 2, 5: 1, 2: 2})
BLOT_ON_7 = board({13: 1, 6: 14}, {7: 1, 19: 14})


@pytest.mark.parametrize(
    "text",
    [
        *["8/5 6/5", "6/5 8/5", "8-5, 6-5", "8/5,6/5", "8/5; 6/5", "8 5 6 5", "8 / 5  6 / 5"],
        *["8>5 6>5", "8->5 6 -> 5", "8→5 6→5", "8–5 6–5", "8.5 6.5.", "8/5* 6/5*", "\t8/5\n6/5 "],
        *["31: 8/5 6/5", "1-3:8/5 6/5", "8/5 6/5.", "`8/5 6/5`", "```8/5 6/5```."],
        *["８／５　６／５", "٨/٥، ٦/٥", "۸/۵ ۶/۵", "\u200f8/5 \u200e6/5"],
    ],
)
def test_spellings_of_two_checkers(text):
    assert str(parse_play(text, START, (3, 1))) == "8/5 6/5"


@pytest.mark.parametrize(
    ("position", "dice", "play", "texts"),
    [
        (START, (6, 5), "24/13", ["24/13", "24/18/13", "24/18 18/13", "18/13 24/18"]),
        (START, (3, 3), "8/5(2) 6/3(2)", ["8/5 (2) 6/3(2)", "8/5x2 6/3 X 2", "8/5*(2)6/3×2"]),
        (START, (4, 4), "24/16(2)", ["24/20/16(2)", "24/20(2) 20/16(2)", "24/16 24/16"]),
        (ON_BAR, (3, 1), "bar/22 6/5", ["bar/22 6/5", "6/5 B/22", "25/22 6/5", "Bar 22 6 5"]),
        (BEARING_OFF, (6, 5), "6/off 5/off", ["6/off 5/OFF", "6/o 5/o", "5/0 6/0", "6 off 5 off"]),
        (BLOT_ON_7, (6, 1), "13/6", ["13/6", "13/12/6"]),
        (BLOT_ON_7, (6, 1), "13/7*/6", ["13/7/6", "13/7*/6", "13/7 7/6"]),
        (BLOT_ON_7, (6, 1), "13/7* 6/5", ["13/7 6/5", "13/7*6/5"]),
        (board({1: 1}), (2, 1), "1/off", ["1/off"]),
    ],
)
def test_spellings(position, dice, play, texts):
    assert [str(parse_play(text, position, dice)) for text in texts] == [play] * len(texts)


@pytest.mark.parametrize("turn", ["1", "-1"])
def test_both_colours_type_the_same_numbers(turn):
    snapshot = Snapshot.from_id(f"XGID=-b----E-C---eE---c-e----B-:0:0:{turn}:65:0:0:0:0:10")
    assert str(parse_play("24/13", snapshot.position, snapshot.dice)) == "24/13"


def test_the_only_route_is_taken_though_it_hits():
    assert str(parse_play("13/6", board({13: 1}, {7: 1, 12: 2}), (6, 1))) == "13/7*/6"
    assert str(parse_play("3/off", board({3: 1}, {2: 1}), (3, 1))) == "3/2*/off"


def test_routes_with_different_hits_are_listed():
    with pytest.raises(AmbiguousPlay, match=r"`13/7\*/6` or `13/12\*/6`") as refused:
        parse_play("13/6", board({13: 1}, {7: 1, 12: 1}), (6, 1))
    assert len(refused.value.candidates) == 2


@pytest.mark.parametrize(
    ("text", "position", "steps"),
    [
        ("24/23/20", START, [(24, 23), (23, 20)]),
        ("21/20 24/21", START, [(24, 21), (21, 20)]),
        ("6/5 8/5", START, [(6, 5), (8, 5)]),
        ("6/5 bar/22", ON_BAR, [(25, 22), (6, 5)]),
    ],
)
def test_steps_follow_the_text_as_far_as_is_legal(text, position, steps):
    assert parse_play(text, position, (3, 1)).steps == tuple(Step(*step) for step in steps)


@pytest.mark.parametrize(
    ("text", "position", "dice", "rule", "words"),
    [
        ("8/4 6/5", START, (3, 1), Rule.WRONG_DICE, "you rolled 3-1"),
        ("42: 8/5 6/5", START, (3, 1), Rule.WRONG_DICE, "`8/5 6/5`"),
        ("13/10(5)", START, (3, 3), Rule.WRONG_DICE, "four moves of 3"),
        ("8/8 8/5 6/5", START, (3, 1), Rule.WRONG_DICE, "you rolled 3-1"),
        ("13/12 13/10", START, (3, 1), Rule.POINT_CLOSED, "12-point is closed"),
        ("24/19/13", START, (6, 5), Rule.POINT_CLOSED, "`24/13`"),
        ("24/14 13/8(2)", START, (5, 5), Rule.POINT_CLOSED, "stop on the way"),
        ("13/7 bar/19", ON_BAR, (6, 6), Rule.POINT_CLOSED, "No checker can move"),
        ("13/10 6/5", ON_BAR, (3, 1), Rule.ENTER_FIRST, "bar must enter"),
        ("bar/21", board({25: 2}), (3, 1), Rule.ENTER_FIRST, "`bar/24 bar/22`"),
        ("9/6 6/5", START, (3, 1), Rule.NO_CHECKER, "no checker on the 9-point"),
        ("bar/22 6/5", START, (3, 1), Rule.NO_CHECKER, "no checker on the bar"),
        ("24/21(3) 6/3", START, (3, 3), Rule.NO_CHECKER, "only 2 checkers on the 24-point"),
        ("8/5", START, (3, 1), Rule.DIE_UNPLAYED, "both can be played"),
        ("8/5(2)", START, (3, 3), Rule.DIE_UNPLAYED, "4 moves"),
        ("24/18", board({24: 1, 9: 1}, {13: 2, 4: 2}), (6, 5), Rule.DIE_UNPLAYED, "both"),
        ("24/19", board({24: 1}, {13: 2}), (6, 5), Rule.LARGER_DIE, "`24/18`"),
        ("6/off 6/5", START, (6, 1), Rule.NOT_ALL_HOME, "all your checkers are home"),
        ("2/off 6/5", BEARING_OFF, (4, 1), Rule.HIGHEST_FIRST, "the 6-point"),
        ("17/20 19/20", START, (3, 1), Rule.WRONG_DIRECTION, "`8/5 6/5`"),
        ("off/bar", START, (3, 1), Rule.WRONG_DIRECTION, "24 down to 1"),
    ],
)
def test_a_refusal_names_the_rule(text, position, dice, rule, words):
    with pytest.raises(IllegalPlay, match=re.escape(words)) as refused:
        parse_play(text, position, dice)
    assert refused.value.rule is rule


@pytest.mark.parametrize(
    ("text", "position", "dice", "words"),
    [
        ("6/off", board({6: 3, 2: 2}), (5, 2), "Neither die is enough to bear that checker off"),
        ("6/off", board({6: 3, 2: 2}), (5, 2), "like this: `6/4`, `6/1`."),
        ("6/off", board({6: 4, 2: 2}), (4, 4), "like this: `6/2`."),
        ("6/off", board({6: 2}), (3, 2), "like this: `6/4`, `6/3`, `6/1`."),
        ("6/off 6/5", START, (6, 1), "like this: `6/5`."),
        ("6/5 13/8", START, (3, 1), "`13/8`, the dice can move that checker like this: `13/10`, "),
        ("24/19/13", START, (6, 5), "like this: `24/18`, `24/13`."),
        ("13/9", board({25: 2, 13: 2}), (3, 1), "cannot move the checker of `13/9` at all"),
    ],
)
def test_a_step_that_the_dice_cannot_make_is_told_what_they_can(text, position, dice, words):
    with pytest.raises(IllegalPlay, match=re.escape(words)):
        parse_play(text, position, dice)


@pytest.mark.parametrize(
    "text", ["", "``", "@everyone", "8", "8/", "8/5 6", "8/5 6/5 please", "8/5(0)", "26/23", "31:"]
)
def test_nonsense_is_unreadable_and_gets_an_example(text):
    with pytest.raises(UnreadablePlay, match="You could play `") as refused:
        parse_play(text, START, (3, 1))
    assert "everyone" not in str(refused.value)


def test_text_beyond_the_limit_is_refused_unread():
    text = "8/5 6/5".ljust(MAX_LENGTH)
    assert str(parse_play(text, START, (3, 1))) == "8/5 6/5"
    with pytest.raises(UnreadablePlay, match="limit is 100 characters"):
        parse_play(text + " ", START, (3, 1))
    assert suggest(text + " ", START, (3, 1)) == []


def test_reference_notation_reads_back():
    """Up to three plays spread through every set, to keep the suite quick."""
    for record in reference_records("legal_plays.jsonl.gz"):
        position = Position.from_id(record["position"])
        for play in record["plays"][:: len(record["plays"]) // 3 + 1]:
            assert (
                parse_play(play["notation"], position, record["dice"]).result.id == play["result"]
            )


@seeded(150)
@given(positions(), rolls, st.randoms(use_true_random=True))
def test_a_play_reads_back_joined_or_as_steps_in_any_order(position, dice, rng):
    plays = legal_plays(position, dice)
    for play in rng.sample(plays, min(3, len(plays))):
        assert parse_play(str(play), position, dice) == play
        steps = rng.sample(play.steps, len(play.steps))
        assert parse_play(" ".join(map(str, steps)), position, dice) == play


legs = st.tuples(st.integers(0, 25), st.integers(-1, 12)).map(
    lambda leg: f"{leg[0]}/{max(leg[0] - leg[1], 0)}"
)
texts = (
    st.text(max_size=120)
    | st.text("0123456789/ ()x*:barof-.٣²", max_size=20)
    | st.lists(legs, min_size=1, max_size=5).map(" ".join)
)


@seeded(300)
@given(texts, positions(), rolls)
def test_any_text_gives_a_legal_play_or_a_refusal_that_shows_one(text, position, dice):
    plays = legal_plays(position, dice)
    assert set(suggest(text, position, dice)) <= set(plays)
    try:
        assert parse_play(text, position, dice) in plays
    except PlayError as error:
        if plays:
            assert re.findall("`(.+?)`", str(error))[-1] in map(str, plays)


def suggested(text, position=START, dice=(3, 1)):
    return [str(play) for play in suggest(text, position, dice)]


@pytest.mark.parametrize("text", ["", " ", "31", "31: "])
def test_before_any_point_is_typed_every_play_is_suggested(text):
    assert suggest(text, START, (3, 1)) == legal_plays(START, (3, 1))


@pytest.mark.parametrize("text", ["6/5 8", "6-5, 8-", "٦/٥ ٨", "6 5 8", "6/5 8/5("])
def test_suggestions_narrow_in_any_spelling_and_order(text):
    assert suggested(text) == ["8/5 6/5"]


def test_a_half_typed_number_or_word_is_completed():
    assert suggested("6/5 1") == ["13/10 6/5"]
    assert suggested("6/5 24/2") == ["24/21 6/5"]
    assert suggested("6/5 ba", ON_BAR) == ["bar/22 6/5"]
    assert suggested("5/of", BEARING_OFF, (6, 5)) == ["6/off 5/off"]


def test_a_joined_play_is_suggested_by_either_route():
    assert suggested("24/23/") == suggested("24/21/") == ["24/20"]


def test_a_complete_play_comes_first():
    assert suggested("13/6", BLOT_ON_7, (6, 1)) == ["13/6", "13/7*/6"]


@pytest.mark.parametrize("text", ["hello", "9/", "8/2", "42: 8/5"])
def test_what_cannot_become_a_play_has_no_suggestions(text):
    assert suggested(text) == []


def test_suggestions_stop_at_the_limit():
    assert len(suggest("", START, (2, 2))) == 25
    assert len(suggest("13", START, (2, 2), limit=3)) == 3


@seeded(40)
@given(positions(), rolls, st.randoms(use_true_random=True))
def test_a_play_stays_suggested_at_every_keystroke(position, dice, rng):
    plays = legal_plays(position, dice)
    for play in rng.sample(plays, min(1, len(plays))):
        text = str(play)
        for typed in range(len(text)):
            assert play in suggest(text[:typed], position, dice, limit=len(plays))
        assert suggest(text, position, dice)[0] == play
