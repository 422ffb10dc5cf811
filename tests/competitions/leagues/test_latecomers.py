"""Letting someone into a season that is under way."""

import pytest

from bot.competitions.leagues.latecomers import Latecomers
from engine.play.clock import DAY
from tests.support.running import LeagueRun, manager, member, refused

pytestmark = pytest.mark.usefixtures("few_heartbeats")


@pytest.fixture
def run(offline):
    return LeagueRun(offline)


async def admit(run, name, by=None, season=1):
    late = run.offline.person(name)
    await Latecomers(run.events).admit(run.id, season, by or run.boss, late)
    return await run.events.division_of(await run.get(), late.user_id)


def days_left(offline, division):
    late = list(division.players)[-1]
    return [round((f.due_at - offline.now) / DAY) for f in division.fixtures if late in f.players]


@pytest.mark.parametrize(
    ("plan", "after", "days"),
    [
        ({"meetings": 2}, 30, [60] * 6),
        ({"spread": True}, 30, [20, 40, 60]),
        ({"spread": True}, 78, [7, 8, 12]),
        ({}, 88, [7, 7, 7]),
    ],
)
async def test_they_meet_everyone_with_at_least_a_week_to_play(offline, run, plan, after, days):
    await run.begin(**plan)
    await offline.wait(after * DAY)
    assert days_left(offline, await admit(run, "dan")) == days


async def test_the_lowest_division_takes_up_to_eight_and_is_split_next_season(offline, run):
    await run.begin(*"abcdefghijkl", days=7)
    assert [(await admit(run, name)).number for name in ("dan", "eve")] == [1, 1]
    with refused("division is full"):
        await admit(run, "fay")
    await offline.wait(8 * DAY)
    with refused("No season has time"):
        await admit(run, "fay")
    assert list(map(len, await run.events.check_start(run.id, run.boss))) == [6, 4, 4]


async def test_results_against_someone_who_left_count_as_they_did(offline, run):
    ann, bob, _ = await run.begin()
    await run.beat(bob, ann)
    await run.leave(ann)
    for name in ("dan", "eve"):
        division = await admit(run, name)
    points = {division.players[each.player].username: each.points for each in division.table}
    assert points == {"bob": 3, "cat": 3, "dan": 3, "eve": 3, "ann": 1}


async def test_who_may_admit_whom(offline, run):
    ann, bob, cat, dan = await run.begin("ann", "bob", "cat", "dan")
    await run.leave(cat)
    await run.events.join(run.id, gus := offline.person("gus"))
    await run.leave(gus, by=run.boss)
    await run.bar(offline.person("fay"))
    for why, name, options in [
        ("organiser", "eve", {"by": member(bob)}),
        ("own place", "eve", {"by": manager(ann)}),
        ("own place", "max", {}),
        ("already has a place", "dan", {}),
        ("has left it", "cat", {}),
        ("was removed", "gus", {}),
        ("cannot play rated", "fay", {}),
        ("new season", "eve", {"season": 2}),
    ]:
        with refused(why):
            await admit(run, name, **options)
    assert len((await run.events.division_of(await run.get(), dan.user_id)).fixtures) == 6
