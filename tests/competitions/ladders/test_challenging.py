"""A ladder's own rules, with no Discord."""

from functools import partial

import pytest

from engine.play.clock import DAY
from tests.support.running import LadderRun, manager, member, refused

FIVE = "ann", "bob", "cat", "dan", "eve"


@pytest.fixture
def run(offline):
    return LadderRun(offline)


async def go_away(offline, person, days):
    await offline.services.vacations.take(person.user_id, days)


async def test_silence_loses_the_place_but_a_vacation_stops_the_time(offline, run):
    ann, bob, cat, dan, eve = await run.begin(*FIVE)
    number = await run.challenge(bob, ann)
    await run.challenge(dan, cat)
    await go_away(offline, cat, 5)
    with refused("They are on vacation"):
        await run.challenge(eve, cat)
    await offline.wait(2.5 * DAY)
    assert run.order() == "abcde"
    await offline.wait(DAY)
    assert (run.order(), run.announced().count("reminder")) == ("bacde", 1)
    with refused("is over"):
        await offline.services.challenging.accept(number, ann, 1, 5)
    await offline.wait(5 * DAY)
    assert run.order() == "badce"


async def test_the_idle_sink_below_those_who_play(offline, run):
    *_, dan, eve = await run.begin(*FIVE, idle_days=7)
    await offline.wait(5 * DAY)
    await run.beat(dan, eve)
    await offline.wait(3 * DAY)
    assert run.order() == "adbce"
    await offline.wait(30 * DAY)
    assert (run.order(), run.announced().count("sank")) == ("adbce", 2)


async def test_a_manager_cannot_bar_someone_whose_place_they_could_take(offline, run):
    ann, bob, cat, dan, _, boss = await run.begin(*FIVE, "max")
    with refused("own place"):
        await run.bar(dan, boss)
    await run.bar(ann, boss)
    await go_away(offline, cat, 5)
    with refused("own place"):
        await run.bar(bob, boss)


async def test_a_player_is_in_one_challenge_at_a_time(offline, run):
    ann, bob, cat, dan, eve = await run.begin(*FIVE)
    challenging, number = offline.services.challenging, await run.challenge(cat, bob)
    await go_away(offline, eve, 1)
    for attempt, why in (
        (partial(run.challenge, cat, ann), "in a challenge already"),
        (partial(run.challenge, dan, bob), "in another challenge"),
        (partial(run.challenge, eve, dan), "You are on vacation"),
        (partial(run.challenge, offline.person("fay"), dan), "not on this ladder"),
        (partial(challenging.own, run.id, dan), "in no challenge"),
        (partial(challenging.withdraw, number, bob), "Only the challenger"),
    ):
        with refused(why):
            await attempt()
    await challenging.accept(number, bob, 1, 5)
    with refused("has started"):
        await challenging.withdraw(number, cat)


async def test_a_barred_player_neither_challenges_nor_climbs(offline, run):
    ann, bob, cat = await run.begin()
    number = await run.challenge(bob, ann)
    await run.bar(bob)
    with refused("you keep your place"):
        await offline.services.challenging.accept(number, ann, 1, 5)
    await run.bar(cat)
    with refused("barred you"):
        await run.challenge(cat, ann)
    assert (run.order(), run.announced()[-1]) == ("abc", "no-result")


async def test_moves_and_rulings_are_checked(offline, run):
    ann, bob, cat = await run.begin()
    number, events = await run.challenge(cat, ann), run.events
    for attempt, why in (
        (partial(events.move, run.id, run.boss, ann.user_id, 4), "last place is 3"),
        (partial(events.move, run.id, run.boss, ann.user_id, 1), "already in place 1"),
        (partial(events.to_rule, run.id, run.boss, bob.user_id), "in no challenge"),
        (partial(events.rule, number, manager(bob), None), "own place"),
        (partial(events.rule, number, member(bob), None), "organiser"),
    ):
        with refused(why):
            await attempt()
    await events.rule(number, run.boss, None)
    with refused("already over"):
        await events.rule(number, run.boss, None)
    await events.move(run.id, run.boss, cat.user_id, 1)
    assert run.order() == "cab"
