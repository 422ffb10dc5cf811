"""Errors, replay and uploads, and the command on a message's menu."""

import json
from dataclasses import replace
from pathlib import Path

from bot.coach import Analyst, Blunder, Chances, Review
from bot.members.store import privacy
from bot.review.replay import board_number, boards_of
from bot.review.reviews import Reviews
from bot.review.store.personal_data import STUDY
from engine import Snapshot
from engine.files.mat import read_mat
from engine.play.actions import Action, Kind
from engine.play.clock import DAY
from engine.play.record import moments
from tests.review.test_coach import SHORT_MATCH, needs_engine
from tests.support.club import buttons, menu, refusal
from tests.support.xg import xg_position

MENU = "Show position or match"
# Eve errs at each move, and Max doubles far too soon.
ERRATIC = b""" 0 point match

 Game 1
 Eve : 0                        Max : 0
  1) 31: 13/9                    61: 13/7 8/7
  2) 42: 13/7                     Doubles => 2
  3)  Drops                       Wins 1 point
"""


async def press(who, message, start):
    (label,) = (label for label in buttons(message) if label.startswith(start))
    await who.click(message, custom_id=buttons(message)[label].custom_id)
    return message.content


@needs_engine
async def test_an_upload_is_claimed_filtered_replayed_and_reopened(club, few_heartbeats):
    ann, heard = club.ann, []

    async def hook(tx, analysis_id, user_id, seat, review):
        heard.append((user_id, seat))

    club.env.bot.services[Reviews].on_review.append(hook)
    page = (await club.say(ann, "analysis", file=("m.mat", ERRATIC))).response
    assert "say who you were" in page.content
    assert "Error 1 of 4" in await press(ann, page, "Biggest errors")
    await press(ann, page, "Summary")
    for choice in ("1", "neither", "0", "0"):
        await ann.select(page, [choice])
    assert heard == [(ann.id, 1), (ann.id, None), (ann.id, 0)]
    assert "You were **Eve**" in page.content

    dropped = await press(ann, page, "Biggest errors")
    assert "Error 1 of 3" in dropped
    assert "Best was to take. The doubler trails the race, 160 pips to 157." in dropped
    assert "no double" in dropped
    assert "… `13/7` equity -0." in await press(ann, page, "Checker (2)")
    await press(ann, page, "Next")
    await press(ann, page, "Max (0)")
    assert "no such errors" in page.content
    assert "**Max** doubled" in await press(ann, page, "Cube (1)")
    await press(ann, page, "Eve")
    await press(ann, page, "Checker")
    await press(ann, page, "Next")
    assert "It makes the 5-point." in page.content
    assert "1. `8/5 6/5` equity +0." in page.content
    assert page.content.count("← played") == 1
    assert Snapshot.from_id(page.content.splitlines()[-1]).dice == (3, 1)

    first = await press(ann, page, "Replay from here")
    assert "board 1 of 5" in first
    assert "❌ A blunder" in first
    await ann.click(page, label="Next")
    assert "❌" not in page.content
    assert "Equity: " in page.content
    assert "XGID=" in page.content
    assert "board 3 of 5" in await press(ann, page, "Next error")

    await club.env.advance_time(31 * DAY)
    await club.restart()
    page = (await club.say(ann, "history")).response
    assert "You, as Eve, against Max" in await press(ann, page, "Uploads")
    await ann.select(page, [menu(page).options[0].value])
    assert "board 1 of 5" in await press(ann, page, "Replay")
    again = (await club.say(ann, "analysis", file=("copy.mat", ERRATIC))).response
    assert "You were **Eve**" in again.content
    assert club.env.bot.services[Analyst].worker_pid is None
    assert "Uploads" not in buttons((await club.say(club.bob, "history", member=ann)).response)

    # As the first release stored it: no file, no decisions, and errors with no place.
    review = Review.from_json(club.sql("SELECT review FROM analyses")[0][0])
    bare = tuple(replace(e, alternatives=(), cube=None, at=None) for e in review.blunders)
    old = json.loads(replace(review, blunders=bare, decisions=()).to_json()) | {"version": 1}
    club.sql("UPDATE analyses SET review = ?, upload = NULL, uploaded_at = NULL", json.dumps(old))
    await club.restart()
    assert "Best was to take" in await press(ann, again, "Biggest errors")
    await press(ann, again, "Summary")
    assert list(buttons(again)) == ["Biggest errors"]

    await ann.select(again, ["neither"])
    await club.env.advance_time(31 * DAY)
    assert not club.sql("SELECT * FROM analyses")


@needs_engine
async def test_a_message_gives_its_match_and_only_the_latest_uploads_stay(club, monkeypatch):
    monkeypatch.setattr("bot.review.uploads.MOST_KEPT", 2)
    for name in (b"Eve", b"Eva", b"Ewa"):
        files = [("board.png", b"x"), ("M.MAT", SHORT_MATCH.replace(b"Eve", name))]
        message = await club.bob.send(club.channel, "Look at this", attachments=files)
        page = (await club.ann.context_menu(club.channel, MENU, message)).response
        assert f"**{name.decode()}**: PR" in page.content
        if name == b"Eve":
            await club.ann.select(page, ["0"])
    assert [row[0] for row in club.sql("SELECT id FROM analyses ORDER BY id")] == [1, 3]


@needs_engine
async def test_a_doubtful_file_is_reviewed_with_its_warning_whenever_it_is_opened(club):
    illegal = ERRATIC.replace(b"13/7 8/7", b"13/2")
    page = (await club.say(club.ann, "analysis", file=("m.mat", illegal))).response
    (warning,) = (line for line in page.content.splitlines() if line.startswith("⚠️"))
    await club.restart()
    await club.ann.click(page, label="Replay")
    assert "**Eve** played 4-2" in await press(club.ann, page, "Next error")
    assert warning in await press(club.ann, page, "Summary")
    kept = await privacy.about(club.env.bot.services.db.reader, [STUDY], club.ann.id)
    assert bytes.fromhex(kept["analyses"][0]["file_in_hex"]) == illegal


@needs_engine
async def test_a_file_that_is_sent_again_during_its_analysis_is_analysed_once(club, monkeypatch):
    monkeypatch.setattr("bot.review.ui.deliveries.Deliveries.start", lambda *_: None)
    await club.say(club.ann, "analysis", file=("m.mat", ERRATIC))
    again = await club.say(club.ann, "analysis", file=("m.mat", ERRATIC))
    assert "already on its way" in refusal(again)
    assert len(club.sql("SELECT id FROM analyses")) == 1


def test_a_missed_double_is_marked_on_the_move_that_followed():
    record = read_mat(ERRATIC)
    roll = next(moment for moment in moments(record) if moment.action.kind is Kind.ROLL)
    even, double = Chances(0.5, 0, 0), Action(1, Kind.DOUBLE)
    missed = Blunder(1, 1, roll.before.snapshot, roll.action, double, 0.1, even, even, at=2)
    boards = boards_of(record, Review(record.names, (), (), (), (missed,)))
    assert [board.errors for board in boards] == [(), (missed,), (), (), ()]
    assert board_number(boards, "1.2") == 1


async def test_a_message_gives_its_position_with_or_without_the_engine(club, monkeypatch):
    monkeypatch.setattr("bot.coach.analyst.why_unavailable", lambda: "No engine here.")
    await club.restart()
    xgid = Snapshot(dice=(6, 5)).xgid
    asking = await club.bob.send(club.channel, f"What would you play here? {xgid} I ran.")
    pasted = [("message.txt", f"My game\r\n{xgid}\r\nX to play 65".encode())]
    long_paste = await club.bob.send(club.channel, "", attachments=pasted)
    for message in (asking, await club.cat.forward(asking, club.channel), long_paste):
        drawn = (await club.ann.context_menu(club.channel, MENU, message)).response
        assert xgid in drawn.content
        assert drawn.attachments
    for text, files, cause in [
        ("Good game, @everyone", [("board.png", b"x")], "no position"),
        ("", [("m.txt", SHORT_MATCH)], "No engine"),
        ("", [("m.txt", f"{xgid}\n{Snapshot(dice=(2, 1)).xgid}".encode())], "choose Export"),
    ]:
        message = await club.bob.send(club.channel, text, attachments=files)
        assert cause in refusal(await club.ann.context_menu(club.channel, MENU, message))


@needs_engine
async def test_other_programs_files_are_analysed_or_drawn(club):
    sgf = ("m.sgf", (Path(__file__).parents[1] / "engine/files/sgf.sgf").read_bytes())
    assert "not both" in refusal(await club.say(club.ann, "analysis", match=1, file=sgf))
    assert "**ann**: PR" in (await club.say(club.ann, "analysis", file=sgf)).response.content
    at = Snapshot.from_id("4HPwATDgc/ABMA:cImlAAAAAAAE")
    drawn = (await club.say(club.ann, "analysis", file=("p.xgp", xg_position(at)))).response
    assert at.gnubg_id in drawn.content
