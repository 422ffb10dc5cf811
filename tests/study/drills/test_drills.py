import io
import json
import re

import pytest
from PIL import Image

from bot.coach import AnalysisError, Analyst, GamePhase
from bot.coach.support import has_bgsage
from bot.core.storage.json_columns import to_json
from bot.core.storage.migrate import scripts
from bot.review.store import analyses, uploads
from bot.study.drills.spacing import after_answer
from bot.study.drills.values import Graded, Performance, StudyReport
from engine import Snapshot, parse_play
from engine.board.position import START
from engine.play.actions import Action, Kind
from engine.play.clock import DAY
from engine.play.record import record_of
from engine.play.rules import Rules
from engine.refusals import Refusal
from tests.support import simulated
from tests.support.club import control, enabled, labelled, menu, position, refusal
from tests.support.judged import blunder, review_of

needs_engine = pytest.mark.skipif(not has_bgsage(), reason="needs bgsage")

FIGHT = START.moved(*parse_play("24/18 13/9", START, (6, 4)).steps).flipped()
RACE = position("--BCCBC-B--------bbcbcc---")


def move_error(seat=0, dice=(6, 1), at=FIGHT):
    others = [("13/7 7/6", 0.01), ("13/7 24/23", 0.1)]
    return blunder(Snapshot(at, seat, dice), "24/18 24/23", "13/7 8/7", 0.3, others)


def cube_error(played, best, loss, **before):
    return blunder(Snapshot(RACE, **before), played, best, loss)


MISSED_HIT = move_error()


@pytest.fixture
def no_answer(monkeypatch):
    async def judge(*_, **__):
        raise AnalysisError("Too busy.")

    monkeypatch.setattr("bot.coach.Analyst.judge", judge)


async def reviewed_long_ago(club, *errors):
    """A match of Ann's and Bob's, with a review from before there were drills."""
    number = await club.win(club.ann, club.bob)
    query = "INSERT OR REPLACE INTO analyses (guild_id, match, review) VALUES (?, ?, ?)"
    club.sql(query, club.guild.id, number, to_json(review_of(*errors)))
    club.sql(next(script for script in scripts() if "count-reviews" in script))
    await club.restart()


async def hear(services, guild_id, user_id, review, seat, analysis_id=None):
    async with services.db.transaction() as tx:
        analysis_id = analysis_id or await uploads.add(tx, guild_id, user_id, b"", 0)
        for hook in services.reviews.on_review:
            await hook(tx, analysis_id, user_id, seat, review)
    return analysis_id


async def claimed(offline, *args):
    """Ann says which player she was in a file."""
    return await hear(offline.services, offline.ann.guild_id, offline.ann.user_id, *args)


async def claim(club, who, *args):
    await hear(club.env.bot.services, club.guild.id, who.id, *args)


async def drill(club, who, **options):
    answer = await club.say(who, "study drill", **options)
    assert answer.response.ephemeral
    return answer.response


async def tap(who, board, *labels):
    for label in labels:
        await who.click(board, label=labelled(board, label))
    return board.content


def days_to_return(club, text):
    return (int(re.search(r"comes back <t:(\d+)", text)[1]) - club.env.now().timestamp()) / DAY


async def test_an_error_is_tapped_out_and_comes_back_later_each_time(
    without_bgsage, few_heartbeats, club
):
    await claim(club, club.ann, review_of(MISSED_HIT), 0)
    assert "no errors to drill yet. Finish a match" in (await drill(club, club.bob)).content

    board = await drill(club, club.ann)
    assert "**6-1**" in board.content
    assert "24/18 24/23" not in board.content
    assert "B 6 · 13/7*" in enabled(board)
    both_dice = next(label for label in enabled(board) if "+" in label)
    assert "Pick a checker" in await tap(club.ann, board, both_dice, "Undo")
    assert "So far `24/18`" in await tap(club.ann, board, "24/18")
    assert "Confirm" not in enabled(board)
    await tap(club.ann, board, "Undo", "13/7*")
    await club.restart()
    await tap(club.ann, board, "24/23")
    missed = await tap(club.ann, board, "Confirm")
    assert "❌ `24/23 13/7*` loses 0.100 in equity. Best is `13/7* 8/7`." in missed
    assert "It makes the 7-point." in missed
    assert "`24/23 24/18` · −0.300 · your choice in the match" in missed
    assert "of a file that you added" in missed
    assert Snapshot.from_id(re.search("`(XGID.*)`", missed)[1]) == MISSED_HIT.before
    assert "No drill is due" in await tap(club.ann, board, "Next drill")

    gaps = [days_to_return(club, missed)]
    for play, mark in (("13/7* 8/7", "✅ Right"), ("13/7*/6", "✅ Good enough")) * 2:
        await club.env.advance_time(gaps[-1] * DAY + 1)
        board = await drill(club, club.ann)
        await club.ann.select(board, [play], custom_id=menu(board).custom_id)
        assert mark in board.content
        gaps.append(days_to_return(club, board.content))
    assert gaps[0] == pytest.approx(10 / 1440, abs=1e-4)
    assert gaps == sorted(gaps)
    assert gaps[-1] > 5


async def test_cube_drills_two_presses_and_the_wrong_person(no_answer, club):
    no_double = cube_error(Kind.ROLL, Kind.DOUBLE, 0.1)
    bad_take = cube_error(Kind.TAKE, Kind.DROP, 0.2, on_roll=1, doubled=True, length=5)
    too_small = cube_error(Kind.DOUBLE, Kind.ROLL, 0.03, length=7)
    await reviewed_long_ago(club, MISSED_HIT, bad_take, no_double, too_small)

    board = await drill(club, club.ann, only="cube")
    assert enabled(board) == ["Take", "Drop", "Show the answer"]
    take = control(board, "Take")
    public = (await club.say(club.bob, "position", id=Snapshot().xgid)).response.message
    await simulated.at_once(club.env, simulated.raw_click(club.env, club.bob, public, take))
    for unfit in (take.replace(":take", ":beaver"), take.replace(":drill:", ":riddle:")):
        await simulated.at_once(club.env, simulated.raw_click(club.env, club.ann, public, unfit))
    assert not club.sql("SELECT * FROM drills WHERE asked")
    presses = [simulated.raw_click(club.env, club.ann, board.message, take) for _ in range(2)]
    await simulated.at_once(club.env, *presses)
    assert [tuple(row) for row in club.sql("SELECT sum(asked) FROM drills")] == [(1,)]
    assert "❌ **Take** loses 0.200 in equity. Best is **Drop**." in board.content
    assert "1 drill is due" in board.content
    assert "game 1 of match #1" in board.content

    assert "Do you double to 2" in await tap(club.ann, board, "Next drill")
    twin = await drill(club, club.ann, only="cube")
    assert "✅ Right: **Double** is best" in await tap(club.ann, board, "Double")
    assert "already" in refusal(await club.ann.click(twin, label="No double"))
    await tap(club.ann, board, "Never ask this again")
    assert len(club.sql("SELECT * FROM drills")) == 2

    await club.say(club.ann, "settings", confirm=False, labels=False)
    board = await drill(club, club.ann)
    await tap(club.ann, board, "8/2")
    last = await club.ann.click(board, label=labelled(board, "6/5"))
    assert "cannot judge it now" in refusal(last)


async def test_a_drill_waits_while_its_position_is_in_a_match_against_a_person(
    without_bgsage, club
):
    await reviewed_long_ago(club, MISSED_HIT, cube_error(Kind.ROLL, Kind.DOUBLE, 0.1))
    opened_before = await drill(club, club.ann)
    await club.start(club.ann, club.cat)
    await club.get_under_way()
    club.arrange(position=FIGHT, dice=(6, 1))
    for label in ("Show the answer", labelled(opened_before, "13/7*")):
        assert "against a person" in refusal(await club.ann.click(opened_before, label=label))
    board = await drill(club, club.ann)
    assert "Do you double" in board.content
    assert "must wait" in await tap(club.ann, board, "Double", "Next drill")
    await club.concede(club.ann)
    assert "Best is `13/7* 8/7`" in await tap(
        club.ann, await drill(club, club.ann), "Show the answer"
    )


async def test_a_file_counts_once_for_the_side_that_was_last_claimed(offline):
    def xgids():
        return [row[0] for row in offline.sql("SELECT xgid FROM drills")]

    review = review_of(MISSED_HIT, cube_error(Kind.ROLL, Kind.DOUBLE, 0.1, on_roll=1))
    first = await claimed(offline, review, 1)
    assert xgids() == [Snapshot(RACE).xgid]
    await claimed(offline, review, None, first)
    assert not xgids()
    await claimed(offline, review, 1, first)
    await claimed(offline, review, 0, first)
    again = await claimed(offline, review, 0)
    assert xgids() == [MISSED_HIT.before.xgid]
    assert len(offline.sql("SELECT * FROM studied")) == 1

    await claimed(offline, review_of(move_error(1, dice=(1, 6)), chances=(0.4, 0.0)), 1)
    assert len(xgids()) == 1
    offline.sql("DELETE FROM analyses WHERE id IN (?, ?)", first, again)
    assert await offline.services.drills.next_due(offline.ann, None)


async def test_the_report_and_privacy(without_bgsage, club):
    assert "no reviewed match" in refusal(await club.say(club.ann, "study report"))
    await reviewed_long_ago(club, MISSED_HIT, cube_error(Kind.ROLL, Kind.DOUBLE, 0.1))
    report = (await club.say(club.ann, "study report")).response
    assert "PR 12.0: 10.0 for checker play and 30.0 for the cube." in report.content
    assert "Opening, checker play (75%)" in report.content
    assert "Race: checker play 0%, cube 25%." in report.attachments[0].description
    picture = Image.open(io.BytesIO(club.picture(report)))
    assert picture.height <= picture.width
    assert "**6-1**" in await tap(club.ann, report, "Drill my errors")

    await club.say(club.bob, "study report")
    notice = (await club.say(club.ann, "privacy")).response
    export = json.loads(
        club.picture((await club.ann.click(notice, label="Export my data")).response)
    )
    assert [len(export[key]) for key in ("studied_matches", "losses_by_phase", "drills")] == [
        1,
        2,
        2,
    ]
    assert ["roll", 0.1] in [row["details"]["candidates"][1][:2] for row in export["drills"]]
    await tap(club.ann, notice, "Delete my data", "Yes, delete")
    assert "no reviewed match" in refusal(await club.say(club.ann, "study report"))
    assert [row[0] for row in club.sql("SELECT user_id FROM studied")] == [club.bob.id]
    assert not club.sql("SELECT * FROM drills") + club.sql("SELECT * FROM phase_losses")


async def test_the_smallest_errors_go_when_too_many_wait(offline, monkeypatch):
    monkeypatch.setattr("bot.study.drills.collecting.MAX_UNASKED", 2)
    errors = [cube_error(Kind.ROLL, Kind.DOUBLE, n / 10, length=n) for n in (5, 4, 3)]
    await claimed(offline, review_of(*errors), 0)
    assert [row[0] for row in offline.sql("SELECT loss FROM drills ORDER BY loss")] == [0.4, 0.5]


@needs_engine
async def test_a_real_review_makes_drills_and_the_engine_judges_an_unranked_play(offline):
    drills, ann = offline.services.drills, offline.ann.user_id
    bad, worse = (
        Action(0, Kind.MOVE, steps=parse_play(play, START, (3, 1)).steps)
        for play in ("6/3 6/5", "6/2")
    )
    log = [Action(0, Kind.OPEN, (3, 1)), bad, Action(1, Kind.CONCEDE)]
    review = await offline.services.analyst.review(record_of(Rules(1), ("", ""), log))
    await claimed(offline, review, 0)
    report = await drills.report(ann)
    assert report.checker.pr == pytest.approx(review.skills[0].pr)
    assert report.losses == {(GamePhase.OPENING, False): review.blunders[0].loss}

    drill = await drills.next_due(offline.ann, None)
    assert (drill.played, drill.judged.best) == ("6/5 6/3", "8/5 6/5")
    assert drill.judged.mark(worse).loss is None
    mark, _ = await drills.answer(offline.ann, drill, worse)
    assert mark.answer == "6/2" and mark.loss > 0.1


def test_a_short_match_shares_a_point_on_the_graph():
    sizes = (3, 20, 15, 12, 2)
    report = StudyReport([Performance(0, Graded(n, 0.1), Graded(0, 0)) for n in sizes], {})
    assert [point.decisions for point in report.trend] == [23, 15, 14]


def test_the_gaps_are_those_that_the_manual_gives():
    memory, gaps = None, []
    for _ in range(8):
        memory = after_answer(memory, True, memory.due_at if memory else 0)
        gaps.append((memory.due_at - memory.answered_at) / DAY)
    assert (gaps[0], gaps[-1]) == (2, 365)
    assert after_answer(memory, False, memory.due_at).due_at == memory.due_at + 600


async def test_a_verdict_that_cannot_replace_its_board_is_a_new_message(without_bgsage, club):
    await claim(club, club.ann, review_of(MISSED_HIT), 0)
    board = await drill(club, club.ann)
    club.env.inject_error("PATCH", "/webhooks/*", status=503)
    (verdict,) = (await club.ann.click(board, label="Show the answer")).followups
    assert verdict.ephemeral and "Best is `13/7* 8/7`" in verdict.content


@needs_engine
async def test_practice_from_an_id_gives_drills_but_no_pr(club, monkeypatch):
    async def review(*args, **options):
        return review_of(MISSED_HIT)

    monkeypatch.setattr(Analyst, "review", review)
    no_double_back = Snapshot(FIGHT, dice=(6, 1), cube=2, cube_owner=Snapshot().on_roll)
    await club.say(club.ann, "practice", id=no_double_back.xgid)
    await club.say(club.ann, "move", play="24/18 24/23")
    await club.concede(club.ann)
    await club.say(club.ann, "analysis")
    assert "You went wrong here" in (await drill(club, club.ann)).content
    assert "does not count here" in refusal(await club.say(club.ann, "study report"))
    await reviewed_long_ago(club, MISSED_HIT)
    assert "Your last reviewed match" in refusal(await club.say(club.ann, "study report"))


@pytest.mark.parametrize("second_seat", [0, 1, "another match"])
@pytest.mark.parametrize("disowned", [0, 1])
async def test_a_drill_stays_while_any_upload_with_its_error_is_claimed(
    offline, second_seat, disowned
):
    services, ann, both = offline.services, offline.ann.user_id, (MISSED_HIT, move_error(1))
    second = review_of(*both, chances=(0.5, 0.7) if second_seat == "another match" else (0.5, 1.0))
    kept = []
    for review, seat in ((review_of(*both), 0), (second, int(second_seat == 1))):
        async with services.db.transaction() as tx:
            kept.append(await uploads.add(tx, offline.ann.guild_id, ann, b"", 0))
            await analyses.set_review(tx, kept[-1], review)
        await services.uploads.claim(ann, kept[-1], seat)
    (before,) = offline.sql("SELECT id FROM drills")
    await services.uploads.claim(ann, kept.pop(disowned), None)
    (after,) = offline.sql("SELECT id FROM drills")
    assert after["id"] == before["id"] or second_seat == 1
    await services.uploads.claim(ann, kept.pop(), None)
    assert not offline.sql("SELECT * FROM drills")


async def test_an_answer_that_cannot_be_ranked_is_not_marked(no_answer, offline):
    drills = offline.services.drills
    await claimed(offline, review_of(MISSED_HIT), 0)
    due = await drills.next_due(offline.ann, None)
    with pytest.raises(Refusal, match="neither right nor wrong"):
        await drills.answer(offline.ann, due, due.judged.action("8/2 6/5"))
    assert await drills.next_due(offline.ann, None) == due
