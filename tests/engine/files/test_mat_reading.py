"""Match files from elsewhere: their dialects, the ways people save them, and their faults."""

import json
import re
from dataclasses import replace

import pytest

from engine.files.mat import MAX_BYTES, BadRecord, read_mat
from engine.play.actions import Kind
from engine.play.record import moments
from engine.play.record_warnings import Doubt
from tests.support.reference import reference

MATCH = """\
; [Site "Club"]

 3 point match

 Game 1
 Ann : 0                        Bob : 0
  1)                             65: 24/13
  2) 31: 8/5 6/5                 44: 8/4(2) 13/9(2)
  3)  Doubles => 2                Drops
      Wins 1 point

 Game 2
 Ann : 1                        Bob : 0
  1) 61: 13/7 8/7                21: 13/11 6/5
  2) 43: 24/20* 24/21            52: Bar/23 13/8
                                  Wins 2 points

 Game 3
 Ann : 1                        Bob : 2
  1) 42: 8/4 6/4                 31: 8/5 6/5
  2) 66: ????                     Wins 1 point and the match
"""
SHORT = "{} point match\n Game 1\n Ann : 0                        Bob : 0\n{}\n"
OPENING = "  1) 31: 8/5 6/5                 42: 8/4 6/4\n"
LEFT, RIGHT = " " * 6, " " * 34

SPACINGS = {
    "collapsed": lambda text: re.sub(" +", " ", text),
    "tabs for gaps": lambda text: re.sub("  +", "\t", text),
    "two tabs for gaps": lambda text: re.sub("  +", "\t\t", text),
    "tabs for spaces": lambda text: text.replace(" ", "\t"),
    "tabs for fours": lambda text: text.replace("    ", "\t"),
    "stripped": lambda text: re.sub("(?m)^ +| +$", "", text),
    "indented": lambda text: re.sub("(?m)^", " " * 20, text),
    "doubled": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}
EDITS = {
    **SPACINGS,
    "upper case": str.upper,
    "lower case": str.lower,
    "CR": lambda text: text.replace("\n", "\r"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last newline": str.rstrip,
    "title and footer": lambda text: f"Club night\n\n{text}\nSent from my phone\x1a",
    "comments": lambda text: text.replace("\n", "\n; Game 9 wins\n"),
    "other words": lambda text: text.replace("Drops", "Passes").replace("point m", "points m"),
}


def read(text):
    return read_mat(text.encode())


def results(record):
    return [(game.win.winner, game.win.points) for game in record.games]


def test_a_match_is_read_with_its_scores_crawford_game_and_unplayed_roll():
    record = read(MATCH)
    assert (record.rules.length, record.names) == (3, ("Ann", "Bob"))
    assert results(record) == [(0, 1), (1, 2), (1, 1)]
    assert [game.crawford for game in record.games] == [False, False, True]
    assert record.games[0].actions[0].dice == (5, 6)
    assert list(moments(record))[-1].action.kind is Kind.ROLL


@pytest.mark.parametrize("edit", EDITS)
def test_layout_changes_nothing(edit):
    assert read(EDITS[edit](MATCH)).games == read(MATCH).games


@pytest.mark.parametrize("spacing", SPACINGS)
@pytest.mark.parametrize(("indent", "winner"), [(LEFT, 0), (RIGHT, 1)])
def test_a_last_resignation_is_read_right_or_refused(spacing, indent, winner):
    text = SPACINGS[spacing](SHORT.format(" 1", f"{OPENING}{indent}Wins 1 point"))
    if spacing in ("collapsed", "tabs for gaps", "two tabs for gaps", "stripped"):
        with pytest.raises(BadRecord, match="lost its columns"):
            read(text)
    else:
        assert results(read(text)) == [(winner, 1)]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *((f"utf-{form}", "Zoë 🎲") for form in ("8", "8-sig", "16", "16-le", "16-be")),
        *((f"utf-{form}", "Zoë 🎲") for form in ("32", "32-le", "32-be")),
        ("cp1252", "Renée Müller"),
        ("shift_jis", "タナカ"),
        ("cp1251", "Ольга Петрова"),
        ("cp1253", "Νίκος"),
        ("cp1254", "Ayşe Yılmaz"),
    ],
)
def test_encodings(encoding, name):
    record = read_mat(MATCH.replace("Ann", name).encode(encoding))
    assert (record.names[0], record.games) == (name, read(MATCH).games)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-32-be"])
@pytest.mark.parametrize("name", ["Ñuño", "★彡x彡★", "山田", "Иван"])
def test_unicode_is_never_taken_for_a_legacy_encoding(encoding, name):
    assert read_mat(MATCH.replace("Ann", name).encode(encoding)).names[0] == name


@pytest.mark.parametrize(("encoding", "name"), [("cp1253", "Ζωή"), ("cp932", "山田たろう")])
def test_a_name_that_fits_several_code_pages_changes_no_game(encoding, name):
    assert read_mat(MATCH.replace("Ann", name).encode(encoding)).games == read(MATCH).games


def test_names_are_cut_short_and_cannot_steer_a_terminal():
    names = read(MATCH.replace("Ann", "x" * 300).replace("Bob", "\x1b[2JB:ob")).names
    assert names == ("x" * 100, "[2JB:ob")


@pytest.mark.parametrize("answer", ["", "  3)  Takes\n"])
def test_a_beaver_switches_the_rule_on(answer):
    rows = f"{OPENING}  2)  Doubles => 2                Beavers => 4\n{answer}{LEFT}Wins 8 points"
    record = read(SHORT.format(0, rows))
    assert record.rules.beavers
    assert record.games[0].win[:3] == (0, 2, 4)


def test_opening_doubles_mean_the_reroll_rule():
    record = read(SHORT.format(0, f"  1) 66: 24/18(2) 13/7(2)\n{RIGHT}Wins 1 point"))
    assert record.rules.reroll
    assert [(at.action.player, at.action.dice) for at in moments(record)] == [
        (0, (6, 6)),
        (0, None),
    ]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("24/13", "24/12", "Game 1, line 7: Illegal or incomplete move for 6-5"),
        ("Bar/23 13/8", "Bar/23 12/7", "Game 2, line 15: Illegal or incomplete move for 5-2"),
        ("24/13", "24/14 8/7 8/7 8/7 13/9 13/9 13/9 13/9", "line 8: .*the illegal move in line 7"),
        ("24/13", "@everyone", "Game 1, line 7: The move for 6-5 cannot be read"),
        ("31: 8/5 6/5   ", "71: 8/5 6/5   ", "Game 1, line 8: A roll is two dice"),
        ("65: 24/13", "00: 24/13", "Game 1, line 7: A roll is two dice"),
        ("65: 24/13", "65: Illegal play (x)", "Game 1, line 7: .*marks the play"),
        ("Drops", "21: 13/10", "Game 1, line 9: .*neither taken nor dropped"),
        ("Drops", "Beavers => 4", "Game 1, line 9: Beavers are off"),
        ("  44: 8/4(2) 13/9(2)", "", "Game 1, line 9: This is out of turn"),
        (
            "Ann : 1                        Bob : 0",
            "Ann : 2  Bob : 0",
            "Game 2, line 12: The score",
        ),
        ("      Wins 1 point\n", "@everyone\n", "Game 1, line 10: This is no roll"),
        (" Game 2\n", "", "Game 1, line 13: .*`Game` line missing"),
        (" Game 2\n", " 5 point match\n", "line 12: A second match"),
        (" 3 point match", "", "Game 1, line 5: No line such as"),
        (" 3 point", " 300 point", "Line 3: The limit"),
        (" 3 point", " 1 point", "Game 1, line 9: .*without the cube"),
        ('Site "Club"', 'Variation "Acey-deucey"', "do not play"),
        ("24/13", "24/13" + " x" * 600, "Game 1, line 7: .*over the limit"),
    ],
)
def test_a_fault_is_placed_and_named_without_quoting_the_file(old, new, message):
    with pytest.raises(BadRecord, match=message) as caught:
        read(MATCH.replace(old, new, 1))
    assert "everyone" not in str(caught.value)
    assert len(str(caught.value)) < 400


def test_a_file_cut_anywhere_is_refused_or_read_as_far_as_it_goes_with_a_warning():
    whole, read_in_part = list(moments(read(MATCH))), 0
    for end in range(MATCH.rindex(" point and") + len(" point")):
        try:
            record = read(MATCH[:end])
        except BadRecord:
            continue
        read_in_part += 1
        assert [warning.doubt for warning in record.warnings] == [Doubt.UNFINISHED], end
        part = list(moments(record))
        assert part == whole[: len(part)], end
    assert read_in_part > 300


def test_a_match_that_stops_between_games_gets_a_warning_unless_it_says_so():
    cut = MATCH[: MATCH.index(" Game 3")]
    assert results(read(cut)) == [(0, 1), (1, 2)]
    assert str(*read(cut).warnings).startswith("Game 2, line 16: The file stops here")
    assert read('; [Forfeit "Ann left"]\n' + cut) == replace(read(cut), warnings=())


def test_the_size_limit_is_exact():
    full = MATCH.encode().ljust(MAX_BYTES)
    assert len(read_mat(full).games) == 3
    with pytest.raises(BadRecord, match="1 MB"):
        read_mat(full + b" ")


@pytest.mark.parametrize("piece", [b"1", b" ", b":1 ", b'["', b"\0", b"\xff", b"31:", b"\r"])
@pytest.mark.parametrize("start", [b"", b"0 point match\nGame 1\n", SHORT.format(0, "1)").encode()])
def test_a_long_run_of_one_thing_is_refused(start, piece):
    with pytest.raises(BadRecord):
        read_mat(start + piece * 100_000)


def reference_matches():
    paths = sorted((reference() / "matches").glob("*.mat"))
    assert len(paths) == 30
    for path in paths:
        yield path.stem, path.read_bytes(), json.loads(path.with_suffix(".json").read_bytes())


def test_the_reference_matches_agree_with_gnubg_move_by_move():
    for name, data, expected in reference_matches():
        record = read_mat(data)
        assert record.rules.length == expected["match_length"], name
        assert record.rules.jacoby == expected["jacoby"], name
        assert [(list(g.score), g.crawford, g.win.winner, g.win.points) for g in record.games] == [
            (g["start_score"], g["crawford"], g["winner"], g["points"]) for g in expected["games"]
        ], name
        assert [
            (at.action.player, at.before.game.position.moved(*at.action.steps).id)
            for at in moments(record)
            if at.action.steps
        ] == [
            (action["player"], action["position"])
            for game in expected["games"]
            for action in game["actions"]
            if action["kind"] == "move" and "/" in (action["text"] or "")
        ], name


def test_the_reference_matches_without_columns_are_never_misread():
    refused = []
    for name, data, expected in reference_matches():
        try:
            record = read_mat(re.sub(b" +", b" ", data).upper())
        except BadRecord as error:
            assert "lost its columns" in str(error)
            refused.append(name)
        else:
            assert results(record) == [(g["winner"], g["points"]) for g in expected["games"]], name
    # Both end in a resignation that either player could have made.
    assert refused == ["gnubg_1pt_p2", "real_server_p1"]


def test_jacoby_shows_in_the_play_when_no_header_gives_it():
    data = (reference() / "matches/real_xgmobile_p1.mat").read_bytes()
    assert read_mat(data.replace(b"Jacoby", b"Other")) == read_mat(data)
