"""Analyses of matches, files and messages, through the bot."""

from dataclasses import replace
from pathlib import Path

from bot.cli import main
from bot.coach import Review
from bot.core.storage.json_columns import from_json, to_json
from engine import Snapshot
from tests.support.club import buttons, menu, refusal
from tests.support.reviews import ERRATIC, SHORT_MATCH, blundered_match, needs_engine, press
from tests.support.xg import xg_position

MENU = "Show position or match"


@needs_engine
async def test_an_upload_is_claimed_filtered_replayed_and_reopened(club):
    ann = club.ann
    page = (await club.say(ann, "analysis", file=("m.mat", ERRATIC))).response
    assert "say who you were" in page.content
    assert "Error 1 of 4" in await press(ann, page, "Biggest errors")
    await press(ann, page, "Summary")
    await ann.select(page, ["neither"])
    await ann.select(page, ["0"])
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

    await club.restart()
    page = (await club.say(ann, "history")).response
    assert "You, as Eve, against Max" in await press(ann, page, "Uploads")
    await ann.select(page, [menu(page).options[0].value])
    assert "board 1 of 5" in await press(ann, page, "Replay")
    again = (await club.say(ann, "analysis", file=("copy.mat", ERRATIC))).response
    assert "You were **Eve**" in again.content
    assert club.env.bot.services.analyst.worker_pid is None
    assert "Uploads" not in buttons((await club.say(club.bob, "history", member=ann)).response)

    # Some are stored with no file, no decisions, and errors with no place or equity.
    review = from_json(club.sql("SELECT review FROM analyses")[0][0], Review)
    bare = [
        replace(error, judged=replace(error.judged, equity=None, cube=None), at=None)
        for error in review.blunders
    ]
    old = to_json(replace(review, blunders=bare, decisions=()))
    club.sql("UPDATE analyses SET review = ?, upload = NULL, uploaded_at = NULL", old)
    await club.restart()
    assert "Best was to take" in await press(ann, again, "Biggest errors")
    assert "← played" not in await press(ann, again, "Checker")
    await press(ann, again, "Summary")
    assert list(buttons(again)) == ["Biggest errors"]


@needs_engine
async def test_a_doubtful_file_is_reviewed_with_its_warning_whenever_it_is_opened(club):
    illegal = ERRATIC.replace(b"13/7 8/7", b"13/2")
    page = (await club.say(club.ann, "analysis", file=("m.mat", illegal))).response
    (warning,) = (line for line in page.content.splitlines() if line.startswith("⚠️"))
    await club.restart()
    await club.ann.click(page, label="Replay")
    assert "**Eve** played 4-2" in await press(club.ann, page, "Next error")
    assert warning in await press(club.ann, page, "Summary")


async def test_a_message_gives_its_position(club):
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
        ("", [("m.txt", f"{xgid}\n{Snapshot(dice=(2, 1)).xgid}".encode())], "choose Export"),
    ]:
        message = await club.bob.send(club.channel, text, attachments=files)
        assert cause in refusal(await club.ann.context_menu(club.channel, MENU, message))


async def test_each_kind_of_file_is_analysed_drawn_or_refused(stub_engine, club):
    sgf = ("m.sgf", (Path(__file__).parents[1] / "engine/files/samples/sgf.sgf").read_bytes())
    assert "not both" in refusal(await club.say(club.ann, "analysis", match=1, file=sgf))
    assert "**ann**: PR" in (await club.say(club.ann, "analysis", file=sgf)).response.content
    at = Snapshot.from_id("4HPwATDgc/ABMA:cImlAAAAAAAE")
    drawn = (await club.say(club.ann, "analysis", file=("p.xgp", xg_position(at)))).response
    assert at.gnubg_id in drawn.content
    illegal = SHORT_MATCH.replace(b"13/7 8/7", b"14/7")
    for upload, cause in [(illegal, "line 5"), (b" " * 5_000_000, "over 4 MB")]:
        assert cause in refusal(await club.say(club.ann, "analysis", file=("m.mat", upload)))
    files = [("board.png", b"x"), ("M.MAT", SHORT_MATCH)]
    message = await club.bob.send(club.channel, at.xgid, attachments=files)
    assert "**Eve**: PR" in refusal(await club.ann.context_menu(club.channel, MENU, message))


@needs_engine
async def test_an_analysis_is_computed_once_and_pages_through_errors(club):
    await blundered_match(club)
    review = (await club.bob.click(club.board(), label="Review")).response
    assert "**ann**: PR" in review.content
    assert review.attachments[0].filename == "chances.png"
    assert any("Analysing" in str(request.json) for request in club.env.http_requests)
    summary = review.content
    await club.bob.click(review, label="Biggest errors")
    assert "**bob** rolled" in review.content
    (both,) = (label for label in buttons(review) if label.startswith("Both"))
    await club.bob.click(review, label=both)
    await club.bob.click(review, label="Next")
    assert "Error 2 of" in review.content
    assert "Best was to play" in review.content
    best = review.content.split("Best was to play")[1].split("`")[1]
    await club.bob.click(review, label="Replay from here")
    assert "Match #1" in review.content
    assert f"in equity. Best was to play `{best}`" in review.content
    assert "**ann**: PR" in club.board().content
    counted = club.sql("SELECT decisions FROM standings WHERE period = 'all'")
    assert [row[0] >= 2 for row in counted] == [True, True]

    await club.restart()
    assert refusal(await club.say(club.ann, "analysis")) == summary
    assert club.env.bot.services.analyst.worker_pid is None


@needs_engine
def test_analyze_prints_each_players_pr_and_the_biggest_error(tmp_path, capsys):
    (tmp_path / "m.mat").write_bytes(SHORT_MATCH)
    assert main(["analyze", str(tmp_path / "m.mat")]) == 0
    printed = capsys.readouterr().out
    assert "Eve: PR" in printed
    assert "Best was to play `8/5 6/5`" in printed
    (tmp_path / "m.mat").write_bytes(SHORT_MATCH[:-30])
    assert main(["analyze", str(tmp_path / "m.mat")]) == 1
