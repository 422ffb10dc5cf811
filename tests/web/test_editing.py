"""Setting a position up by hand."""

import random

import pytest
from msgspec.structs import replace

from bot.web.analysis import editing
from bot.web.analysis.editing import dragged, in_game, situated, situation_of
from bot.web.boards import scene_of
from engine import Snapshot
from engine.board.position import BAR, OFF
from engine.refusals import Refusal
from engine.variants import GAMES


def with_(snapshot, **changes):
    return situated(snapshot, replace(situation_of(snapshot), **changes))


def test_a_checker_put_on_a_blot_hits_it():
    blot = dragged(Snapshot(), 1, 24, 20)
    hit = dragged(blot, 0, 6, 5)
    assert (hit.side(1)[BAR - 1], hit.side(1)[19], hit.side(0)[4]) == (1, 0, 1)


def test_in_plakoto_it_pins_until_either_checker_leaves():
    blot = dragged(in_game(Snapshot(), "plakoto"), 0, 24, 10)
    pinned = dragged(blot, 1, 24, 15)
    assert pinned.position.pins == ((10,), ())
    assert with_(pinned, turn=1).position.pins == ((), (10,))
    with pytest.raises(Refusal, match="other side holds"):
        dragged(pinned, 0, 24, 10)
    assert dragged(pinned, 1, 15, 24) == blot
    assert dragged(pinned, 0, 10, 9).position.pins == ((), ())


@pytest.mark.parametrize(
    ("game", "step", "reason"),
    [
        ("backgammon", (0, 24, 19), "other side holds"),
        ("backgammon", (0, OFF, 5), "no such checker"),
        ("fevga", (0, 24, BAR), "no bar"),
        ("nardy", (1, 24, 12), "other side holds"),
    ],
)
def test_an_impossible_drag_is_refused(game, step, reason):
    with pytest.raises(Refusal, match=reason):
        dragged(in_game(Snapshot(), game), *step)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"cube": 3}, "1, 2, 4, 8"),
        ({"length": 5, "score": (5, 0)}, "less than the match"),
        ({"length": 5, "score": (3, 0), "crawford": True}, "nobody is one point"),
        ({"length": 5, "score": (4, 0), "crawford": True, "cube": 2}, "Nobody may double"),
        ({"doubled": True, "dice": (3, 1)}, "before rolling"),
        ({"doubled": True, "cube": 2, "owner": 1}, "their own"),
        ({"doubled": True, "cube": 0}, "their own"),
    ],
)
def test_impossible_stakes_are_refused(changes, reason):
    with pytest.raises(Refusal, match=reason):
        with_(Snapshot(), **changes)


def test_only_real_games_are_offered_and_only_some_have_a_cube():
    with pytest.raises(Refusal, match="no such game"):
        in_game(Snapshot(), "tavli")
    with pytest.raises(Refusal, match="no cube"):
        with_(in_game(Snapshot(), "portes"), cube=2)


def test_long_nardys_cube_is_off_until_it_is_asked_for():
    plain = in_game(Snapshot(), "nardy")
    doubled = with_(plain, cube=2, owner=0, doubled=True)
    assert not plain.has_cube and (doubled.has_cube, doubled.cube) == (True, 2)
    assert with_(doubled, cube=0, doubled=False) == plain


def test_the_turn_changes_and_the_checkers_stay():
    before = dragged(Snapshot(), 0, 24, 20)
    after = with_(before, turn=1, cube=4, owner=1, length=7, score=(2, 3))
    assert scene_of(after, 0).checkers == scene_of(before, 0).checkers
    assert (after.on_roll, after.cube, after.cube_owner, after.score) == (1, 4, 1, (2, 3))


@pytest.mark.parametrize("game", GAMES)
def test_every_board_on_the_way_from_empty_reads_back_from_its_address(game):
    rng = random.Random(1)
    snapshot = editing.cleared(with_(in_game(Snapshot(), game), length=5, score=(1, 2)))
    for _ in range(60):
        assert editing.from_address(editing.address_of(snapshot)) == snapshot
        seat = rng.randrange(2)
        held = [point for point, count in enumerate(snapshot.side(seat), 1) if count]
        try:
            snapshot = dragged(snapshot, seat, rng.choice([OFF, OFF, *held]), rng.randrange(26))
        except Refusal:
            continue
    assert (snapshot.position.variant, snapshot.score, snapshot.over) == (game, (1, 2), False)
