from dataclasses import replace

import pytest

from bot.coach import InPlay
from bot.matches.store import matches
from bot.matches.teams.acting import Depart
from engine import Snapshot
from engine.board.position import START
from engine.play.actions import Kind
from engine.play.chouette import TEAM
from tests.support import teams

FOUR = "ann", "bob", "cat", "dan"


@pytest.mark.parametrize("chouette", [True, False])
async def test_the_first_roll_is_closed_to_every_seat_whatever_the_cube(offline, chouette):
    now = (await teams.seated(offline, *FOUR, chouette=chouette)).match.snapshot
    allow = offline.services.coach.allow
    for name in FOUR:
        for snapshot in (now, replace(now, cube=4, cube_owner=1)):
            with pytest.raises(InPlay, match="you are playing"):
                await allow(offline.person(name, 0), snapshot)
    await allow(offline.person("eve"), now)


async def test_a_chouette_whose_captain_is_the_computer_is_no_practice(offline):
    offline.services.turns.subscribers.clear()
    stored = await teams.seated(offline, "ann", "computer", "cat")
    with pytest.raises(InPlay):
        await offline.services.coach.allow(offline.cat, stored.match.snapshot)


async def test_earlier_positions_stay_closed_after_a_drop_and_to_one_who_is_away(offline):
    stored = await teams.until(offline, await teams.seated(offline, *FOUR), 2)
    stored = await teams.act(offline, stored, Kind.DOUBLE, Kind.DROP, Kind.TAKE, Kind.TAKE)
    stored = await teams.until(offline, stored, 14, TEAM)
    await offline.services.turns.submit(stored.id, None, None, Depart(3))
    log, position = await matches.log(offline.services.db.reader, stored.id), START
    for action in [action for action in log if action.kind is Kind.MOVE][:6]:
        position = position.moved(*action.steps).flipped()
    await offline.services.coach.allow(offline.person("eve"), Snapshot(position))
    for name in FOUR:
        with pytest.raises(InPlay):
            await offline.services.coach.allow(offline.person(name), Snapshot(position))
