"""`barpoint replay` and `barpoint verify`."""

import datetime
import json
import random
from pathlib import Path

import pytest

from bot.cli import main
from bot.coach.uploads import read_upload
from bot.review.records_cli import read_file
from engine import Snapshot
from engine.files.formats import MAX_FILE_BYTES
from engine.files.mat import MAX_BYTES, write_mat
from engine.play.actions import Action, Kind
from engine.play.dice import Cup, commitment
from engine.play.rules import Rules
from tests.support.playout import play_out
from tests.support.xg import xg_position

FILES = Path(__file__).parents[1] / "engine/files/samples"
CUP = Cup(bytes(range(32)), 987654321)


def saved(folder, rules, log):
    path = folder / "match.mat"
    day = datetime.date(2026, 1, 2)
    path.write_text(write_mat(rules, ("Ann", "Bob"), log, cup=CUP, number=1, day=day))
    return path


@pytest.fixture
def played(tmp_path):
    match, log = play_out(Rules(3), random.Random(1), CUP)
    return match, saved(tmp_path, match.rules, log)


def test_replay_prints_each_game_and_the_score(played, capsys):
    match, path = played
    assert main(["replay", str(path)]) == 0
    title, *games, score = capsys.readouterr().out.splitlines()
    assert title == "Ann v Bob, match to 3"
    for line, win in zip(games, match.wins, strict=True):
        assert f"{('Ann', 'Bob')[win.winner]} wins {win.points} " in line
    assert score.startswith("Final score: {}-{}".format(*match.score))


def test_replay_as_json(played, capsys):
    match, path = played
    assert main(["replay", str(path), "--json"]) == 0
    games = [{"winner": win.winner, "points": win.points} for win in match.wins]
    assert json.loads(capsys.readouterr().out) == {"match_length": 3, "games": games}


def test_verify_prints_what_to_compare_and_fails_on_another_salt(played, capsys):
    _, path = played
    assert main(["verify", str(path)]) == 0
    out = capsys.readouterr().out
    assert commitment(CUP.secret) in out and str(CUP.salt) in out and "WARNING" not in out
    path.write_text(path.read_text().replace(str(CUP.salt), "5"))
    assert main(["verify", str(path)]) == 1
    assert "Game 1, line" in capsys.readouterr().err


def test_skipped_rolls_come_first_and_a_game_may_have_no_result(tmp_path, capsys):
    log = [Action(0, Kind.OPEN, CUP.roll(0)), Action(0, Kind.TAKE_BACK), Action(0, Kind.ABANDON)]
    path = str(saved(tmp_path, Rules(), log))
    assert main(["verify", path]) == 0
    assert capsys.readouterr().out.startswith("WARNING: take-backs skipped these rolls: 0\n")
    assert main(["replay", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == [{"winner": None, "points": 0}]


@pytest.mark.parametrize("command", ["replay", "verify"])
@pytest.mark.parametrize(
    ("size", "cause"), [(None, "No such file"), (0, "not a .mat"), (3 * MAX_BYTES, "1 MB")]
)
def test_a_bad_file_gets_its_cause_and_status_1(tmp_path, capsys, command, size, cause):
    path = tmp_path / "bad.mat"
    if size is not None:
        path.write_bytes(bytes(size))
    assert main([command, str(path)]) == 1
    out, err = capsys.readouterr()
    assert not out and cause in err


def test_a_huge_file_is_not_read_whole(tmp_path):
    (tmp_path / "huge").write_bytes(bytes(2 * MAX_FILE_BYTES))
    assert len(read_file(tmp_path / "huge")) == MAX_FILE_BYTES + 1


def test_a_warning_goes_beside_the_result_and_not_into_it(capsys):
    assert main(["replay", str(FILES / "stood.mat"), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"match_length": 1, "games": [{"winner": 0, "points": 1}]}
    assert "Warning. Game 1, line 5: This move is illegal" in err


def test_verify_refuses_what_replay_only_warns_of(played, capsys):
    _, path = played
    text = path.read_text()
    path.write_text(text[: text.index("  3)")])
    assert (main(["replay", str(path)]), main(["verify", str(path)])) == (0, 1)
    assert "whole and legal, but this is not. Game 1, line" in capsys.readouterr().err


def test_a_file_is_told_by_its_content_and_may_be_one_position(tmp_path, capsys):
    path = tmp_path / "misnamed.mat"
    path.write_bytes((FILES / "sgf.sgf").read_bytes())
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.startswith("ann v bob, match to 1\nGame 1 (0-0): ann wins 1")
    path.write_bytes(xg_position(at := Snapshot.from_id("4HPwATDgc/ABMA:cImlAAAAAAAE")))
    assert main(["replay", str(path)]) == 0
    assert at.gnubg_id in capsys.readouterr().out
    assert read_upload(path.read_bytes()).position.gnubg_id == at.gnubg_id
