"""An export names its variant, and reads back as the same match with the same dice."""

import os
import random
import shutil
import subprocess
from dataclasses import replace

import pytest

from bot.review import records_cli
from engine import Snapshot
from engine.files.mat import BadRecord, read_mat, verify_dice
from engine.play.dice import Cup
from engine.play.match import replay
from engine.play.record import moments, record_of
from engine.play.rules import Rules
from engine.variants import STANDARD, VARIANTS
from tests.engine.files.test_mat_export import export, random_log
from tests.support.playout import play_out

OTHERS = [name for name in VARIANTS if name != STANDARD]


def results(record):
    return [game.win and (game.win.winner, game.win.points) for game in record.games]


@pytest.mark.parametrize("name", OTHERS)
def test_every_export_reads_back_and_its_dice_check_out(name):
    for seed in range(5):
        rng = random.Random(f"{name}{seed}")
        rules, cup = Rules(3 if seed or name == "tavli" else 0, variant=name), Cup(b"s" * 32, seed)
        log = random_log(rules, rng, cup)
        data = export(rules, log, cup=cup).encode()
        record = read_mat(data)
        assert (record.rules.variant, record.warnings) == (name, ())
        assert results(record) == results(record_of(rules, ("", ""), log))
        assert verify_dice(data).salt == seed


def test_a_draw_is_told_and_a_changed_roll_in_a_later_game_is_caught(tmp_path, capsys):
    rules = Rules(5, variant="plakoto")
    for seed in range(50):
        cup = Cup(b"s" * 32, seed)
        match, log = play_out(rules, random.Random(seed), cup)
        if not all(win.value for win in match.wins):
            break
    (path := tmp_path / "drawn.mat").write_text(text := export(rules, log, cup=cup))
    assert records_cli.replay(path, as_json=False) == records_cli.verify(path) == 0
    told = capsys.readouterr().out
    assert "match to 5, plakoto" in told
    assert "drawn, with both mothers pinned" in told
    with pytest.raises(BadRecord, match="secret's roll"):
        verify_dice(text.replace("; [DiceSalt", '; [DiceSkipped "3"]\n; [DiceSalt').encode())


@pytest.mark.parametrize("name", OTHERS)
def test_a_moment_of_any_game_reads_back_from_its_id_in_a_sentence(name):
    rules = Rules(3, cube_limit=8, variant=name)
    _, log = play_out(rules, random.Random(name))
    for moment in list(moments(record_of(rules, ("", ""), log)))[::25]:
        snapshot = moment.before.snapshot
        snapshot = replace(
            snapshot, dice=snapshot.dice and (max(snapshot.dice), min(snapshot.dice))
        )
        assert Snapshot.from_id(f"What now? `{snapshot.id}`.") == snapshot
        assert Snapshot.from_id(snapshot.position.id).position == snapshot.position


def test_gnubg_imports_nackgammon_and_scores_it_the_same(tmp_path):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not gnubg:
        pytest.skip("GNU Backgammon (gnubg) is not installed")
    rules = Rules(7, variant="nackgammon")
    _, log = play_out(rules, random.Random(1))
    (tmp_path / "nack.mat").write_text(export(rules, log))
    (tmp_path / "commands").write_text("import mat nack.mat\nsave match nack.sgf\nshow score\n")
    run = subprocess.run(
        [gnubg, "-t", "-q", "-r", "-c", "commands"],
        cwd=tmp_path,
        env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert not run.stderr
    assert "warning" not in run.stdout.lower()
    assert "Nackgammon" in (tmp_path / "nack.sgf").read_text()
    assert "Ann {}, Bob {}".format(*replay(rules, log).score) in run.stdout
