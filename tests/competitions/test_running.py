"""The rules that every kind of event shares."""

import json
from functools import partial

import pytest

from bot.competitions import store
from bot.competitions.running import PER_SERVER, REMOVED_DAYS
from engine.play.clock import DAY
from tests.support.results import beat
from tests.support.running import LadderRun, LeagueRun, TournamentRun, manager, member, refused


@pytest.fixture(params=[TournamentRun, LeagueRun, LadderRun])
def run(request, offline):
    return request.param(offline)


def acts(offline):
    return [act.partition("-")[2] for (act,) in offline.sql("SELECT act FROM acts ORDER BY id")]


async def test_another_servers_event_is_out_of_reach(offline, run):
    ann, *_ = await run.begin()
    stranger, events = manager(offline.person("max", guild_id=2)), run.events
    assert await events.listed(stranger.person) == []
    with refused("This server has no"):
        await events.meant(stranger.person, None)
    for attempt in (
        partial(events.meant, stranger.person, run.id),
        partial(events.join, run.id, stranger.person),
        partial(events.leave, run.id, stranger, ann.user_id),
        partial(events.hand_over, run.id, stranger, stranger.person, None),
        partial(events.cancel, run.id, stranger),
    ):
        with refused("no such"):
            await attempt()


async def test_a_server_has_a_limit_on_live_events(offline, run):
    for _ in range(PER_SERVER):
        await run.create()
    with refused(f"has {PER_SERVER} .* which is the limit"):
        await run.create()
    await run.events.cancel(1, run.boss)
    assert (await run.create()).id == PER_SERVER + 1
    assert (await run.create(offline.person("max", guild_id=2))).guild_id == 2


async def test_entry_is_once_and_until_it_is_full_or_over(offline, run, monkeypatch):
    for limit in ("league.MAX_PLAYERS", "ladder.MAX_PLAYERS", "tournament.System.max_entrants"):
        monkeypatch.setattr(f"engine.club.{limit}", 2)
    await run.create()
    await run.events.join(run.id, offline.ann)
    with refused("already"):
        await run.events.join(run.id, offline.ann)
    await run.events.join(run.id, offline.bob)
    with refused("full, at 2 players"):
        await run.events.join(run.id, offline.cat)
    with refused("is not [io]n"):
        await run.leave(offline.cat)
    await run.leave(offline.bob)
    await run.events.join(run.id, offline.cat)
    await run.events.cancel(run.id, run.boss)
    with refused("over|cancelled|closed"):
        await run.events.join(run.id, offline.bob)
    assert run.announced() == ["cancelled"]


async def test_whoever_is_barred_enters_only_unrated_events(offline, run):
    await run.bar(offline.ann)
    await run.create()
    with refused("barred you"):
        await run.events.join(run.id, offline.ann)
    await run.create(rated=False)
    assert (await run.events.join(run.id, offline.ann)).terms.rules.binding


async def test_a_command_means_the_only_live_one_or_else_ones_own(offline, run):
    ann, bob, cat, events = offline.ann, offline.bob, offline.cat, run.events
    for organiser in (ann, None, None):
        await run.create(organiser)
    await events.join(2, bob)
    assert [(await events.meant(person, None)).id for person in (ann, bob)] == [1, 2]
    with refused("Which one.*#3, #2, #1"):
        await events.meant(cat, None)
    with refused("Which one"):
        await events.meant(ann, None, guess=False)
    for number, meant in (3, 2), (2, 1), (1, 3):
        await events.cancel(number, run.boss)
        assert (await events.meant(bob, None)).id == meant


async def test_only_its_organiser_or_a_manager_runs_it(offline, run):
    dan, eve, events = offline.person("dan"), offline.person("eve"), run.events
    ann, *_ = await run.begin(organiser=dan)
    for attempt in (
        partial(events.leave, run.id, member(eve), ann.user_id),
        partial(events.hand_over, run.id, member(eve), eve, None),
        partial(events.check_cancel, run.id, member(eve)),
        partial(events.cancel, run.id, member(eve)),
    ):
        with refused("organiser, or a manager"):
            await attempt()
    await events.check_cancel(run.id, member(dan))
    await events.cancel(run.id, run.boss)
    assert (await run.get()).is_over and acts(offline)[-1] in ("cancel", "close")


@pytest.mark.parametrize("run", [LeagueRun, LadderRun], indirect=True)
async def test_it_is_handed_over_and_moved(offline, run):
    await run.create(offline.ann)
    await run.events.hand_over(run.id, member(offline.ann), offline.bob, 77)
    with refused("organiser"):
        await run.events.cancel(run.id, member(offline.ann))
    await run.events.cancel(run.id, member(offline.bob))
    assert acts(offline)[0] == "hand-over"
    assert [recipient for (recipient,) in offline.sql("SELECT recipient FROM outbox")] == [77]


async def test_a_removal_is_logged_and_announced_and_keeps_the_player_out(offline, run):
    await run.create()
    await run.events.join(run.id, offline.ann)
    await run.leave(offline.ann, run.boss)
    (told,) = (facts for kind, facts in offline.unsent() if kind == "announcement")
    assert (acts(offline), run.announced()) == (["remove"], ["removed"])
    assert told["notified"] == told["named"][1:]
    await offline.wait((REMOVED_DAYS - 1) * DAY)
    with refused("join again"):
        await run.events.join(run.id, offline.ann)
    if not isinstance(run, TournamentRun):  # From which a removal is for good.
        await offline.wait(DAY + 1)
        await run.events.join(run.id, offline.ann)


async def test_a_manager_who_plays_decides_nothing_about_a_rival(offline, run):
    ann, bob, cat, dan = await run.begin("ann", "bob", "cat", "dan")
    loser, rival = (ann, bob) if isinstance(run, LadderRun) else (bob, dan)
    won = await run.beat(cat, loser)
    for attempt in (
        partial(run.leave, cat, manager(rival)),
        partial(run.bar, cat, rival),
        partial(run.void, won, rival),
    ):
        with refused("your own place"):
            await attempt()
    await run.void(won)
    await run.bar(cat)


async def test_nobody_cancels_an_event_to_escape_their_own_match(offline, run):
    ann, bob, cat = await run.begin()
    await run.beat(bob, cat)
    await run.open_match(bob, ann)
    with refused("[Aa]sk a manager|needs a manager"):
        await run.events.cancel(run.id, manager(bob))


async def test_a_rival_may_bar_a_player_whom_it_costs_no_place(offline, run):
    ann, bob, _ = await run.begin(rated=False)
    await run.bar(bob, ann)
    await run.begin("dan", "eve", "fay")
    await run.bar(offline.person("eve", guild_id=2), offline.person("dan", guild_id=2))
    await run.events.cancel(run.id, run.boss)
    await run.bar(offline.person("eve"), offline.person("dan"))
    assert len(offline.sql("SELECT * FROM bars")) == 3


@pytest.mark.parametrize("willing", [True, False])
async def test_the_match_of_a_player_who_goes_is_stopped(offline, run, willing):
    _, bob, cat = await run.begin()
    number = await run.open_match(cat, bob)
    assert await run.events.names_by_match([number, 99]) == {number: "Cup"}
    await run.leave(bob, None if willing else run.boss)
    stored = await run.match(number)
    no_result = isinstance(run, LadderRun) and not willing
    assert stored.match.outcome.winner == (None if no_result else stored.seat_of(cat.user_id))
    assert not offline.sql("SELECT * FROM results")


async def test_a_persons_events_are_exported_and_left_on_deletion(offline, run):
    _, bob, _ = await run.begin(organiser=offline.bob)
    privacy, kind = offline.services.privacy, run.events.kind.tables.kind
    exported = json.loads(await privacy.export(bob.user_id))
    assert exported[f"{kind}s_organised"] == [{"id": 1, "name": "Cup"}]
    await privacy.forget(bob.user_id)
    assert await store.size(offline.services.db.reader, run.events.kind.tables, run.id) == 2
    assert "Bob" not in str(offline.unsent())


async def test_a_report_counts_only_for_its_own_players_undecided_match(offline, run):
    ann, bob, cat = await run.begin()
    if isinstance(run, LadderRun):
        await run.challenge(cat, bob)
    fixtures, db = offline.services.fixtures, offline.services.db
    others = await run.match(await beat(offline, ann, bob))
    theirs = await run.match(await beat(offline, bob, cat))
    (fixture,) = await fixtures.between(db.reader, *theirs.players)
    attach, stale = fixtures.sources[fixture.kind].attach, "no longer|meanwhile"
    async with db.transaction() as tx:
        with refused(stale):
            await attach(tx, fixture.id, others)
        await attach(tx, fixture.id, theirs)
        with refused(stale):
            await attach(tx, fixture.id, theirs)
