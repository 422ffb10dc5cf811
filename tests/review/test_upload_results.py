"""An upload's replay says who won."""

from types import SimpleNamespace

import pytest

from bot.chat.page import PageButtons
from bot.members.values import Preferences
from bot.review.replay import boards_of
from bot.review.ui.posts.replay import upload_replay_post
from engine.files.mat import read_mat

GAME = (
    "Game {}\nEve : {}  Max : {}\n1) 31: 8/5 6/5  42: 8/4 6/4\n2) Doubles Drops\n  Wins 1 point{}\n"
)


def pages(length, games, ending="", start=0):
    text = "".join(GAME.format(n + 1, start + n, start, ending) for n in range(games))
    record = read_mat(f"{length} point match\n{text}".encode())
    opened, boards = SimpleNamespace(id=1, review=record, record=record), boards_of(record, None)
    return [
        upload_replay_post(opened, boards, at, Preferences(), PageButtons(False)).text
        for at in range(len(boards))
    ]


@pytest.mark.parametrize(
    ("file", "last_line"),
    [
        ((0, 1), "🏆 **Eve** wins the game, 1–0."),
        ((3, 1, "", 2), "🏆 **Eve** wins the match, 3–2."),
        ((5, 1, " and the match"), "🏆 **Eve** wins the match by forfeit, 1–0."),
        ((5, 2), "The file ends with **Eve** ahead, 2–0."),
    ],
)
def test_the_last_board_says_how_the_file_ends(file, last_line):
    assert pages(*file)[-1].splitlines()[-1] == last_line


def test_each_games_last_board_says_who_won_it():
    told = [page.count("**Eve** wins game 1 and 1 point.") for page in pages(5, 2)]
    assert told == [0, 0, 0, 1, 0, 0, 0, 0]
