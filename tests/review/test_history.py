"""Finished matches: the list, replays, exports and dice."""

from dataclasses import replace

import pytest

from bot.review.replay import board_number, boards_of
from engine import Snapshot
from engine.files.mat import read_mat
from engine.play.actions import Kind
from engine.play.record import moments
from tests.support.club import buttons, menu, refusal
from tests.support.judged import blunder, review_of
from tests.support.reviews import ERRATIC, blundered_match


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

    own = [action for action in club.log(1) if (action.kind, action.player) == ("roll", 1)]
    dice = await club.say(club.bob, "dice")
    assert f"rolled {len(own)} times" in refusal(dice)
    assert dice.response.attachments


@pytest.mark.parametrize("variant", ["hypergammon", "tavli"])
async def test_another_game_is_replayed(club, variant):
    await club.start(variant=variant, length=3)
    await club.get_under_way()
    await club.concede(club.ann)
    assert "eXtreme" not in refusal(await club.say(club.ann, "export"))

    page = (await club.say(club.ann, "history")).response
    await club.ann.select(page, [menu(page).options[0].value])
    await club.ann.click(page, label="Next")
    assert Snapshot.from_id(page.content).position.variant == club.match().game.position.variant
    await club.ann.click(page, label="Game ⏭")
    assert "Review" in buttons(page)


def test_a_missed_double_is_marked_on_the_move_that_followed():
    record = read_mat(ERRATIC)
    roll = next(moment for moment in moments(record) if moment.action.kind is Kind.ROLL)
    missed = blunder(roll.before.snapshot, Kind.ROLL, Kind.DOUBLE, 0.1, at=2)
    missed = replace(missed, played=roll.action)
    boards = boards_of(record, review_of(missed))
    assert [board.errors for board in boards] == [(), (missed,), (), (), ()]
    assert board_number(boards, "1.2") == 1
