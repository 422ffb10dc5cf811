import json

import pytest

from bot.matches.intents import Tap
from bot.matches.timing import MAX_STOPS
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.views import view_of
from tests.support import teams
from tests.support.club import labelled
from tests.support.teams import press

REDRAW = 2


def clock(club):
    return json.loads(club.row()["clock"])


def slow_down(club, monkeypatch, user):
    """Play time passes while this player's own board is on its way."""
    send, play_time = PrivateBoards._send, club.env.bot.services.play_time

    async def slowly(self, board, view):
        arrived = await send(self, board, view)
        play_time.downtime -= REDRAW * (board.user_id == user.id)
        return arrived

    monkeypatch.setattr(PrivateBoards, "_send", slowly)


async def about_to_move(club):
    people = await teams.doubles(club, pace="live")
    await teams.arrange(club, {}, dice=(3, 1))
    return people


@pytest.mark.parametrize("seated", [1, 4])
async def test_a_slow_redraw_costs_a_team_nothing_until_its_taps_would_stall(
    club, monkeypatch, seated
):
    people = await about_to_move(club)
    own, *_ = [await press(club, each, "My board") for each in people[:seated]]
    ann, began = people[0], clock(club)["since"]
    slow_down(club, monkeypatch, ann)
    for taps in range(1, MAX_STOPS + 3):
        await ann.click(own, label=labelled(own, "8/5") if taps % 2 else "Undo")
        assert clock(club)["stopped_at"] is None
        assert clock(club)["since"] - began == pytest.approx(min(taps, MAX_STOPS) * REDRAW, abs=1)


async def test_the_clock_waits_until_the_partner_has_a_suggestion(club, monkeypatch):
    ann, _, cat, _ = await about_to_move(club)
    await press(club, cat, "My board")
    own = await press(club, ann, "8/5", "6/5")
    began = clock(club)["since"]
    slow_down(club, monkeypatch, cat)
    await ann.click(own, label="Suggest")
    assert clock(club)["since"] - began == pytest.approx(REDRAW, abs=1)


async def test_a_clock_that_a_crash_left_stopped_for_a_tap_starts_again(club):
    ann, *_ = await about_to_move(club)
    await press(club, ann, "8/5")
    club.sql("UPDATE matches SET clock = json_set(clock, '$.stopped_at', ?)", clock(club)["since"])
    await club.restart()
    assert clock(club)["stopped_at"] is None


async def test_a_board_from_before_the_partners_tap_does_not_start_the_clock(offline):
    names, turns = ("ann", "bob", "cat", "dan"), offline.services.turns
    stored = await teams.seated(offline, *names, chouette=False, pace="live")
    side, views = stored.match.turn, []
    start, end, _ = view_of(stored).move.choices[0]
    for name in names[side::2]:
        tapped = await turns.submit(stored.id, offline.person(name), None, Tap((start, end)))
        views.append(view_of(tapped))
    for view, runs in zip(views, (False, True), strict=True):
        await turns.seen(view, side)
        assert (await offline.services.matches.get(stored.id)).clock_runs == runs
