import asyncio
from dataclasses import replace

import pytest

from bot.cli import main
from bot.coach import Analyst
from engine import Snapshot, legal_plays
from tests.support.club import buttons, menu, refusal

needs_engine = pytest.mark.skipif(bool(Analyst().unavailable), reason="the engine cannot run here")

SHORT_MATCH = b""" 1 point match

 Game 1
 Eve : 0                        @everyone : 0
  1) 31: 6/3 6/5                 61: 13/7 8/7
  2) 42: 8/4 6/4
      Wins 1 point
"""


async def blundered_match(club):
    await club.start(length=1)
    for _ in range(4):
        await club.type_turn()
    await club.say(club.ann, "resign", what="match")


@needs_engine
async def test_a_hint_ranks_plays_or_the_cube_in_practice(club):
    await club.say(club.ann, "practice")
    club.arrange(dice=(3, 1))
    hint = await club.say(club.ann, "hint")
    assert refusal(hint).startswith("1. `8/5 6/5`")
    assert hint.response.attachments
    club.arrange()
    assert "No double" in refusal(await club.tap("Hint"))


@needs_engine
async def test_no_hint_for_ones_own_match_however_it_is_asked(club):
    await club.start(cube="off")
    await club.type_turn()
    earlier = await club.snapshot()
    await club.type_turn()
    now = await club.snapshot()
    disguises = [
        now,
        earlier,
        replace(now, dice=(6, 6), cube=2, cube_owner=0, cube_limit=64, length=5),
        replace(now, position=now.position.flipped()),
        replace(now, position=legal_plays(now.position, now.dice)[0].result.flipped(), dice=None),
    ]
    assert "against a person" in refusal(await club.say(club.ann, "hint"))
    for snapshot in disguises:
        assert "against a person" in refusal(await club.ann.user.slash("hint", id=snapshot.xgid))
    drawn = (await club.say(club.cat, "position", id=now.gnubg_id)).response
    assert not drawn.ephemeral
    assert drawn.attachments
    assert "against a person" in refusal(await club.bob.click(drawn, label="Analyse"))
    assert "Wins" in refusal(await club.cat.click(drawn, label="Analyse"))
    assert "Wins" in refusal(await club.say(club.ann, "hint", id=Snapshot(dice=(3, 1)).xgid))

    assert "still being played" in refusal(await club.say(club.ann, "analysis", match=1))
    club.arrange(dice=(3, 1), moves=0)
    upload = await club.say(club.ann, "analysis", file=("m.mat", SHORT_MATCH))
    assert "against a person" in refusal(upload)


async def test_an_impossible_id_gets_its_cause(club):
    for command in ("hint", "position"):
        assert "ID" in refusal(await club.say(club.ann, command, id="@everyone " * 500))


@needs_engine
async def test_an_analysis_is_computed_once_and_pages_through_errors(club, monkeypatch):
    await blundered_match(club)
    review = (await club.bob.click(club.board(), label="Analysis")).response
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

    await club.restart()
    assert refusal(await club.say(club.ann, "analysis")) == summary
    assert club.env.bot.services[Analyst].worker_pid is None


@needs_engine
async def test_an_analysis_still_arrives_after_fifteen_minutes_or_a_restart(club, monkeypatch):
    review = Analyst.review

    async def slow(*arguments):
        await asyncio.sleep(1000)
        return await review(*arguments)

    monkeypatch.setattr(Analyst, "review", slow)
    await club.say(club.cat, "analysis", file=("m.mat", SHORT_MATCH))
    await club.env.advance_time(1001)
    assert "**Eve**: PR" in club.channel.last_message.content
    assert club.pinged(club.channel.last_message) == [club.cat.id]

    for name in (b"Eva", b"Ewa"):
        await club.say(club.bob, "analysis", file=("m.mat", SHORT_MATCH.replace(b"Eve", name)))
    third = await club.say(club.bob, "analysis", file=("m.mat", SHORT_MATCH))
    assert "2 analyses running" in refusal(third)
    monkeypatch.setattr(Analyst, "review", review)
    await club.restart()
    assert len(club.said(f"<@{club.bob.id}> **Analysis**")) == 2
    assert not club.sql("SELECT * FROM analysis_orders")


@needs_engine
@pytest.mark.parametrize(
    ("upload", "cause"),
    [(SHORT_MATCH.replace(b"13/7 8/7", b"14/7"), "line 5"), (b" " * 5_000_000, "over 4 MB")],
    ids=["illegal", "huge"],
)
async def test_a_bad_file_gets_its_cause(club, upload, cause):
    assert cause in refusal(await club.say(club.ann, "analysis", file=("m.mat", upload)))


async def test_without_the_engine_its_commands_say_why_and_play_goes_on(club, monkeypatch):
    monkeypatch.setattr("bot.coach.analyst.why_unavailable", lambda: "No engine here.")
    await club.restart()
    await blundered_match(club)
    for command, options in [("practice", {}), ("analysis", {}), ("hint", {"id": Snapshot().xgid})]:
        assert "No engine" in refusal(await club.say(club.ann, command, **options))


async def test_history_steps_through_a_match_and_exports_only_finished_ones(club):
    await blundered_match(club)
    await club.start()
    assert "still being played" in refusal(await club.say(club.ann, "export", match=2))
    page = (await club.say(club.cat, "history", member=club.ann)).response
    assert "#1 Lost 0–1 against bob" in page.content
    await club.cat.select(page, [menu(page).options[0].value])
    pictures = [club.picture(page)]
    while not buttons(page)["Next"].disabled:
        await club.cat.click(page, label="Next")
        pictures.append(club.picture(page))
    assert len(set(pictures)) == 6
    assert "wins the match" in page.content
    export = (await club.cat.click(page, label="Export")).response
    assert club.row(1)["secret"].hex().encode() in club.picture(export)


async def test_dice_shows_a_players_own_rolls(club):
    await blundered_match(club)
    own = [action for action in club.log() if (action.kind, action.player) == ("roll", 1)]
    answer = await club.say(club.bob, "dice")
    assert f"rolled {len(own)} times" in refusal(answer)
    assert answer.response.attachments


@needs_engine
def test_analyze_prints_each_players_pr_and_the_biggest_error(tmp_path, capsys):
    (tmp_path / "m.mat").write_bytes(SHORT_MATCH)
    assert main(["analyze", str(tmp_path / "m.mat")]) == 0
    printed = capsys.readouterr().out
    assert "Eve: PR" in printed
    assert "Best was to play `8/5 6/5`" in printed
    (tmp_path / "m.mat").write_bytes(SHORT_MATCH[:-30])
    assert main(["analyze", str(tmp_path / "m.mat")]) == 1
