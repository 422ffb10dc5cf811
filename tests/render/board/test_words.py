import re
from dataclasses import replace

import pytest

from bot.render import describe_board, text_board
from engine.board.position import Position, pips
from engine.play.snapshot import Snapshot


def points(snapshot, player, viewer):
    side = snapshot.side(player)
    return {p if player == viewer else 25 - p: side[p - 1] for p in range(1, 25) if side[p - 1]}


@pytest.mark.parametrize("viewer", [0, 1])
def test_the_position_can_be_rebuilt_from_the_alt_text(snapshots, viewer):
    for snapshot in snapshots:
        text = describe_board(snapshot, names=("Ann", "Bo"), viewer=viewer)
        for player, who in enumerate(["Ann (White)", "Bo (Black)"]):
            said = text.split(f"{who} has ")[1].split(".")[0]
            side = snapshot.side(player)
            found = {int(p): int(n) for n, p in re.findall(r"(\d+) on (\d+)", said)}
            assert found == points(snapshot, player, viewer)
            assert (f"{side[24]} on the bar" in said) == bool(side[24])
            assert (f"{snapshot.position.off(side)} off" in said) == bool(
                snapshot.position.off(side)
            )
            assert said.endswith(f" {pips(side)} pips")


@pytest.mark.parametrize("viewer", [0, 1])
def test_the_position_can_be_rebuilt_from_the_text_board(snapshots, viewer):
    for snapshot in snapshots:
        text = text_board(snapshot, viewer=viewer)
        rows = [line.replace(" |", "").ljust(36) for line in text.splitlines()]
        found = {"O": {}, "X": {}}
        for numbers, stack in ((rows[1], rows[3:8]), (rows[15], rows[13:8:-1])):
            for x in range(0, 36, 3):
                cells = "".join(row[x : x + 3] for row in stack).split()
                if cells != ["."]:
                    count = int(cells[-1]) if cells[-1].isdigit() else len(cells)
                    found[cells[0]][int(numbers[x : x + 3])] = count
        for player, symbol in enumerate("OX"):
            side = snapshot.side(player)
            assert found[symbol] == points(snapshot, player, viewer)
            assert (
                f"{symbol}: bar {side[24]}, off {snapshot.position.off(side)}, pips {pips(side)}"
                in text
            )


@pytest.mark.parametrize(
    ("state", "spoken", "written"),
    [
        ({}, "Ann to roll", "O to roll"),
        ({"on_roll": 1, "dice": (6, 5)}, "Bo to move 6-5", "X rolled 6-5\nX to move"),
        ({"cube": 2, "doubled": True}, "Ann doubles to 4; Bo to take", "O doubles to 4\nX to"),
        ({"resignation": 2, "resigner": 1}, "Bo offers to resign a gammon", "X resigns a gammon"),
        ({"cube": 4, "cube_owner": 1}, "Cube at 4, owned by Bo", "Cube 4, X owns it"),
        ({"cube_limit": 1}, "No cube", "No cube"),
        ({"length": 5, "score": (4, 1), "crawford": True}, "Crawford. Score: Ann 4", "score 4"),
        ({"over": True}, "The game is over", "Game over"),
    ],
)
def test_both_say_how_the_game_stands(state, spoken, written):
    assert spoken in describe_board(Snapshot(**state), names=("Ann", "Bo"))
    assert written in text_board(Snapshot(**state))


def test_the_mirrored_text_board_reverses_the_points_but_not_their_numbers(snapshots):
    def cells(text):
        rows = [line.replace(" |", "").ljust(36) for line in text.splitlines()]
        return [[row[x : x + 3] for x in range(0, 36, 3)] for row in [rows[1], *rows[3:14]]]

    for snapshot in snapshots:
        mirrored = cells(text_board(snapshot, mirrored=True))
        assert mirrored == [row[::-1] for row in cells(text_board(snapshot))]


@pytest.mark.parametrize("words", [describe_board, text_board])
def test_pips_can_be_left_out(words):
    without = re.sub("; 167 pips|, pips 167", "", words(Snapshot()))
    assert words(Snapshot(), show_pips=False) == without != words(Snapshot())


@pytest.mark.parametrize(("viewer", "eight", "six"), [(0, 8, 6), (1, 17, 19)])
def test_both_give_the_letters_in_the_viewers_numbers(viewer, eight, six):
    side = tuple({25: 1, 8: 2, 6: 12}.get(point, 0) for point in range(1, 26))
    snapshot = Snapshot(Position(side, side), dice=(2, 1))
    options = {"viewer": viewer, "letters": {25: "A", 8: "B", 6: "O", 3: "Z"}}
    assert f": A on the bar, B on {eight}, O on {six}." in describe_board(snapshot, **options)
    text = text_board(snapshot, **options)
    rows = [line.replace(" |", "").ljust(36) for line in text.splitlines()]
    half = [rows[1], *rows[3:8]] if viewer else [rows[15], *rows[13:8:-1]]
    columns = ["".join(row[x : x + 3] for row in half).split() for x in range(0, 36, 3)]
    assert [str(eight), "O", ">B"] in columns
    assert [str(six), "O", "O", "O", "12", ">O"] in columns
    assert "O: bar 1>A," in text
    assert "Z" not in text


def test_players_of_one_name_are_told_apart_by_colour():
    assert "Black to roll" in describe_board(Snapshot(on_roll=1), names=("Sam", "Sam"))


def test_both_keep_within_discords_limits(snapshots, crowded):
    for snapshot in [crowded, replace(crowded, doubled=True), *snapshots]:
        letters = dict.fromkeys(range(1, 26), "W")
        said = describe_board(snapshot, names=("ﷺ" * 999, "W" * 999), letters=letters)
        assert len(said) <= 1024
        assert "Score: " in said
        text = text_board(snapshot, letters=letters)
        assert len(text) < 900
        assert max(map(len, text.splitlines())) <= 40
