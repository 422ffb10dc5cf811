import os
import signal

from bot.coach import AnalysisError
from engine.files.mat import verify_dice
from engine.play.actions import Kind
from engine.play.dice import commitment
from tests.support.club import buttons, enabled, position, refusal
from tests.support.reviews import needs_engine
from tests.support.simulated import at_once, raw_click

pytestmark = needs_engine


async def finish_turn(club):
    turn = club.row()["turn"]
    while club.row()["turn"] == turn:
        await club.tap_turn()


async def test_a_practice_game_in_a_dm_with_a_take_back_and_a_verified_export(club):
    user = club.ann.user
    club.members[user.id] = user
    announcement = (await user.slash("practice", level="beginner", length=1)).response
    assert commitment(club.row()["secret"]) in buttons(announcement)["Dice seal"].custom_id
    assert (club.row()["salt"], club.on_turn()) == (announcement.id, user)

    before, rolls = club.match(), club.row()["rolls"]
    await finish_turn(club)
    await club.tap("Take back")
    assert club.match() == before
    assert club.row()["rolls"] > rolls
    await finish_turn(club)
    await user.click((await user.slash("resign", what="match")).response, label="Concede match")
    club.check_log()
    assert not club.sql("SELECT * FROM results")

    export = (await user.slash("export")).response
    assert verify_dice(club.picture(export)).skipped
    assert "no such match" in refusal(await club.bob.user.slash("export", match=1))
    card = club.board()
    await at_once(club.env, *(raw_click(club.env, user, card, "rematch:1") for _ in "12"))
    assert club.last_match() == 2
    assert club.row(2)["terms"] == club.row(1)["terms"]


async def test_the_computer_answers_doubles_and_resignations(club):
    await club.say(club.ann, "practice", level="world-class", length=7)
    club.arrange()
    await club.say(club.ann, "resign", what="single")
    assert club.match().score == (0, 1)
    club.arrange(position=position("-CCC------------ccccc-----"))
    await club.say(club.ann, "double")
    assert club.match().score == (1, 1)
    club.arrange()
    await club.say(club.ann, "double")
    assert club.match().game.cube_owner == 1


async def test_neither_a_killed_engine_nor_a_restart_costs_the_match(club, monkeypatch):
    async def broken(*_):
        raise AnalysisError("The engine crashed.")

    await club.say(club.ann, "practice")
    await finish_turn(club)
    os.kill(club.env.bot.services.analyst.worker_pid, signal.SIGTERM)
    await finish_turn(club)
    assert club.on_turn() is club.ann

    monkeypatch.setattr(club.env.bot.services.analyst, "decide", broken)
    monkeypatch.setattr("bot.matches.ui.publisher.COMPUTER_SECONDS", 0.01)
    await finish_turn(club)
    assert (club.match().turn, enabled(club.board())) == (1, ["My board", "Auto-roll", "Resign"])
    await club.restart()
    assert club.on_turn() is club.ann
    assert [a.player for a in club.log() if a.kind in (Kind.MOVE, Kind.DOUBLE)][-1] == 1


async def test_more_presses_of_start_find_the_game_that_the_first_began(club):
    lobby = (await club.say(club.ann, "backgammon")).response
    await at_once(
        club.env,
        *(
            raw_click(club.env, club.ann, lobby.message, "practice-start:backgammon:casual:0:0:0")
            for _ in "12"
        ),
    )
    assert "already have" in lobby.content
    assert club.last_match() == 1
    await club.say(club.ann, "practice")
    assert club.last_match() == 2
