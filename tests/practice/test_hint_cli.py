"""`barpoint hint`."""

import io
import json
import os
import subprocess
import sys
from random import Random

import pytest

from bot.cli import main
from bot.coach.search.lookahead import Lookahead
from engine import Position, Snapshot, legal_plays, parse_play
from engine.board.position import side_of
from engine.text.pasted import MAX_PASTE
from engine.variants import GAMES

START = "4HPwATDgc/ABMA"
CLOSED_OUT = Position(side_of({25: 1, 6: 5}), side_of(dict.fromkeys(range(1, 7), 2))).id
LAST_ROLL = Position(side_of({1: 2}), side_of({1: 2})).id
COMMAND = [sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())", "hint"]


@pytest.fixture
def piped(monkeypatch, capsys):
    def run(given: bytes, *options):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given))))
        return main(["hint", "--depth", "0", *options]), capsys.readouterr()

    return run


def answers(printed):
    return [json.loads(line) for line in printed.out.splitlines()]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([f"{START} 3-1"], "\n1. 8/5 6/5 "),
        (
            ["--depth", "0", "-b----E-C---eE---c-e----B-:0:0:1:66:0:0:0:0:10", "3", "1"],
            "1. 8/5 6/5",
        ),
        (["--depth", "0", START], "Cube: No double, take."),
        (["--depth", "0", LAST_ROLL], "Cube: Double, drop."),
        (["--depth", "0", GAMES["fevga"].start().id], "The player on roll wins"),
        (["--depth", "0", CLOSED_OUT, "63"], "That roll cannot be played."),
    ],
)
def test_one_question_is_answered_in_words(arguments, said, capsys):
    assert main(["hint", *arguments]) == 0
    assert said in capsys.readouterr().out


def test_a_bad_question_or_depth_is_refused(capsys):
    assert main(["hint", f"{START} 7-1"]) == 1
    assert capsys.readouterr() == ("", "A roll is two dice, each from 1 to 6.\n")
    with pytest.raises(SystemExit, match="2"):
        main(["hint", "--depth", "4", START])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_each_line_gets_one_answer_whatever_came_before(piped, encoding):
    over = Position(side_of({}), side_of({1: 2})).id
    lines = [f"{START} 31", "", "nonsense", "x" * 3 * MAX_PASTE, over, f"{CLOSED_OUT} 6-3"]
    status, printed = piped("\r\n".join([*lines, f"{LAST_ROLL} 21"]).encode(encoding), "--json")
    first, nonsense, long, ended, blocked, forced = answers(printed)
    assert (status, printed.err) == (1, "")
    assert (first["dice"], first["plays"][0]["play"], first["cube"]) == ([3, 1], "8/5 6/5", None)
    assert "no position" in nonsense["error"]
    assert "too long" in long["error"]
    assert "error" in ended
    assert blocked["plays"] == []
    assert [play["play"] for play in forced["plays"]] == ["1/off(2)"]


def test_in_words_an_error_names_its_line(piped):
    status, printed = piped(b"\n\xff\x00\n" + f"{START} 3-1\n".encode())
    assert status == 1
    assert printed.err.startswith("Line 2: I found no position")
    assert "1. 8/5 6/5" in printed.out


def test_depth_0_looks_at_no_roll(piped, monkeypatch, without_bgsage):
    monkeypatch.delattr(Lookahead, "replies")
    lines = f"{START} 3-1\n{START}\n{GAMES['fevga'].start().id}"
    status, printed = piped(lines.encode(), "--json")
    _, cube, cubeless = answers(printed)
    assert status == 0
    assert cube["cube"]["take"] < cube["cube"]["no_double"] < cube["cube"]["drop"]
    assert (cubeless["cube"], cubeless["evaluator"]) == (None, "networks")


def test_in_every_game_the_plays_are_best_first_and_read_back(piped):
    rng, asked = Random(1), []
    for game in GAMES.values():
        position = game.start()
        for _ in range(20):
            dice = rng.randint(1, 6), rng.randint(1, 6)
            if Snapshot.from_id(position.id).over:
                break
            asked.append((position, dice))
            results = [play.result for play in legal_plays(position, dice)]
            position = rng.choice(results or [position]).flipped()
    lines = "".join(f"{position.id} {dice[0]}-{dice[1]}\n" for position, dice in asked)
    status, printed = piped(lines.encode(), "--json")
    assert status == 0
    for (position, dice), answer in zip(asked, answers(printed), strict=True):
        equities = [play["equity"] for play in answer["plays"]]
        assert equities == sorted(equities, reverse=True)
        results = {parse_play(play["play"], position, dice).result for play in answer["plays"]}
        assert len(results) == len(equities) == min(5, len(legal_plays(position, dice)))


@pytest.mark.skipif(os.name != "posix", reason="Windows has another error for a closed pipe")
def test_a_program_is_answered_at_once_and_may_hang_up(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "BARPOINT_SHARDS": "not a number"}
    command = [*COMMAND, "--json", "--depth", "0"]
    with subprocess.Popen(command, cwd=tmp_path, env=env, text=True, **pipes) as process:
        print(f"{START} 3-1", file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["plays"]
        process.stdout.close()
        print(f"{START} 6-3", file=process.stdin, flush=True)
        assert (process.stderr.read(), process.wait()) == ("", 0)
    assert not list(tmp_path.iterdir())
