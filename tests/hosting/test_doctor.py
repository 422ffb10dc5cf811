from pathlib import Path

import pytest

from bot.cli import main
from bot.coach.support import has_bgsage
from bot.hosting.doctor import Verdict


@pytest.fixture
def no_worker(monkeypatch):
    async def engine():
        return Verdict.OK, ""

    monkeypatch.setattr("bot.hosting.doctor._engine", engine)


def test_a_sound_set_up_passes_and_is_not_changed(old, capsys, logins):
    before = old.read_bytes()
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    for said in ("passes the integrity check", "then upgrade it", "engine started"):
        assert said in printed
    assert "not.a.token" not in printed
    assert (old.read_bytes(), list(Path().iterdir()), logins) == (before, [Path("club.db")], [])


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
def test_each_evaluator_is_named_with_its_games(no_worker, capsys):
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    assert "bgsage evaluates backgammon, nackgammon, tavla, portes." in printed
    assert "own networks evaluate hypergammon, plakoto, fevga, nardy." in printed


def test_a_machine_without_bgsage_is_sound(without_bgsage, no_worker, capsys):
    assert main(["doctor"]) == 0
    printed = capsys.readouterr().out
    assert "ok      Barpoint's own networks evaluate backgammon, nackgammon, hyper" in printed
    assert "note    bgsage is not installed." in printed
    assert "bgsage evaluates" not in printed


def test_an_engine_that_crashes_is_a_problem(capsys, monkeypatch):
    monkeypatch.setattr("bot.core.workers.process._START", "raise SystemExit(1)")
    assert main(["doctor"]) == 78
    assert "PROBLEM The analysis engine crashed" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("variable", "value", "said"),
    [
        ("DISCORD_TOKEN", "", "Reset Token"),
        ("DISCORD_TOKEN", "0123456789abcdef", "client secret"),
        ("BARPOINT_SHARDS", "many", "BARPOINT_SHARDS should be"),
        ("BARPOINT_DATABASE", "notes.txt", "damaged"),
        ("BARPOINT_BACKUP_FOLDER", "notes.txt", "set BARPOINT_BACKUP_FOLDER"),
    ],
)
def test_each_problem_comes_with_its_fix(variable, value, said, no_worker, capsys, monkeypatch):
    Path("notes.txt").write_text("mine" * 99)
    monkeypatch.setenv(variable, value)
    assert main(["doctor"]) == 78
    printed = capsys.readouterr().out
    assert said in printed
    assert printed.count("PROBLEM") == 1
