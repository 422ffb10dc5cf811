import re

import pytest

from engine.play.actions import Kind
from tests.support.club import buttons, enabled, menu, position, refusal


async def test_buttons_carry_their_checkers_letter_and_die_and_sit_together(club):
    await club.set_up(dice=(6, 5))
    rows = [[c.label for c in row.children] for row in club.board().components[:3]]
    assert rows == [
        ["A 6 · 24/18", "A 6+5 · 24/13"],
        ["B 5 · 13/8", "B 6 · 13/7", "B 5+6 · 13/2"],
        ["C 5 · 8/3", "C 6 · 8/2"],
    ]
    lettered = club.picture(club.board())
    await club.tap("13/7")
    assert {label[0] for label in enabled(club.board()) if "/" in label} == {"B", "C", "D"}

    await club.tap("Undo")
    await club.say(club.ann, "settings", labels=False)
    await club.say(club.ann, "board")
    assert enabled(club.board())[:2] == ["24/18", "24/13"]
    assert club.picture(club.board()) != lettered


async def test_a_checker_takes_both_dice_in_one_tap_by_either_route(club):
    await club.set_up(position=position("------Na-----A-----n------"), dice=(6, 1))
    assert {"A 1+6 · 13/6", "A 6+1 · 13/7*/6"} <= set(enabled(club.board()))
    await club.tap("13/7*/6")
    await club.tap("Confirm")
    assert club.match().game.side(1)[24] == 1


async def test_the_menu_plays_a_whole_move_in_one_pick_rear_checkers_first(club):
    await club.set_up(dice=(6, 5))
    options = {option.label: option.description for option in menu(club.board()).options}
    assert [label.split("/")[0] for label in options] == ["24"] * 3 + ["13"] * 3 + ["8"]
    assert (len(options), options["24/13"], options["13/7 8/3"]) == (7, "A 6+5", "B 6, C 5")
    await club.ann.select(club.board(), ["24/13"])
    assert club.on_turn() is club.bob


async def test_two_ways_to_bear_a_checker_off_are_told_apart(club):
    await club.set_up(position=position("-BBBaBB------------n------"), dice=(4, 2))
    options = {option.label: option.description for option in menu(club.board()).options}
    assert (options["6/4*/off"], options["6/off"]) == ("A 2+off", "A 4+off")

    await club.say(club.ann, "settings", labels=False)
    club.arrange(position=position("-BBBBBA------------o------"), dice=(6, 1))
    await club.say(club.ann, "board")
    assert enabled(club.board())[:3] == ["6/5", "6/off", "6/5/off"]


async def test_without_confirm_the_last_tap_plays_the_move(club):
    await club.say(club.ann, "settings", confirm=False)
    await club.set_up(dice=(4, 2))
    await club.tap("8/4")
    assert club.on_turn() is club.ann
    await club.tap("6/4")
    assert club.on_turn() is club.bob


async def test_auto_roll_shows_the_opponent_just_what_a_press_of_roll_does(club):
    shown = []
    for automatic in (False, True):
        number = await club.set_up(dice=(4, 2))
        club.sql("UPDATE matches SET secret = zeroblob(32), salt = 1, rolls = 9, news = '[]'")
        before, since = dict(club.row()), len(club.env.http_requests)
        if automatic:
            assert "Auto-roll is on" in refusal(await club.tap("Auto-roll", who=club.bob))
            assert club.row()["revision"] == before["revision"]
        await club.ann.select(club.board(), ["8/4 6/4"])
        if not automatic:
            await club.tap("Roll")
        sent = [(r.json or {}).get("data") or r.json or {} for r in club.env.http_requests[since:]]
        boards = [b for b in sent if b.get("attachments")]
        shown.append(str([(b["content"], b["components"]) for b in boards]))
        shown[-1] = shown[-1].replace(f"#{number}", "#")
        shown[-1] = re.sub(rf"('[a-z-]+):{number}\b", r"\1", shown[-1])
        assert len(boards) == 2
        await club.concede(club.ann)
    assert shown[0] == shown[1]


async def test_auto_roll_stops_when_switched_off_and_survives_a_restart(club):
    await club.set_up()
    panel = (await club.tap("Auto-roll")).response
    assert club.match().game.dice
    await club.restart()
    while club.on_turn() is club.ann:
        await club.tap_turn()
    while club.on_turn() is club.bob:
        await club.tap_turn()
    assert club.match().game.dice
    await club.ann.click(panel, label="Switch off")
    for who in (club.ann, club.bob):
        while club.on_turn() is who:
            await club.tap_turn()
    assert "Double" in enabled(club.board())


async def test_double_and_drop_ask_first_and_a_first_game_explains_the_cube(club):
    await club.set_up(moves=2)
    assert "The cube: before any roll" in club.board().content
    assert "not your turn" in refusal(await club.bob.click(club.board(), label="Double"))
    asked = (await club.ann.click(club.board(), label="Double")).response
    assert asked.ephemeral and Kind.DOUBLE not in [action.kind for action in club.log()]
    await club.ann.click(asked, label="Yes, double")
    assert "one chance in four" in club.board().content
    asked = (await club.bob.click(club.board(), label="Drop")).response
    assert "lose this game and 1 point" in asked.content and not club.match().outcome
    await club.bob.click(asked, label="Yes, drop")

    await club.set_up(moves=2)
    assert "The cube" not in club.board().content


@pytest.mark.parametrize(("pace", "seconds"), [("blitz", 10 + 90), ("friendly", 30 + 720)])
async def test_each_live_clock_has_its_own_delay_and_bank(club, pace, seconds):
    await club.start(pace=pace, length=3)
    assert club.deadline() == seconds
    await club.env.advance_time(seconds + 6)
    assert "Rematch" in buttons(club.board())
