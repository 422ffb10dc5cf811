"""Match files that are not clean, but can be read: each doubt is a warning with its place."""

import random
from pathlib import Path

import pytest

from bot.coach.uploads import read_upload
from engine import legal_plays, parse_play
from engine.board.plays import Play
from engine.board.position import START
from engine.files.mat import BadRecord, read_mat
from engine.files.mat.parsing import Cell, Word
from engine.files.mat.plain_moves import play_plain
from engine.play.actions import Kind
from engine.play.game import Game, Phase
from engine.play.record import moments
from engine.play.record_warnings import Doubt

FILES = Path(__file__).with_name("samples")


def sample(name, *edits):
    text = (FILES / f"{name}.mat").read_text()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return text.encode()


def results(record):
    return [(game.win.winner, game.win.points) for game in record.games]


def doubts(record):
    return [(warning.doubt, warning.line) for warning in record.warnings]


def moves(record):
    return [at for at in moments(record) if at.action.kind is Kind.MOVE]


@pytest.mark.parametrize(
    ("name", "length", "winner", "expected"),
    [
        ("galaxy-money", 16, 0, [(Doubt.MONEY_JACOBY, None)]),
        ("glued-row", 1, 1, []),
        ("unfinished", 7, 0, [(Doubt.UNFINISHED, 8)]),
        ("illegal-play", 1, 0, [(Doubt.ILLEGAL, 5)]),
        ("stood", 1, 0, [(Doubt.ILLEGAL, 5)]),
        ("repeated-move", 1, 1, [(Doubt.REPEATED, 15)]),
        ("blank-bearoff", 1, 0, [(Doubt.MISSING, 17)]),
        ("rating-name", 1, 0, []),
    ],
)
def test_each_kind_gives_its_result_and_warning(name, length, winner, expected):
    record = read_mat(sample(name))
    assert (record.rules.length, results(record)) == (length, [(winner, 1)])
    assert doubts(record) == expected
    assert [name.lower() for name in record.names] == ["ann", "bob"]


@pytest.mark.parametrize(
    ("written", "changes"),
    [
        ("8/3 6/4", {8: -1, 3: 1, 6: -1, 4: 1}),
        ("8/3", {8: -1, 3: 1}),
        ("8/3 8/5 24/23", {8: -2, 3: 1, 5: 1, 24: -1, 23: 1}),
        ("8/3 8/11", {8: -2, 3: 1, 11: 1}),
        ("Cannot Move", {}),
    ],
)
def test_an_illegal_move_is_not_graded_and_play_goes_on_from_it(written, changes):
    edits = ("8/3 6/4", written), ("6/4 4/3", "13/10")
    record = read_mat(sample("stood", *edits))
    assert [at.action.player for at in moves(record)] == [0, 0, 1]
    assert doubts(record) == [(Doubt.ILLEGAL, 5)]
    side = tuple(count + changes.get(point, 0) for point, count in enumerate(START.mover, 1))
    assert moves(record)[-1].before.game.position.mover == side


def test_an_illegal_move_hits_and_can_open_a_game():
    edits = ("31: 8/5 6/5", "31: 8/5 6/4"), ("8/3 6/4", "24/20"), ("13/7 8/7", "bar/24 13/7")
    record = read_mat(sample("stood", *edits, ("6/4 4/3", "13/10")))
    assert doubts(record) == [(Doubt.ILLEGAL, 5)] * 2
    assert moves(record)[0].before.game.position.mover[24] == 1


@pytest.mark.parametrize("written", ["9/4 6/3", "24/19 6/3", "8/3 0/3", "8/3 6/25"])
def test_a_move_that_no_hand_could_make_is_refused(written):
    with pytest.raises(BadRecord, match="line 5: Illegal or incomplete move for 5-3"):
        read_mat(sample("stood", ("8/3 6/4", written)))


def test_a_file_full_of_illegal_moves_is_refused():
    rows = "1) 21: 6/5  21: 6/5\n2) 21: 5/6  21: 5/6\n" * 3
    with pytest.raises(BadRecord, match="more than 10 illegal"):
        read_mat(f"1 point match\nGame 1\nA: 0 B: 0\n{rows}2) Losses  Wins 1 point".encode())


def test_a_position_in_brackets_is_read_from_either_side_whatever_the_names():
    text = sample("illegal-play").decode()
    counts = text.split("(")[1].split(";")[12:38]
    turned = ";".join(str(-int(count)) for count in reversed(counts))
    record = read_mat(text.encode())
    assert record == read_mat(sample("stood", ("53: 8/3", "42: 8/3")))
    for edit in ((";".join(counts), turned), ("Ann;Bob", "Wins (2) 11: x;Double Take")):
        assert read_mat(sample("illegal-play", edit)) == record
    with pytest.raises(BadRecord, match="line 5: The position that is given cannot follow"):
        read_mat(sample("illegal-play", (";-5;5;", ";-6;5;")))


def test_the_cube_is_still_followed_after_a_missing_move():
    edits = [("1 point match", "0 point match"), ("53: 8/3 6/3", "53:")]
    taken = ("Drops", "Takes\n  4) 21: 6/3                     Doubles => 4\n  5)  Drops")
    record = read_mat(sample("unfinished", ("7 point", "1 point"), *edits, taken))
    assert (results(record), doubts(record)) == ([(1, 2)], [(Doubt.MISSING, 5)])
    assert len(moves(record)) == 1


def test_the_same_move_by_both_players_is_kept_when_it_is_legal():
    rows = "1) 31: 8/5 6/5  42: 8/4 6/4\n2) 42: 8/4 6/4  Wins 1 point"
    record = read_mat(f"1 point match\nGame 1\nA: 0 B: 0\n{rows}".encode())
    assert (len(moves(record)), record.warnings) == (3, ())


@pytest.mark.parametrize("glue", ["8/7 2) Losses", "8/7\t3)Losses", "8/7Losses", "8/7   Losses"])
def test_a_result_glued_to_the_last_move(glue):
    glued = read_mat(sample("glued-row", ("8/7       2)  Losses", glue)))
    assert glued == read_mat(sample("glued-row"))


@pytest.mark.parametrize("cap", [4, 8, 16, 32, 64])
def test_a_galaxy_money_game_is_analysed_for_money(cap):
    edits = ("16 point", f"{cap} point"), ("Drops", "Beavers => 4")
    record = read_upload(sample("galaxy-money", *edits)).record
    assert (record.rules.length, record.rules.jacoby, results(record)) == (0, True, [(0, 4)])


def test_a_gammon_paid_undoubled_shows_that_a_galaxy_game_had_no_jacoby_rule():
    edits = ("  3)  Doubles => 2                 Drops\n", ""), ("Wins 1", "Wins 2")
    record = read_upload(sample("galaxy-money", *edits)).record
    assert (record.rules.length, record.rules.jacoby, results(record)) == (0, False, [(0, 2)])


@pytest.mark.parametrize("edit", [("16 point", "7 point"), ("BackgammonGalaxy", "Club")])
def test_another_lone_game_is_an_unfinished_match(edit):
    record = read_upload(sample("galaxy-money", edit)).record
    assert record.rules.length and doubts(record) == [(Doubt.UNFINISHED, 15)]


def test_the_quick_check_of_a_move_agrees_with_the_full_one():
    rng, position, agreed, passed_on = random.Random(1), START, 0, 0
    for _ in range(500):
        dice = rng.randint(1, 6), rng.randint(1, 6)
        plays = legal_plays(position, dice)
        points = [point for point, count in enumerate(position.mover, 1) if count]
        each = dice * 2 if dice[0] == dice[1] else dice
        guesses = [[(rng.choice(points), die) for die in each] for _ in range(3)]
        guesses.append([(rng.choice(points), sum(each))])
        texts = [" ".join(f"{at}/{max(at - by, 0)}" for at, by in guess) for guess in guesses]
        for text in ["", *texts, *map(str, plays[:2])]:
            cell = Cell(Word.ROLL, f"{dice[0]}{dice[1]}: {text}".strip(), 1, None)
            game, actions = play_plain(Game(position, phase=Phase.ROLL), [cell], 0)
            if actions:
                play = parse_play(text, position, dice) if text or plays else Play(position, ())
                assert (actions[1].steps, game.position.flipped()) == (play.steps, play.result)
                agreed += 1
            else:
                passed_on += 1
        position = rng.choice(plays).result if plays else position
        position = position.flipped() if any(position.mover) else START
    assert agreed > 800 and passed_on > 800
