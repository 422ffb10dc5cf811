from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InvalidId, Position, Snapshot
from engine.board.position import START, pips
from engine.text.ids import MatchId
from tests.support.positions import board, seeded, snapshots
from tests.support.reference import reference_records

BOARD = "-b----E-C---eE---c-e----B-"
XGID = f"XGID={BOARD}:0:0:-1:00:4:0:1:5:10"
GNUBG_ID = "4HPwATDgc/ABMA:sAGgAAAAIAAE"
CRAWFORD = Snapshot(length=5, score=(0, 4), crawford=True)


def gnubg_id(**changes):
    return f"{START.id}:{MatchId.read(GNUBG_ID[15:])._replace(**changes)}"


def test_every_reference_id_is_read_and_written():
    records = reference_records("ids.jsonl")
    assert len(records) == 300
    for record in records:
        dice = record["dice"] and tuple(record["dice"])
        snapshot = Snapshot(
            position=Position(tuple(record["mover"]), tuple(record["opponent"])),
            on_roll=record["on_roll"],
            dice=dice,
            cube=record["cube_value"],
            cube_owner=record["cube_owner"],
            doubled=record["double_offered"],
            resignation=record["resignation"],
            resigner=1 - record["turn"] if record["resignation"] else None,
            length=record["match_length"],
            score=tuple(record["score"]),
            crawford=record["crawford"],
            jacoby=record["jacoby"],
            beavers=record["xgid"].split(":")[7] in ("2", "3"),
        )
        both = f"{record['position_id']}:{record['match_id']}"
        assert (snapshot.gnubg_id, snapshot.xgid) == (both, record["xgid"])
        assert snapshot.turn == record["turn"]
        assert [pips(snapshot.side(player)) for player in (0, 1)] == record["pips"]
        high_first = dice and (max(dice), min(dice))
        assert Snapshot.from_id(both) == replace(snapshot, dice=high_first, beavers=False)
        assert Snapshot.from_id(record["xgid"]) == replace(snapshot, resignation=0, resigner=None)


@pytest.mark.parametrize(
    "text",
    [GNUBG_ID, XGID, XGID[5:], f" `{XGID}` ", f"xgid={XGID[5:]}", GNUBG_ID.replace(":", " ")],
)
def test_ways_to_give_an_id(text):
    assert Snapshot.from_id(text) == CRAWFORD


def test_both_ids_are_written():
    assert (CRAWFORD.gnubg_id, CRAWFORD.xgid) == (GNUBG_ID, XGID)


def test_a_position_id_alone_is_a_single_game_before_the_roll():
    assert Snapshot.from_id("4HPwATDgc/ABMA") == Snapshot(START)


def test_an_older_match_id_does_not_put_jacoby_in_a_match():
    assert Snapshot.from_id(gnubg_id(no_jacoby=0)) == CRAWFORD


def test_a_finished_match_reads_back():
    over = Snapshot(board({}, {19: 3}), length=3, score=(4, 1), over=True)
    assert Snapshot.from_id(over.gnubg_id) == Snapshot.from_id(over.xgid) == over


def test_a_score_that_a_match_id_cannot_hold_is_not_written():
    with pytest.raises(ValueError, match="32768 does not fit"):
        _ = Snapshot(score=(2**15, 0)).gnubg_id


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Position ID is 14"),
        ("x" * 10_001, "limit is 10000"),
        ("//////////////", "more checkers"),
        ("AAAAAAAAAAAAAA", "no checkers"),
        (Position((1,) + (0,) * 24, (0,) * 23 + (1, 0)).id, "Both players"),
        (GNUBG_ID[:-1], "Match ID is 12"),
        (GNUBG_ID[:-1] + "/", "ends with"),
        (gnubg_id(high_die=7, low_die=1), "dice of 7 and 1"),
        (gnubg_id(high_die=3), "dice of 3 and 0"),
        (gnubg_id(cube_owner=2), "third player"),
        (gnubg_id(state=5), "game state"),
        (gnubg_id(score_1=5), "score of 5 in a match that ends at 5"),
        (gnubg_id(score_1=3), "Crawford"),
        (gnubg_id(crawford=0, doubled=1, high_die=3, low_die=1), "double after the roll"),
        (f"XGID={BOARD}:0:0:1:00", "10 fields"),
        (f"XGID={BOARD[1:]}:0:0:1:00:0:0:0:0:10", "26 letters"),
        (f"XGID=A{BOARD[1:]}:0:0:1:00:0:0:0:0:10", "other player's bar"),
        (f"XGID={BOARD[:-1]}A:0:0:1:00:0:0:0:0:10", "16 checkers"),
        (f"XGID={BOARD}:99:0:1:00:0:0:0:0:10", "cube, a power of two"),
        (f"XGID={BOARD}:7:1:1:00:0:0:0:0:6", "above its limit"),
        (f"XGID={BOARD}:0:2:1:00:0:0:0:0:10", "cube owner"),
        (f"XGID={BOARD}:0:0:0:00:0:0:0:0:10", "turn"),
        (f"XGID={BOARD}:0:0:1:71:0:0:0:0:10", "dice of 7 and 1"),
        (f"XGID={BOARD}:0:0:1:B:0:0:0:0:10", "two digits"),
        (f"XGID={BOARD}:1:-1:1:D:0:0:0:0:10", "does not own the cube"),
        (f"XGID={BOARD}:0:0:1:00:-1:0:0:0:10", "score"),
        (f"XGID={BOARD}:0:0:1:00:0:9:0:7:10", "score of 9"),
        (f"XGID={BOARD}:0:0:1:00:0:0:2:7:10", "rule field"),
        (f"XGID={BOARD}:0:0:1:00:0:0:0:99999:10", "match length"),
    ],
)
def test_an_impossible_id_is_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidId, match=cause):
        Snapshot.from_id(text)


@seeded(100)
@given(snapshots(), st.integers(1, 3), st.integers(0, 1))
def test_each_id_reads_back_all_that_it_holds(snapshot, resignation, resigner):
    limited = replace(snapshot, cube_limit=64, beavers=not snapshot.length)
    assert Snapshot.from_id(limited.xgid) == limited
    assert Snapshot.from_id(snapshot.gnubg_id) == snapshot
    resigning = replace(snapshot, resignation=resignation, resigner=resigner)
    assert Snapshot.from_id(resigning.gnubg_id) == resigning


@st.composite
def damaged_ids(draw):
    text = draw(st.sampled_from([XGID, GNUBG_ID]))
    at = draw(st.integers(0, len(text)))
    patch = draw(st.text("0179:-ABDaz/+ ٣", max_size=2))
    return text[:at] + patch + text[at + draw(st.integers(0, 2)) :]


@seeded(300)
@given(st.text(max_size=120) | damaged_ids())
def test_any_text_is_refused_or_is_a_snapshot_that_can_be_written(text):
    snapshot = None
    with suppress(InvalidId):
        snapshot = Snapshot.from_id(text)
    if snapshot:
        assert Snapshot.from_id(snapshot.gnubg_id).position == snapshot.position
