"""Legal plays on seeded positions, against an installed GNU Backgammon. It needs no other files."""

import json
import os
import shutil
import subprocess

import pytest
from hypothesis import given

from engine import legal_plays
from tests.support.positions import positions, rolls, seeded

# A hint at 0-ply lists every legal play.
INSIDE_GNUBG = """
import json, gnubg
gnubg.command("set player 0 human")
gnubg.command("set automatic roll off")
gnubg.command("set evaluation chequerplay evaluation plies 0")
gnubg.command("new game")
gnubg.command("set turn 1")
answers = []
for position, dice in json.load(open("cases.json")):
    gnubg.command("set board " + position)
    gnubg.command("set dice %d %d" % tuple(dice))
    assert gnubg.positionid() == position
    answers.append([play["move"] for play in gnubg.hint(10000)["hint"]])
json.dump(answers, open("answers.json", "w"))
"""


def test_gnubg_lists_the_same_plays(tmp_path):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not gnubg:
        pytest.skip("GNU Backgammon (gnubg) is not installed")
    cases = []

    @seeded(300)
    @given(positions(), rolls)
    def collect(position, dice):
        cases.append((position, dice))

    collect()
    (tmp_path / "cases.json").write_text(json.dumps([(at.id, dice) for at, dice in cases]))
    (tmp_path / "script.py").write_text(INSIDE_GNUBG)
    run = subprocess.run(
        [gnubg, "-t", "-q", "-r", "-p", "script.py"],
        cwd=tmp_path,
        env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
    )
    assert (tmp_path / "answers.json").exists(), run.stderr[-2000:]
    answers = json.loads((tmp_path / "answers.json").read_text())
    assert [] in answers and max(map(len, answers)) > 100
    for (position, dice), theirs in zip(cases, answers, strict=True):
        ours = map(str, legal_plays(position, dice))
        assert sorted(ours) == sorted(theirs), (position.id, dice)
