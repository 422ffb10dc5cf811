import re
import shutil

import pytest

from benchmarks.study_tables import best_of, losses
from bot.coach import AnalysisError
from bot.coach.judged import AS_GOOD
from bot.coach.stakes import Stakes
from bot.coach.support import has_bgsage
from bot.study.openings.ideas import ideas
from bot.study.openings.table import OpeningRoll, RolledOut, Score, first_moves, table
from bot.study.openings.ui import posts
from engine import Snapshot, legal_plays, parse_play
from engine.board.position import START
from tests.support.club import menu, refusal


def opening(key):
    return next(each for each in table()[key[2:]] if each.key == key)


def test_the_table_has_every_roll_and_replies_to_every_best_first_move():
    assert {f"{each.key[:2]} {each.judged.best}" for each in table()["money"]} <= {*first_moves()}
    assert {*table()} == {*Score, *first_moves()}
    for rolls in table().values():
        after = rolls[0].after
        position = START
        if after:
            position = parse_play(after[3:], START, tuple(map(int, after[:2]))).result.flipped()
        assert len(rolls) == (21 if after else 15)
        for key, judged, _ in rolls:
            dice = tuple(map(int, key[:2]))
            assert (judged.snapshot.position, judged.snapshot.dice) == (position, dice)
            plays, costs, _ = zip(*judged.candidates, strict=True)
            assert {*plays} <= {str(play) for play in legal_plays(position, dice)}
            assert costs[0] == 0 and list(costs) == sorted(costs)


@pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")
async def test_the_script_computes_what_the_table_holds():
    from bot.coach.search.search import Search
    from bot.study.openings.compute import rolled_out, searched

    search, reply, first = Search(), opening("6231 8/5 6/5").judged, opening("31dmp")
    rollout = await rolled_out(search, Score.DOUBLE_MATCH_POINT.start((3, 1)))
    assert rollout.trials == first.rollout.trials
    for pair in ((searched(search, reply.snapshot), reply), (rollout.judged, first.judged)):
        computed, held = ({play: loss for play, loss, _ in each.candidates} for each in pair)
        assert computed == pytest.approx(held, abs=0.002)


@pytest.mark.parametrize(
    ("score", "aways"), [("money", (0, 0)), ("go", (2, 1)), ("save", (1, 2)), ("dmp", (1, 1))]
)
def test_first_moves_are_rolled_out_at_their_score(score, aways):
    for each in table()[score]:
        stakes = Stakes.of(each.judged.snapshot)
        assert (stakes.away, stakes.opponent_away) == aways
        assert each.rollout.trials >= 108 and all(0 < error < 0.03 for error in each.rollout.errors)
        assert {*each.rollout.too_close} < {*each.good}


def test_a_play_too_close_to_call_is_marked_and_right_whatever_it_costs():
    judged = opening("31money").judged
    rival = judged.candidates[1].answer
    close = OpeningRoll("31money", judged, RolledOut(judged, 108, (0.1, 0.2), (rival,)))
    assert close.is_right(rival) and not opening("31money").is_right(rival)
    assert f"`8/5 6/5` · ≈ `{rival}`" in posts.table_post([close]).text


def test_gnubg_agrees_with_every_first_move():
    if not (shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")):
        pytest.skip("GNU Backgammon (gnubg) is not installed")
    *best, blunder = losses([*best_of(table()["money"]), (Snapshot(dice=(3, 1)), "6/2")])
    assert max(best) < AS_GOOD < blunder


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


def asked(board, score="money"):
    roll = re.search(r"You rolled \*\*(\d)-(\d)", board.content)
    first = re.search(r"opens with (\d)-(\d), `(.*?)`", board.content)
    return opening(roll[1] + roll[2] + ("{}{} {}".format(*first.groups()) if first else score))


async def test_the_openings_are_taught_and_quizzed_without_the_engine(club, monkeypatch):
    async def busy(*_, **__):
        raise AnalysisError("Too busy.")

    monkeypatch.setattr("bot.coach.Analyst.judge", busy)
    ann = club.ann
    page = (await club.say(ann, "study openings")).response
    assert page.ephemeral and "**3-1** `8/5 6/5`\n" in page.content
    await ann.select(page, ["31money"])
    assert "makes your 5-point" in page.content and page.message.attachments
    await ann.select(page, [menu(page).options[0].value])
    assert "opens with 3-1" in page.content and "**6-6** `24/18(2) 13/7(2)`" in page.content

    await ann.click(page, label="Quiz: first moves")
    for run in (1, 2):
        await ann.select(page, [asked(page).good[-1]])
        assert f"{run} in a row" in page.content
        await ann.click(page, label="Next")
    while (rival := asked(page).judged.candidates[-1].answer) in asked(page).good:
        await ann.select(page, [rival])
        await ann.click(page, label="Next")
    ranked = asked(page).judged.candidate
    unranked = next(o.value for o in menu(page).options if not ranked(o.value))
    assert "neither right nor wrong" in refusal(await ann.select(page, [unranked]))
    await ann.select(page, [rival])
    assert "There is better" in page.content
    await ann.click(page, label="All rolls")
    await ann.click(page, label="Quiz: replies")
    assert asked(page).after in first_moves()


async def test_the_table_and_its_quiz_keep_to_the_chosen_score(club):
    page = (await club.say(club.ann, "study openings")).response
    await club.ann.click(page, label="Gammon-go")
    assert "you need 2 points and your opponent 1" in page.content
    await club.ann.select(page, ["43go"])
    assert " ± " in page.content and f"{opening('43go').rollout.trials} trials" in page.content
    await club.ann.click(page, label="Gammon-save")
    assert f"`{opening('43save').judged.best}`" in page.content
    await club.ann.click(page, label="Quiz: first moves")
    await club.ann.select(page, [asked(page, "save").good[-1]])
    assert "1 in a row" in page.content
    await club.ann.click(page, label="Next")
    assert "**gammon-save**" in page.content


async def test_a_reply_is_withheld_from_someone_who_faces_it(club):
    page = (await club.say(club.ann, "study openings")).response
    await club.ann.select(page, ["31money"])
    await club.start()
    assert "you are playing" in refusal(await club.say(club.ann, "study openings"))
    club.arrange(position=opening("6231 8/5 6/5").judged.snapshot.position, dice=(6, 2), moves=1)
    assert "you are playing" in refusal(await club.ann.select(page, ["31 8/5 6/5"]))
