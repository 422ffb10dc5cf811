"""A league's own rules, with no Discord."""

from functools import partial
from itertools import combinations

import pytest

from bot.competitions.leagues.rulings import LeagueRuling, Rulings
from engine.play.clock import DAY
from tests.support.running import LeagueRun, manager, member, refused


@pytest.fixture
def run(offline):
    return LeagueRun(offline)


def states(offline):
    return sorted(state for (state,) in offline.sql("SELECT state FROM league_fixtures"))


async def test_rulings_and_voids_correct_the_table_and_the_title(offline, run):
    ann, bob, cat = await run.begin(organiser=offline.ann)
    with refused("organiser"):
        await run.rule(bob, cat, by=member(bob))
    with refused("own place"):
        await run.rule(bob, cat, by=member(ann))
    won, overtaken = await run.beat(ann, bob), await run.open_match(bob, cat)
    await run.rule(bob, cat)
    assert not (await run.match(overtaken)).match.outcome.played
    await run.rule(ann, cat, LeagueRuling.UNPLAYED)
    assert run.champions() == ["bob"]
    await run.void(won)
    assert (run.announced()[-1], run.champions()) == ("void-open", [])
    await run.rule(bob, cat, LeagueRuling.REPLAY)
    await run.beat(cat, bob)
    await run.events.extend(run.id, run.boss, 100)
    await offline.wait(95 * DAY)
    assert not run.champions()
    await offline.wait(6 * DAY)
    assert run.champions() == ["cat"]


async def test_a_ruling_is_checked_again_when_it_is_confirmed(offline, run):
    ann, bob, cat = await run.begin()
    rulings, (fixture, first) = Rulings(run.events), await run.fixture(ann, bob)
    confirm = partial(
        rulings.rule, fixture.id, fixture.revision, ruling=LeagueRuling.WIN, player=first
    )
    with refused("own place"):
        await confirm(manager(cat))
    await confirm(run.boss)
    with refused("changed since"):
        await confirm(run.boss)


async def test_no_fixture_is_reopened_against_someone_who_has_left_since(offline, run):
    ann, bob, cat = await run.begin()
    won = await run.beat(ann, bob)
    for player in (ann, bob):
        await run.rule(player, cat)
    assert run.champions() == ["ann"]
    await run.leave(bob)
    with refused("has left"):
        await run.rule(ann, bob, LeagueRuling.REPLAY)
    await run.void(won)
    assert "void" in run.announced() and "open" not in states(offline) and not run.champions()


async def test_a_late_correction_that_leaves_the_champion_does_not_crown_them_again(offline, run):
    ann, bob, cat = await run.begin()
    for winner, loser in (ann, bob), (ann, cat), (bob, cat):
        await run.beat(winner, loser)
    (title,) = map(tuple, offline.sql("SELECT * FROM titles"))
    await offline.wait(DAY)
    await run.rule(cat, bob)
    assert [tuple(row) for row in offline.sql("SELECT * FROM titles")] == [title]
    assert run.announced().count("won") == 1


async def test_a_season_starts_once_with_enough_players_who_may_play(offline, run):
    await run.create()
    for person in (offline.ann, offline.bob, offline.cat):
        await run.events.join(run.id, person)
    await run.bar(offline.cat)
    with refused("needs 3 players, and has 2"):
        await run.start()
    await run.events.join(run.id, offline.person("dan"))
    await run.start()
    with refused("already started"):
        await run.events.start(run.id, 1, run.boss)
    with refused("new season has started"):
        await run.events.leave_season(run.id, 0, member(offline.ann), offline.ann.user_id)
    with refused("not had a season 2"):
        await run.events.page(await run.get(), 0, season=2)


async def test_a_season_is_only_lengthened_and_not_by_its_players(run):
    ann, *_ = await run.begin()
    with refused("own place"):
        await run.events.extend(run.id, manager(ann), 200)
    with refused("only be made longer"):
        await run.events.extend(run.id, run.boss, 30)
    assert (await run.get()).plan.days == 90


@pytest.mark.parametrize("waited", [0, 8])
async def test_cancelling_keeps_only_a_finished_seasons_champion(offline, run, waited):
    ann, bob, _ = await run.begin(days=7)
    await run.beat(ann, bob)
    await offline.wait(waited * DAY)
    await run.events.cancel(run.id, run.boss)
    await offline.wait(8 * DAY)
    assert run.champions() == (["ann"] if waited else [])
    assert states(offline) == ["ended", "unplayed", "unplayed"]


async def test_a_fixture_is_offered_only_between_players_who_may_play_it(offline, run):
    ann, bob, _ = await run.begin()
    with refused("no fixtures this season"):
        await run.open_match(offline.person("dan"), ann)
    offers = offline.services.offers
    fixture = (await offers.offer(run.id, ann, bob.user_id))[0].fixture
    await run.bar(ann)
    with refused("cannot play rated"):
        await offers.accept(fixture.id, "", bob, 1, 5)
    with refused("cannot play rated"):
        await offers.offer(run.id, bob, ann.user_id)


async def test_the_next_season_keeps_the_terms(offline, run):
    run.length = 7
    people = await run.begin()
    for first, second in combinations(people, 2):
        await run.rule(first, second)
    await run.start()
    stored = await run.match(await run.open_match(*people[:2]))
    assert ((await run.get()).season, stored.terms.rules.length) == (2, 7)
