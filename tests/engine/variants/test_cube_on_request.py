"""Long nardy has the cube only on request."""

import datetime
from dataclasses import replace
from random import Random

import pytest

from bot.core.storage.json_columns import from_json
from engine import Snapshot
from engine.files.mat.reading import read_mat
from engine.files.mat.writing import write_mat
from engine.play.dice import Cup
from engine.play.game import new_game
from engine.play.rules import NO_CUBE, Rules
from engine.play.set_up import rules_from
from engine.play.terms import Terms, with_changes
from engine.variants.nardy import Nardy
from tests.support.playout import play_out

NARDY = {"variant": "nardy"}
CUBED = with_changes(Terms(), NARDY | {"cube_limit": 8, "length": 5})


@pytest.mark.parametrize(
    ("changes", "has_cube"),
    [
        ([NARDY], False),
        ([{"cube_limit": 8}, NARDY], False),
        ([NARDY, {"cube_limit": 8}], True),
        ([NARDY | {"cube_limit": 64}, NARDY | {"length": 3}], True),
        ([NARDY | {"cube_limit": 8}, {"cube_limit": NO_CUBE}], False),
        ([NARDY | {"cube_limit": 8}, {"variant": "fevga"}], False),
        ([NARDY | {"cube_limit": 8}, {"variant": "backgammon"}, NARDY], False),
    ],
)
def test_only_a_cube_chosen_for_nardy_turns_it_on(changes, has_cube):
    terms = Terms()
    for change in changes:
        terms = with_changes(terms, change)
    assert terms.rules.has_cube is has_cube


def test_terms_that_a_release_stored_stay_cubeless():
    stored = '{"rules":{"length":5,"cube_limit":64,"variant":"nardy","start":null},"rated":true}'
    assert not from_json(stored, Terms).rules.has_cube


def test_the_crawford_rule_comes_with_the_cube():
    assert new_game(CUBED.rules, crawford=True).crawford
    assert not new_game(Rules(5, variant="nardy"), crawford=True).crawford


def test_an_id_carries_the_cube_or_its_absence():
    plain = Snapshot(Nardy.start(), length=5)
    cubed = replace(plain, cube_limit=8, cube=2, cube_owner=1)
    assert cubed.id.endswith(":3") and plain.id == plain.gnubg_id
    for snapshot in plain, cubed, replace(plain, cube_limit=8, score=(4, 0), crawford=True):
        assert Snapshot.from_id(snapshot.id) == snapshot
        assert rules_from(snapshot).has_cube is snapshot.has_cube is (snapshot is not plain)


@pytest.mark.parametrize("rules", [CUBED.rules, Rules(3, variant="nardy")])
def test_a_match_file_carries_the_cube_or_its_absence(rules):
    cup, names = Cup(bytes(32), 1), ("Ann", "Bob")
    match, log = play_out(rules, Random(1), cup)
    text = write_mat(rules, names, log, cup=cup, number=1, day=datetime.date(2026, 1, 1))
    for each in text, text.replace("CubeLimit", "Unknown"):
        record = read_mat(each.encode())
        assert record.rules.has_cube is rules.has_cube
        assert [game.win.points for game in record.games] == [win.points for win in match.wins]


def test_a_match_is_doubled_and_has_no_triple():
    match, _ = play_out(CUBED.rules, Random(1))
    assert max(win.cube for win in match.wins) > 1
    assert max(win.value for win in match.wins) <= 2
