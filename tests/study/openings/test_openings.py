import re
import shutil

import pytest

from benchmarks.study_tables import best_of, losses
from bot.coach import Analyst
from bot.study.openings.ideas import ideas
from bot.study.openings.table import AS_GOOD, Opening, first_moves, openings
from engine import legal_plays, parse_play
from engine.board.position import START
from tests.support.club import menu, refusal


def test_the_table_has_every_roll_and_replies_to_every_best_first_move():
    assert {f"{each.key} {each.candidates[0].play}" for each in openings("")} <= {*first_moves()}
    for after in ["", *first_moves()]:
        for each in openings(after):
            legal = {str(play) for play in legal_plays(each.snapshot.position, each.dice)}
            plays, costs = zip(*each.candidates, strict=True)
            assert {*plays} <= legal and costs[0] == 0 and list(costs) == sorted(costs)


@pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")
def test_the_script_computes_what_the_table_holds():
    from bot.coach.sage import Sage
    from bot.study.openings.compute import candidates

    sage = Sage()
    for opening in (Opening("", (4, 3)), Opening("31 8/5 6/5", (6, 2))):
        computed = dict(candidates(sage, opening))
        assert computed == pytest.approx(dict(opening.candidates), abs=0.002)


def test_gnubg_agrees_with_every_first_move():
    if not (shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")):
        pytest.skip("GNU Backgammon (gnubg) is not installed")
    *table, blunder = losses([*best_of(openings("")), (Opening("", (3, 1)).snapshot, "6/2")])
    assert max(table) < AS_GOOD < blunder


@pytest.mark.parametrize(
    ("dice", "play", "said"),
    [
        ((3, 1), "8/5 6/5", ["makes your 5-point"]),
        ((6, 5), "24/13", ["runs"]),
        ((2, 1), "13/11 6/5", ["builder", "starts your 5-point"]),
        ((6, 2), "24/18 13/11", ["splits", "builder"]),
    ],
)
def test_a_play_is_described_by_what_it_does(dice, play, said):
    found = ideas(START, parse_play(play, START, dice).result)
    assert all(words in sentence for words, sentence in zip(said, found, strict=True))


def asked(board):
    roll = re.search(r"You rolled \*\*(\d)-(\d)", board.content)
    first = re.search(r"opens with (\d)-(\d), `(.*?)`", board.content)
    return Opening("{}{} {}".format(*first.groups()) if first else "", (int(roll[1]), int(roll[2])))


async def test_the_openings_are_taught_and_quizzed_without_the_engine(club, monkeypatch):
    monkeypatch.setattr("bot.coach.analyst.why_unavailable", lambda: "No engine here.")
    await club.restart()
    ann = club.ann
    page = (await club.say(ann, "study openings")).response
    assert page.ephemeral and "**3-1** `8/5 6/5`\n" in page.content
    await ann.select(page, ["31"])
    assert "makes your 5-point" in page.content and page.message.attachments
    await ann.select(page, [menu(page).options[0].value])
    assert "opens with 3-1" in page.content and "**6-6** `24/18(2) 13/7(2)`" in page.content

    await ann.click(page, label="Quiz: first moves")
    for run in (1, 2):
        await ann.select(page, [asked(page).good[-1].play])
        assert f"{run} in a row" in page.content
        await ann.click(page, label="Next")
    good = {each.play for each in asked(page).good}
    await ann.select(page, [next(o.value for o in menu(page).options if o.value not in good)])
    assert "There is better" in page.content
    await ann.click(page, label="All rolls")
    await ann.click(page, label="Quiz: replies")
    assert asked(page).after in first_moves()


async def test_a_reply_is_withheld_from_someone_who_faces_it(club):
    await club.start()
    page = (await club.say(club.ann, "study openings")).response
    await club.ann.select(page, ["31"])
    club.arrange(position=Opening("31 8/5 6/5", (6, 2)).snapshot.position, dice=(6, 2), moves=1)
    assert "you are playing" in refusal(await club.ann.select(page, ["31 8/5 6/5"]))
