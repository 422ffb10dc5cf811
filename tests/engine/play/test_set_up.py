"""Matches that start from an ID."""

import pytest
from hypothesis import assume, given

from engine import Snapshot
from engine.play.game import Phase
from engine.play.match import replay
from engine.play.set_up import first_action, rules_from
from engine.refusals import Refusal
from tests.support.positions import seeded, snapshots

OPENING = "-b----E-C---eE---c-e----B-"
RACE = "-AA--AA------------aa---a-"


@seeded(40)
@given(snapshots())
def test_the_log_replays_to_the_moment_of_the_id_with_player_0_to_act(snapshot):
    assume(any(snapshot.position.mover) and any(snapshot.position.opponent))
    assume(not (snapshot.doubled and (snapshot.crawford or snapshot.length == 1)))
    assume(snapshot.length != 1 or snapshot.cube == 1)
    rules = rules_from(snapshot).checked()
    begun = replay(rules, [first_action(rules)]).snapshot
    assert begun.turn == 0
    assert (begun.side(0), begun.dice) == (snapshot.side(snapshot.turn), snapshot.dice)
    # Two IDs are read together only if they show the same decision.
    assert Snapshot.from_id(f"{begun.xgid} {snapshot.xgid}").position == snapshot.position


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("-A------------------------:0:0:1:00:0:0:0:0:10", "game is over"),
        (f"{RACE}:0:0:1:00:0:0:0:27:10", "up to 25 points"),
        (f"{RACE}:11:1:1:00:0:0:0:0:12", "cube of up to 1024"),
        (f"{RACE}:0:0:1:D:0:4:1:5:10", "do not allow"),
    ],
)
def test_an_id_that_cannot_be_played_from_is_refused(fields, cause):
    with pytest.raises(Refusal, match=cause):
        rules_from(Snapshot.from_id(fields))


def test_the_opening_position_without_dice_has_an_opening_roll_at_its_score():
    rules = rules_from(Snapshot.from_id(f"{OPENING}:0:0:1:00:4:2:1:5:10"))
    match = replay(rules, [first_action(rules)])
    assert (match.game.phase, match.score, match.game.crawford) == (Phase.OPENING, (4, 2), True)
