"""IDs as people paste them."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cli import main
from engine import InvalidId, Snapshot
from tests.support.positions import seeded, snapshots

BARE = "-b---BD-B---eE---c-e----B-:0:0:-1:42:0:0:0:5:10"
XGID = f"XGID={BARE}"
POSITION, MATCH = "sGfwATDgc/ABMA", "MAGqAAAAAAAE"
GNUBG = f"{POSITION}:{MATCH}"
EN, EM = "\N{EN DASH}", "\N{EM DASH}"
OPENING = "11ccccchhhjjjjj:66666888dddddoo"


@pytest.mark.parametrize(
    "text",
    [
        f"{XGID}\r\n\r\nX:Ann   O:Bob\r\nScore is X:0 O:0 5 pt.(s) match.\r\n"
        " +13-14-15-16-17-18------19-20-21-22-23-24-+\r\n 1. 4-ply  8/4 6/4  eq:+0.121\r\n",
        f" GNU Backgammon  Position ID: {POSITION}\n                 Match ID   : {MATCH}\n +13-",
        f"Match ID: `{MATCH}`, position id = **{POSITION}**",
        f"Congratulations! Notwithstanding my recommendation, was {GNUBG} a CHAMPIONSHIP play?",
        f"{MATCH}:{POSITION}",
        f"GNUBGID {GNUBG}.",
        f"Here is the XGID: {GNUBG}",
        f"XGID: {BARE}.",
        f"XGID = {BARE}: what now?",
        f"XGID{BARE}",
        f"{XGID[:-3]}: what now?",
        f"What about ({BARE})?",
        f"||**{XGID}**||",
        f"```\n{XGID}\n```",
        XGID[:-3],
        XGID.replace(":", ": "),
        f"https://example.org/board/{BARE}/",
        f"https://example.org/?size=2&xgid={quote(BARE)}&theme=dark",
        f"<https://example.org/out?to={quote(quote(XGID))}>",
        f"https://example.org/position/{GNUBG}/view",
        f"https://example.org/?p={quote(POSITION, safe='')}&amp;m={MATCH}",
        XGID.replace("--", EM),
        XGID.replace("--", EN),
        XGID.replace("---", EM),
        XGID.replace("-", "\N{MINUS SIGN}"),
        XGID.replace("-", "\N{NON-BREAKING HYPHEN}"),
        XGID.replace("--", EM).replace(":-1", f":{EN}1"),
        XGID.replace("-", "\\-"),
        XGID.replace(":", "\N{FULLWIDTH COLON}\N{ZERO WIDTH SPACE}"),
        XGID.replace(":-1:", "\N{THUMBS DOWN SIGN}"),
        f"{XGID} and again {XGID}, which is {POSITION}",
    ],
)
def test_the_id_is_found(text):
    assert Snapshot.from_id(text).gnubg_id == GNUBG


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("What would you play with the XGID above? Congratulations", "found no position"),
        (f"Match ID: {MATCH}", "found no position"),
        (f"{XGID} or {XGID.replace(':42:', ':43:')}", "several different"),
        (f"{XGID} or 4HPwATDgc/ABMA", "several different"),
        (f"{GNUBG} or {POSITION}:cAkAAAAAAAAA", "several different"),
        (f"{XGID} or {XGID[:-9]}", "10 fields"),
        (f"Position ID: {POSITION[:-1]} Match ID: {MATCH}", "Position ID is 14"),
        (f"Position ID: {POSITION} Match ID: {MATCH[:-1]}", "Match ID is 12"),
        (XGID.replace("----", EN * 2).replace("BD-B---eE---", f"BD-B{EM}-eE{EM}-"), "two ways"),
        (f"{XGID[:-2]}{'9' * 5000}", "cube limit"),
        (f"{OPENING}:N0N:43:B::x:0:5", "OGID is damaged"),
        (f"{OPENING}1:N0N:43:B", "OGID is damaged"),
        ("123:mno:N0N:43:B:R:0:0:5:0:3", "15 checkers"),
    ],
)
def test_a_doubtful_paste_is_refused_with_the_cause(text, cause):
    with pytest.raises(InvalidId, match=cause):
        Snapshot.from_id(text)


@pytest.mark.parametrize(
    ("ogid", "xgid"),
    [
        (f"{OPENING}:N0N:43:B::0:0:5:", "-b----E-C---eE---c-e----B-:0:0:1:43:0:0:0:5:10"),
        (f"OGID={OPENING}:N0N", "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"),
        ("00jjj:66p:B1N:63:W:R:6:2:7C:9", "a-----C------------b-----B:1:-1:-1:63:6:2:1:7:10"),
        ("jjj:66:W1O::W:D:1:2:7", "------C------------b------:1:1:1:D:1:2:0:7:10"),
    ],
)
def test_an_ogid_is_read(ogid, xgid):
    assert Snapshot.from_id(f"Look at {ogid} now").xgid == f"XGID={xgid}"


def test_a_limit_of_0_from_another_program_is_no_limit():
    assert Snapshot.from_id(XGID[:-2] + "0") == Snapshot.from_id(XGID)
    assert Snapshot.from_id("-b--B-D-B---eE---b-db---B-:1:1:1:65:1:2:0:7:0").cube == 2


def test_our_own_cubeless_ids_read_back():
    cubeless = Snapshot(length=5, cube_limit=1)
    assert Snapshot.from_id(cubeless.xgid) == cubeless
    assert Snapshot.from_id(f"{cubeless.gnubg_id} {cubeless.xgid}") == cubeless


@pytest.mark.parametrize("length", [1, 5])
def test_a_limit_of_0_is_no_limit_even_beside_a_gnubg_id(length):
    snapshot = Snapshot(length=length)
    assert Snapshot.from_id(f"{snapshot.gnubg_id} {snapshot.xgid[:-2]}0") == snapshot


@seeded(60)
@given(snapshots(), st.booleans(), st.booleans())
def test_both_ids_together_give_all_that_either_holds(snapshot, resigning, over):
    snapshot = replace(snapshot, cube_limit=64, over=over)
    if resigning:
        snapshot = replace(snapshot, resignation=2, resigner=0)
    reply = f"GNU Backgammon: `{snapshot.gnubg_id}`\neXtreme Gammon: `{snapshot.xgid}`"
    assert Snapshot.from_id(reply) == snapshot
    assert Snapshot.from_id(snapshot.xgid.replace("--", EM)).position == snapshot.position


@pytest.mark.parametrize("words", [[BARE], [BARE.replace("--", EM)], ["ID:", POSITION, MATCH]])
def test_the_board_command_takes_an_id_as_it_is_pasted(words, tmp_path):
    assert main(["board", XGID, "-o", str(tmp_path / "clean.png")]) == 0
    assert main(["board", *words, "-o", str(tmp_path / "pasted.png")]) == 0
    assert (tmp_path / "pasted.png").read_bytes() == (tmp_path / "clean.png").read_bytes()
