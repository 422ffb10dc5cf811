"""Files in other formats than .mat: read to the same record, or named."""

import datetime
import gzip
import io
import os
import random
import shutil
import struct
import subprocess
import zipfile
import zlib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from engine import Snapshot
from engine.files.formats import MAX_FILE_BYTES, read_any
from engine.files.formats.xg import MAX_UNPACKED
from engine.files.mat import BadRecord, read_mat, write_mat
from engine.play.dice import Cup
from engine.play.record import moments
from engine.play.record_warnings import Doubt
from engine.play.rules import Rules
from tests.support.playout import play_out
from tests.support.reference import reference
from tests.support.xg import HEADER, RECORD, xg_file, xg_match, xg_position

FILES = Path(__file__).with_name("samples")
SGF = (FILES / "sgf.sgf").read_bytes()
CUP = Cup(bytes(32), 1)
BEAVERED = 1
"""A seed whose random game has a beaver."""
POSITIONS = [
    "sGfwATDgc/ABMA:QYkqASAAIAAE",
    "sGfwATCYZ/ABMA:EQHgACAACAAE",
    "sGfwATDgc/ABMA:sAGqAEAAAAAE",
]


def story(record):
    """All that matters in a record. Formats order a move's steps and a roll's dice differently."""
    return (
        record.rules.length,
        [(game.score, game.crawford, game.win) for game in record.games],
        [
            (at.before.game.position.moved(*at.action.steps), at.action.kind, at.action.player)
            for at in moments(record)
        ],
    )


def exported(rules, seed):
    log = play_out(rules, random.Random(seed), CUP)[1]
    day = datetime.date(2026, 1, 2)
    return write_mat(rules, ("Ann", "Zoë"), log, cup=CUP, number=1, day=day).encode()


@pytest.fixture
def gnubg(tmp_path):
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        pytest.skip("GNU Backgammon is not installed")

    def run(*commands):
        subprocess.run(
            [program, "-t", "-q", "-r"],
            input="\n".join(["set confirm new off", *commands, ""]).encode(),
            cwd=tmp_path,
            env={**os.environ, "HOME": str(tmp_path), "LC_ALL": "C.UTF-8"},
            capture_output=True,
            check=True,
            timeout=60,
        )

    return run


@pytest.mark.parametrize("kind", ["sgf", "xg"])
def test_one_real_match_reads_the_same_in_every_format(kind):
    folder = reference() / "other-formats"
    twin, record = (read_any((folder / f"twin.{end}").read_bytes()) for end in ("mat", kind))
    assert story(record) == story(twin)
    assert (record.names, record.warnings) == (twin.names, ())


def test_each_turn_of_a_real_match_reads_as_a_position_when_saved_alone():
    data = (reference() / "other-formats/twin.xg").read_bytes()
    stream = zlib.decompress(data[HEADER + struct.unpack_from("<I", data, 20)[0] :])
    records = [stream[at : at + RECORD] for at in range(0, len(stream), RECORD)]
    played = {at.before.snapshot.gnubg_id for at in moments(read_any(data))}
    turns = 0
    for this, following in pairwise(records):
        if this[8] == 1:
            game = this
        elif this[8] == 2 and following[8] == 3 and struct.unpack_from("<i", this, 16) != (1,):
            turns += 1
            if any(following[35:61]) and turns % 3 == 0:
                rolled = read_any(xg_file([records[0], game, this, following]))
                assert rolled.gnubg_id in played
                assert read_any(xg_file([records[0], game, this])) == replace(rolled, dice=None)
    assert turns > 300


def test_what_gnubg_saves_reads_as_what_it_was_given(gnubg, tmp_path):
    mats = [exported(Rules(3), 1), exported(Rules(beavers=True), BEAVERED)]
    mats += [(FILES / f"{name}.mat").read_bytes() for name in ("illegal-play", "unfinished")]
    assert b"Beavers" in mats[1]
    commands = ["set jacoby off"]
    for number, mat in enumerate(mats):
        (tmp_path / f"{number}.mat").write_bytes(mat)
        commands += [f"import mat {number}.mat", f"save match {number}.sgf"]
    commands += ["set player 0 human", "set player 1 human"]
    for number, both in enumerate(POSITIONS):
        board, match = both.split(":")
        commands += [f"set matchid {match}", f"set board {board}", f"save position p{number}.sgf"]
    others = {"snowietxt": "Snowie", "pos": r"Jellyfish \(.pos"}
    gnubg(*commands, *(f"export position {kind} {kind}.txt" for kind in (*others, "text")))
    for number, mat in enumerate(mats):
        given, saved = read_mat(mat), read_any((tmp_path / f"{number}.sgf").read_bytes())
        assert (story(saved), saved.names) == (story(given), given.names)
        assert [w.doubt for w in saved.warnings if w.doubt is Doubt.ILLEGAL] == [
            w.doubt for w in given.warnings if w.doubt is Doubt.ILLEGAL
        ]
    for number, both in enumerate(POSITIONS):
        assert read_any((tmp_path / f"p{number}.sgf").read_bytes()).gnubg_id == both
    assert read_any((tmp_path / "text.txt").read_bytes()).gnubg_id == POSITIONS[-1]
    for kind, name in others.items():
        with pytest.raises(BadRecord, match=f"format is {name}"):
            read_any((tmp_path / f"{kind}.txt").read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be", "cp1252"])
def test_an_sgf_may_be_saved_in_any_encoding(encoding):
    text = "\r\n" + SGF.decode().replace("\n", "\r\n").replace("ann", r"Renée [M\]")
    record = read_any(text.encode(encoding))
    assert (record.names[0], record.games) == ("Renée [M]", read_any(SGF).games)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"GM[6]", b"GM[1]", "such as Go"),
        (b"RU[Crawford]", b"RU[Nackgammon]", "other than standard"),
        (b"length:1", b"length:x", "damaged or cut off"),
        (b"length:1", b"length:100", "limit is a match to 99"),
        (b"ws:0", b"ws:-1", "damaged or cut off"),
        (b"qtst])", b"qt", "damaged or cut off"),
        (b"53qvsv", b"53bgsv", "Game 1, move 2: Illegal"),
        (b"53qvsv", b"@everyone", "Game 1, move 2: This is no roll"),
        (b";W[65", b";B[65", "Game 1, move 3: This is out of turn"),
        (b";W[65", b";CV[2];W[65", "Game 1, move 2: The cube is set by hand"),
        (b";W[42", b";AE[a:y]AW[h][f]AB[q][s];W[42", "Game 1: .*starting position"),
        (b";W[42", b";" * 20_000 + b"W[42", "over the limit of 20000 nodes"),
        (b";W[42", b" " * MAX_FILE_BYTES + b";W[42", "4 MB"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_a_fault_in_an_sgf_is_named(old, new, message):
    with pytest.raises(BadRecord, match=message):
        read_any(SGF.replace(old, new))


@pytest.mark.parametrize(("rules", "seed"), [(Rules(3), 1), (Rules(beavers=True), BEAVERED)])
def test_an_xg_match_gives_its_record(rules, seed):
    record = read_mat(exported(rules, seed))
    found = read_any(xg_match(record))
    assert (story(found), found.names) == (story(record), record.names)


def test_an_illegal_move_in_an_xg_match_is_placed_by_its_number():
    record = read_mat((FILES / "stood.mat").read_bytes())
    found = read_any(xg_match(record))
    assert story(found) == story(record)
    assert str(*found.warnings).startswith("Game 1, move 2: This move is illegal")


@pytest.mark.parametrize("both", POSITIONS)
def test_an_xgp_gives_its_position(both):
    assert read_any(xg_position(Snapshot.from_id(both))).gnubg_id == both


def test_an_xg_file_may_not_unpack_without_limit():
    packed = xg_file([bytes(MAX_UNPACKED + 1)])
    assert len(packed) < 100_000
    with pytest.raises(BadRecord, match="unpacks to more than the limit of 12 MB"):
        read_any(packed)


def test_a_damaged_file_is_refused_or_replays():
    rng, outcomes = random.Random(1), set()
    files = [xg_match(read_mat((FILES / "unfinished.mat").read_bytes()))]
    files.append(xg_position(Snapshot.from_id(POSITIONS[0])))
    for _ in range(300):
        stream = bytearray(zlib.decompress(rng.choice(files)[HEADER:]))
        stream[rng.randrange(0, len(stream), RECORD) + rng.randrange(8, 108)] = rng.randrange(256)
        text = bytearray(SGF)
        text[rng.choice([rng.randrange(130), -rng.randrange(50)])] = rng.choice(b"();[]1Wayz\\")
        for data in (xg_file([stream]), files[0][: rng.randrange(4, len(files[0]))], bytes(text)):
            try:
                found = read_any(data)
                outcomes.add(bool(found.xgid if isinstance(found, Snapshot) else [*moments(found)]))
            except BadRecord:
                outcomes.add(None)
    assert {True, None} <= outcomes


def zipped(name):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(name, (FILES / "stood.mat").read_bytes())
    return packed.getvalue()


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b'{"format":"BGF","version":"1.0"}\n\x1f\x8b', "BGBlitz.*Export"),
        (b"\x89PNG\r\n" + bytes(MAX_FILE_BYTES), "PNG.*Export"),
        (b"%PDF-1.7", "PDF.*Export"),
        (b"{\\rtf1\n 1 point match\\\n Game 1\\", "RTF.*Export"),
        (b"<!DOCTYPE html><pre>\n1 point match", "HTML.*Export"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:00".encode("utf-16"), "eXtreme.*/position"),
        (b" Ann     Bob\n  1) 31: 8/5 6/5", r"\.gam.*Export"),
        (zipped("[Content_Types].xml"), "Word.*Export"),
        (zipped("a.mat"), "ZIP archive. Unpack"),
        (gzip.compress(SGF), "gzip archive. Unpack"),
        (bytes(range(256)), "not a .mat.*Export"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_format_is_named_with_what_to_send(data, named):
    with pytest.raises(BadRecord, match=named):
        read_any(data)
