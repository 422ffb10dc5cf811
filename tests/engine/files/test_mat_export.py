"""Our own match files: GNU Backgammon imports them, we read them back, and their dice check out."""

import datetime
import os
import random
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from engine import legal_plays
from engine.files.mat import BadRecord, read_mat, verify_dice, write_mat
from engine.play.actions import ROLLS, Action, Kind, standing
from engine.play.dice import Cup, commitment
from engine.play.game import Phase
from engine.play.match import Match, replay
from engine.play.record import moments, record_of
from engine.play.rules import Rules
from tests.support.playout import random_action

MATCHES = int(os.environ.get("BARPOINT_EXPORTS", "60"))
RULES = [
    Rules(),
    Rules(1),
    Rules(3),
    Rules(5, reroll=True),
    Rules(jacoby=True, beavers=True),
    Rules(beavers=True, reroll=True, cube_limit=1024),
    Rules(2, cube_limit=1, binding=True),
]
NAMES = [
    *("", " ", "a:b", "Ann : 3", "0", "1", "12 34", 'say "hi"', "two\nlines\r", "🎲" * 40, "محمد"),
    *("\u202eשלום", "Wins", "Wins 2 points", "Game 1", "7 point match", "; note", "#1", "1) 31:"),
    *("a,1500", "%s%n", "x" * 200, "both", "山田太郎", "Doubles => 2", "[a]", "\ud800", "\0"),
]
CUP = Cup(bytes(range(32)), 1234567890123456789)


def export(rules, log, names=("Ann", "Bob"), cup=CUP):
    return write_mat(rules, names, log, cup=cup, number=7, day=datetime.date(2026, 1, 2))


def random_log(rules, rng, cup, take_backs=0.0):
    match, log, rolls = Match(rules), [], 0
    stop = rng.choice([0, 1, 2, 3, 9, 30, 100, 10_000, 10_000, 10_000])
    while not match.outcome:
        if log and rng.random() < take_backs:
            kept = max(len(standing(log)) - rng.randint(1, 5), 0)
            log.append(Action(0, Kind.TAKE_BACK, value=kept))
            match = replay(rules, log)
            continue
        action = random_action(match, rng, lambda rolls=rolls: cup.roll(rolls))
        cube_just_turned = log and log[-1].kind in (Kind.DOUBLE, Kind.BEAVER)
        if len(log) >= stop or (cube_just_turned and rng.random() < 0.1):
            kinds = [Kind.TIMEOUT, Kind.CONCEDE, Kind.ABANDON] + [
                Kind.CALL_OFF
            ] * match.can_call_off
            action = Action(rng.randrange(2), rng.choice(kinds))
        rolls += action.kind in ROLLS
        log.append(action)
        match = match.after(action)
    return log


@cache
def sample(seed):
    rng = random.Random(seed)
    rules, cup = RULES[seed % len(RULES)], Cup(rng.randbytes(32), rng.getrandbits(63))
    log = random_log(rules, rng, cup, take_backs=0.01 if seed % 4 == 0 else 0)
    name = NAMES[seed % len(NAMES)]
    names = (name, name if seed % 5 == 0 else rng.choice(NAMES))
    return record_of(rules, names, log), log, export(rules, log, names, cup)


def scripted(rules, *script, cup=CUP):
    """A log from (player, kind) pairs, or whole actions. A move is the first legal one."""
    log = []
    for item in script:
        game = replay(rules, log).game
        while item == "turn" and game.phase is not Phase.MOVE:
            kind = Kind.OPEN if game.phase is Phase.OPENING else Kind.ROLL
            log.append(Action(game.turn, kind, cup.roll(sum(a.kind in ROLLS for a in log))))
            game = replay(rules, log).game
        if item == "turn":
            steps = legal_plays(game.position, game.dice)[0].steps
            log.append(Action(game.turn, Kind.MOVE, steps=steps))
        else:
            log.append(item if isinstance(item, Action) else Action(game.turn, item))
    return log


def results(record):
    return [(game.win.winner, game.win.points) for game in record.games if game.win]


def test_gnubg_imports_every_export_without_a_warning_and_scores_it_the_same(tmp_path):
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not gnubg:
        pytest.skip("GNU Backgammon (gnubg) is not installed")
    cases = [(sample(seed)[0], sample(seed)[2]) for seed in range(MATCHES)]
    beavers = Rules(beavers=True)
    for ending in ([], [Kind.BEAVER], [Kind.BEAVER, "turn"], [Kind.TAKE]):
        log = scripted(beavers, "turn", "turn", Kind.DOUBLE, *ending, Kind.TIMEOUT)
        cases.append((record_of(beavers, ("", ""), log), export(beavers, log)))
    commands = ["set confirm default no", "set confirm new off", "set display off"]
    for number, (record, text) in enumerate(cases):
        (tmp_path / f"{number}.mat").write_text(text, encoding="utf-8")
        commands += [
            f"set jacoby {'on' if record.rules.jacoby else 'off'}",
            f"import mat {number}.mat",
            f"save match {number}.sgf",
        ]
    (tmp_path / "commands").write_text("\n".join(commands) + "\n")
    run = subprocess.run(
        [gnubg, "-t", "-q", "-r", "-c", "commands"],
        cwd=tmp_path,
        env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=300,
        check=True,
    )
    assert run.stderr == b""
    assert not re.findall(rb"(?i).*(?:warning|error|unrecogni|illegal|invalid).*", run.stdout)
    for number, (record, text) in enumerate(cases):
        saved = (tmp_path / f"{number}.sgf").read_text(errors="replace")
        scored = [("WB".index(side), int(n)) for side, n in re.findall(r"RE\[(.)\+(\d+)", saved)]
        assert scored == results(record), text


def test_exports_read_back_with_the_same_play_and_their_dice_verify():
    def plays(record):
        kept = (Kind.MOVE, Kind.TAKE, Kind.DROP, Kind.BEAVER)
        return [
            (at.game, at.before.game.position, at.before.game.crawford, at.action)
            for at in moments(record)
            if at.action.kind in kept
        ]

    kinds = set()
    for seed in range(0, MATCHES, 2):
        record, log, text = sample(seed)
        kinds |= {action.kind for action in log}
        back = read_mat(text.encode())
        assert results(back) == results(record)
        assert len(back.games) == len(record.games)
        assert plays(back) == plays(record)
        assert all(back.names) and back.names[0] != back.names[1]
        # Without its columns the file still gives the same results.
        collapsed = re.sub(" +", " ", text).encode()
        assert results(read_mat(collapsed)) == results(record)
        proof = verify_dice(text.encode())
        moves = [sum(a.kind is Kind.MOVE for a in game.actions) for game in record.games]
        assert proof.rolls == sum(moves) + moves[: len(results(record))].count(0)
        undone = [sum(a.kind in ROLLS for a in actions) for actions in (log, standing(log))]
        assert len(proof.skipped) == undone[0] - undone[1]
    assert kinds >= {Kind.TAKE_BACK, Kind.TIMEOUT, Kind.CONCEDE, Kind.ABANDON, Kind.RESIGN}


@pytest.mark.parametrize("script", [[], ["turn"], ["turn", Kind.DOUBLE, Kind.DROP]])
def test_a_match_in_progress_is_not_exported_since_that_would_reveal_its_secret(script):
    with pytest.raises(ValueError, match="finished"):
        export(Rules(5), scripted(Rules(5), *script))


def short_match(cup=CUP, rules=RULES[2]):
    script = ["turn", "turn", Kind.DOUBLE, Kind.DROP, "turn", "turn", "turn", Kind.CONCEDE]
    return export(rules, scripted(rules, *script, cup=cup), cup=cup)


def test_a_proof_names_the_commitment_and_salt():
    assert verify_dice(short_match().encode()) == (commitment(CUP.secret), 5, (), CUP.salt, ())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (CUP.secret.hex(), "f" + CUP.secret.hex()[1:], "does not fit the commitment"),
        (commitment(CUP.secret), "0" * 64, "does not fit the commitment"),
        (CUP.secret.hex(), CUP.secret.hex()[2:], "64 hex digits"),
        (str(CUP.salt), str(CUP.salt + 1), "Game 1, line .*the secret's roll"),
        (str(CUP.salt), "9" * 5000, "Discord id"),
        ("DiceSecret", "Other", "no `DiceSecret`"),
        ("; [Site", '; [DiceSalt "5"]\n; [Site', "needs one `DiceSalt`"),
        ("; [Site", '; [DiceSkipped "2"]\n; [Site', "the secret's roll"),
        ("; [Site", '; [DiceSkipped "900"]\n; [Site', "do not have"),
        ("; [Site", '; [DiceUnplayed "1"]\n; [Site', "do not have"),
        ("; [Site", '; [Opening "Reroll"]\n; [Site', "the secret's roll"),
    ],
)
def test_a_changed_header_fails(old, new, cause):
    with pytest.raises(BadRecord, match=cause):
        verify_dice(short_match().replace(old, new).encode())


@pytest.mark.parametrize("changed", range(5))
def test_one_changed_roll_fails_though_every_move_is_legal(changed):
    rules = Rules(3, reroll=True)
    rolls = [a for a in scripted(rules, *["turn"] * 5) if a.kind in ROLLS]
    target = len(rolls) - 5 + changed

    class Loaded(Cup):
        def roll(self, number):
            first, second = CUP.roll(number)
            return (first % 6 + 1 if number == target else first), second

    log = scripted(rules, *["turn"] * 5, Kind.CONCEDE, cup=Loaded(CUP.secret, CUP.salt))
    data = export(rules, log).encode()
    assert read_mat(data).games
    with pytest.raises(BadRecord, match=f"the secret's roll {target} is"):
        verify_dice(data)


@pytest.mark.parametrize("rules", [Rules(5), Rules(5, reroll=True)])
@pytest.mark.parametrize("rolled", [[], [Action(0, Kind.OPEN, CUP.roll(0))]])
def test_a_game_resigned_before_any_move_shows_and_proves_its_opening_roll(rules, rolled):
    resigned = Action(1, Kind.RESIGN, value=3)
    text = export(rules, scripted(rules, *rolled, resigned, "turn", "turn", Kind.CONCEDE))
    assert results(read_mat(text.encode()))[0] == (0, 3)
    assert verify_dice(text.encode()).rolls == 3
    with pytest.raises(BadRecord, match="the secret's roll"):
        verify_dice(re.sub(r"\d\d: \?", "66: ?", text).encode())


def test_the_wrong_starter_fails():
    class Mirrored(Cup):
        def roll(self, number):
            return CUP.roll(number)[::-1]

    with pytest.raises(BadRecord, match="other side starts"):
        verify_dice(short_match(Mirrored(CUP.secret, CUP.salt)).encode())


def test_skipped_rolls_cannot_be_hidden_or_passed_off_as_unplayed():
    kept = len(scripted(Rules(), "turn"))
    back = Action(0, Kind.TAKE_BACK, value=kept)
    text = export(Rules(), scripted(Rules(), "turn", "turn", back, *["turn"] * 4, Kind.CONCEDE))
    assert verify_dice(text.encode()).skipped == (kept - 1,)
    for key in ("Other", "DiceUnplayed"):
        with pytest.raises(BadRecord, match="the secret's roll"):
            verify_dice(text.replace("DiceSkipped", key).encode())


def test_the_script_in_the_docs_gives_the_cups_rolls():
    page = (Path(__file__).parents[3] / "docs/records.md").read_text(encoding="utf-8")
    (script,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    command = [sys.executable, "-I", "-c", script, CUP.secret.hex(), str(CUP.salt), "300"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert lines[0] == f"commitment {commitment(CUP.secret)}"
    assert lines[1:] == ["roll {}: {} {}".format(n, *CUP.roll(n)) for n in range(300)]
