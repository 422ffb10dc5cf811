import pytest

from bot.matches.intents import Tap, TypedMove, Undo
from engine import Position, Step
from engine.board.taps import draft
from engine.refusals import Refusal
from engine.text.typed import parse_after
from tests.support.club import buttons, control, enabled, menu, position, refusal
from tests.support.simulated import at_once, raw_click

ALWAYS = ["My board", "Auto-roll", "Resign"]


async def test_a_game_is_tapped_to_its_end_with_restarts_in_the_middle_of_moves(club):
    await club.set_up({"length": 2}, position=position("-AA-B-A--a-A------------b-"), score=(1, 1))
    restarts = 0
    while not club.match().outcome:
        await club.tap_turn()
        if club.row()["taps"] != "[]" and restarts < 3:
            restarts += 1
            await club.restart()
    assert restarts == 3
    assert "→ **1514**" in club.board().content


async def test_four_taps_play_a_roll_and_nothing_is_final_before_confirm(club):
    await club.set_up()
    assert enabled(club.board()) == ["Roll", "Double", *ALWAYS]
    club.arrange(dice=(3, 1))
    await club.say(club.ann, "board")
    board, pictures = club.board().id, {club.picture(club.board())}
    singles = [label.partition(" · ")[2] for label in enabled(club.board()) if "+" not in label]
    assert " ".join(singles).strip() == "24/23 24/21 13/10 8/7 8/5 6/5 6/3"
    before = club.match()
    for label in ("24/23", "Undo", "8/5", "6/5"):
        await club.tap(label)
        pictures.add(club.picture(club.board()))
    assert (club.board().id, club.match(), len(pictures)) == (board, before, 4)
    assert enabled(club.board()) == ["Undo", "Confirm", *ALWAYS]
    await club.tap("Confirm")
    assert "17/20 19/20" in club.board().content
    assert club.on_turn() is club.bob


async def test_a_forced_remainder_is_filled_in_and_undone_with_its_tap(club):
    await club.set_up(position=position("------Na-----A-----n------"), dice=(6, 1))
    assert "A 6 · 13/7*" in enabled(club.board())
    await club.tap("6/5")
    assert "`13/7* 6/5`" in club.board().content
    await club.tap("Undo")
    assert "A 6 · 13/7*" in enabled(club.board())


async def test_undo_takes_back_one_whole_tap_however_many_dice_it_took(table):
    await table.set_up(dice=(2, 2))
    for points in ((13, 11), (11, 9), (24, 22, 20)):
        await table.submit(Tap(points))
    assert [len((await table.submit(Undo())).taps) for _ in range(3)] == [2, 1, 0]


@pytest.mark.parametrize(
    ("dice", "tap", "typed", "steps"),
    [
        ((3, 1), (8, 5), "6/5", [(8, 5), (6, 5)]),
        ((3, 1), (8, 5), "5 4", [(8, 5), (5, 4)]),
        ((3, 1), (8, 5), "24/23 13/10", [(24, 23), (13, 10)]),
        ((2, 2), (13, 11, 9), "6/4(2)", [(13, 11), (11, 9), (6, 4), (6, 4)]),
    ],
)
async def test_after_a_tap_the_rest_or_the_whole_move_can_be_typed(table, dice, tap, typed, steps):
    await table.set_up(dice=dice)
    await table.submit(Tap(tap))
    played = await table.submit(TypedMove(typed))
    move = next(event.action for event in played.news if event.action.kind == "move")
    assert sorted(step[:2] for step in move.steps) == sorted(steps)


async def test_after_a_tap_the_first_suggestion_goes_on_from_it(club):
    await club.set_up(dice=(3, 1))
    await club.tap("8/5")
    for typed, first in (("6/5", "8/5 6/5"), ("13/9", "13/9")):
        assert (await club.ann.autocomplete(club.channel, "move", "play", typed))[0][
            "name"
        ] == first


def test_text_that_could_be_either_is_the_rest_and_is_refused_as_that():
    play = parse_after([Step(5, 4)], "6/off", position("-A--AAA-----------------n-"), (6, 1))
    assert str(play) == "6/off 5/4"
    with pytest.raises(Refusal, match=r"12-point is closed.*24/18"):
        parse_after([Step(24, 18)], "13/12", Position.start(), (6, 1))


async def test_steps_beyond_the_buttons_are_in_a_menu(club):
    spread = position("o---AAAAAAAAAAAAAAA-------")
    await club.set_up(position=spread, dice=(2, 1))
    more = menu(club.board()).options
    offered = [label for label in enabled(club.board()) if "/" in label] + [o.label for o in more]
    singles = [label.partition(" · ")[2] for label in offered if "+" not in label]
    assert singles == [str(step) for step in draft(spread, (2, 1), ()).choices]
    assert len(singles) == 30
    await club.ann.select(club.board(), [next(o.value for o in more if o.label == "O 2 · 4/2")])
    assert "So far `4/2`" in club.board().content


async def test_other_peoples_stale_and_double_taps_change_nothing(club):
    await club.set_up(dice=(3, 1))
    for who in (club.bob, club.cat):
        assert refusal(await club.tap("8/5", who=who))
    board = club.board()
    tap = control(board, "8/5")
    await at_once(club.env, *(raw_click(club.env, club.ann, board, tap) for _ in "12"))
    await at_once(club.env, raw_click(club.env, club.ann, board, tap))
    assert club.row()["taps"] == "[[8,5,false]]"


@pytest.mark.parametrize(
    ("dice", "labels", "played"),
    [
        ((4, 2), ["8/4", "6/4"], "Confirm** to play `8/4 6/4`"),
        ((2, 2), ["6/4", "6/4"], "So far `6/4(2)`"),
    ],
)
async def test_a_second_tap_counts_before_the_first_is_drawn(club, dice, labels, played):
    await club.set_up(dice=dice)
    board = club.board()
    taps = (raw_click(club.env, club.ann, board, control(board, x)) for x in labels)
    await at_once(club.env, *taps)
    assert played in club.board().content


async def test_a_second_tap_that_is_no_longer_legal_is_told_so(club):
    await club.set_up(dice=(4, 2))
    board = club.board()
    taps = (raw_click(club.env, club.ann, board, control(board, x)) for x in ("8/4", "13/9"))
    assert "cannot move there now" in refusal((await at_once(club.env, *taps))[1])


async def test_confirm_plays_only_the_move_that_was_shown(club):
    await club.set_up(dice=(4, 2))
    await club.tap("8/4")
    await club.tap("6/4")
    confirm = raw_click(
        club.env, club.ann, club.board(), buttons(club.board())["Confirm"].custom_id
    )
    await club.tap("Undo")
    await club.tap("13/11")
    assert "out of date" in refusal((await at_once(club.env, confirm))[0])
    assert club.on_turn() is club.ann


async def test_the_opponents_taps_and_settings_make_no_button_stale(club):
    await club.set_up(position=position("-CCCBBB------------bbbccc-"), dice=(4, 2))
    panel, board = (await club.tap("Resign", who=club.bob)).response, club.board()
    tap = raw_click(club.env, club.ann, board, control(board, "6/2"))
    race = buttons(board)["Auto bear-off"].custom_id
    await at_once(club.env, *(raw_click(club.env, club.bob, board, race) for _ in "12"))
    await at_once(club.env, tap)
    assert "So far `6/2`" in club.board().content
    assert "**bob** is bearing off automatically" in club.board().content
    await club.bob.click(panel, label="Single")
    assert club.match().game.offer or club.match().outcome


async def test_a_typed_move_replaces_a_half_made_one(club):
    await club.set_up(dice=(3, 1))
    await club.tap("24/23")
    await club.say(club.ann, "move", play="8/5 6/5")
    assert (club.row()["taps"], club.match().game.side(0)[23]) == ("[]", 2)


async def test_automatic_bearing_off_plays_the_race_out(club):
    await club.set_up()
    assert "Auto bear-off" not in buttons(club.board())
    club.arrange(position=position("-CCCBBB------------bbbccc-"))
    await club.say(club.ann, "board")
    await club.tap("Auto bear-off")
    assert "(automatic)" in club.board().content
    await club.tap("Double")
    assert "Take" in enabled(club.board())
    await club.tap("Take")
    await club.tap("Auto bear-off")
    assert "**bob** is bearing off automatically" in club.board().content
    assert "Double" in enabled(club.board())
    await club.tap("Auto bear-off")
    assert club.match().outcome


async def test_players_can_keep_their_rolls_and_forced_moves(club):
    await club.say(club.bob, "settings", auto_roll=False, auto_forced=False)
    await club.set_up({"cube": "off"}, position=position("------O-----------------a-"), dice=(2, 1))
    await club.say(club.ann, "move", play="6/3")
    await club.tap("Roll")
    assert not club.match().outcome
    await club.tap("Confirm")
    assert club.match().outcome.winner == 1
