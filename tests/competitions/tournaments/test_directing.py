"""A tournament's own rules, with no Discord."""

from dataclasses import replace
from functools import partial

import pytest

from bot.competitions.tournaments.amending import Amending, latest_between
from bot.competitions.tournaments.calling import still_called, to_announce
from bot.competitions.tournaments.organising import Organising, check_ruling
from bot.competitions.tournaments.pairer import Pairer
from bot.competitions.tournaments.running import PER_ORGANISER
from bot.competitions.tournaments.starting import MAX_WEEKS_UNPLAYED
from bot.competitions.tournaments.values import TournamentPlan
from bot.competitions.values import Stage
from engine.club.tournament import Format
from engine.play.clock import DAY, MINUTE, Pace
from engine.play.terms import Terms
from tests.support.running import TournamentRun, manager, member, refused

FIVE = "ann", "bob", "cat", "dan", "eve"


@pytest.fixture
def run(offline):
    return TournamentRun(offline)


async def correct(run, winner, loser, by=None):
    number = latest_between(await run.get(), (winner.user_id, loser.user_id)).number
    await Amending(run.events).correct(run.id, by or run.boss, number, winner.user_id, "")
    await run.offline.wait()


async def test_a_round_robin_never_gives_anyone_two_matches_at_once(offline, run):
    run.format = Format.ROUND_ROBIN
    await run.begin(*FIVE)
    met = []
    while not (event := await run.get()).is_over:
        called = to_announce(event)
        assert len({seed for pairing in called for seed in pairing.seeds}) == 2 * len(called)
        met.append(called[-1].players)
        await run.beat(*(offline.person(FIVE[seed]) for seed in met[-1]))
    assert (len(met), len(set(met)), run.champions()) == (10, 10, ["ann"])


@pytest.mark.parametrize("format", [Format.KNOCKOUT, Format.ROUND_ROBIN])
async def test_if_nobody_is_ready_it_ends_with_no_match_or_champion(offline, run, format):
    run.format = format
    await run.begin(pace=Pace.LIVE, grace=5)
    for _ in range(3):
        await run.post_pairings()
        await offline.wait(4 * DAY)
    assert (await run.get()).stage is Stage.FINISHED
    assert not offline.sql("SELECT * FROM matches") + run.champions()


@pytest.mark.parametrize("format", [Format.KNOCKOUT, Format.ROUND_ROBIN, Format.DOUBLE_ELIMINATION])
async def test_correcting_the_deciding_match_moves_the_title_for_a_week(offline, run, format):
    run.format = format
    ann, bob, _ = await run.begin()
    await run.play_out()
    with refused("already stands"):
        await correct(run, ann, bob)
    await correct(run, bob, ann)
    if format is Format.DOUBLE_ELIMINATION:
        assert not run.champions()
        await run.beat(bob, ann)
    assert run.champions() == ["bob"]
    await offline.wait(8 * DAY)
    with refused("a week"):
        await correct(run, ann, bob)


async def test_some_results_cannot_be_corrected(offline, run):
    ann, bob, cat, dan = await run.begin(*FIVE[:4])
    await run.beat(dan, ann)
    with refused("your own match"):
        await correct(run, ann, dan, manager(ann))
    await run.leave(cat)
    with refused("has left"):
        await correct(run, cat, bob)
    with refused("draw has changed"):
        await Amending(run.events).correct(run.id, run.boss, 99, ann.user_id, "")
    await run.leave(dan)
    with refused("they are all over"):
        await correct(run, ann, dan)


async def test_a_voided_final_loses_its_title(run):
    await run.begin()
    await run.play_out()
    await run.void(1)
    assert run.champions() == ["ann"]
    await run.void(2)
    assert (run.champions(), (await run.get()).champion) == ([], None)
    assert run.announced() == ["byes", "title-void"]


async def test_a_weekly_tournament_that_nobody_comes_to_stops(offline, run):
    await run.create(starts_at=offline.now + DAY, weekly=True)
    await offline.wait(60 * DAY)
    assert run.announced() == ["too-few"] * MAX_WEEKS_UNPLAYED
    assert not offline.sql("SELECT * FROM timers WHERE kind = 'tournament'")


async def test_a_break_that_ends_during_a_step_still_ends(offline, run):
    _, bob, cat = await run.begin()
    await Organising(run.events).call_break(run.id, run.boss, 1)
    await run.beat(bob, cat)
    director = offline.services.director
    on_break = await director.advance(run.id)
    offline.now += 2 * MINUTE
    await director._rest(on_break)
    await offline.wait()
    assert len(to_announce(await run.get())) == 1


async def test_a_pairing_that_is_drawn_again_opens_only_under_its_new_seal(offline, run):
    _, bob, cat = await run.begin()
    await run.beat(bob, cat)
    await correct(run, cat, bob)
    *_, stale, fresh = run.called()
    event = await run.get()
    assert stale.seals.keys() == fresh.seals.keys()
    assert (still_called(event, stale), still_called(event, fresh)) == ([], to_announce(event))
    assert not still_called(event, replace(fresh, channel_id=77))


async def test_a_member_organises_two_at_most_even_by_deleting_their_data(offline, run):
    create = partial(run.events.create, offline.ann, "Cup", Terms(), TournamentPlan(), 5)
    for _ in range(PER_ORGANISER):
        await create()
    with refused("Finish one first"):
        await create()
    await offline.services.privacy.forget(offline.ann.user_id)
    with refused("deleted your data while organising"):
        await create()


async def test_neither_side_of_a_removal_gets_in(offline, run):
    ann, bob, cat, dan, eve = map(offline.person, FIVE)
    await run.create()
    for person in (ann, bob, cat, dan):
        await run.events.join(run.id, person)
    await run.leave(dan, manager(eve))
    with refused("You took a player out"):
        await run.events.join(run.id, eve)
    await run.start()
    await run.bar(offline.person("fay"))
    await run.leave(cat)
    for late, why in (
        (dan, "taken out"),
        (eve, "took a player"),
        (cat, "has left"),
        (offline.person("fay"), "rated"),
    ):
        with refused(why):
            await Amending(run.events).admit(run.id, run.boss, late)
    with refused("already started"):
        await run.events.join(run.id, offline.person("gus"))


async def test_edits_and_check_ins_are_checked(offline, run):
    organising, ann = Organising(run.events), offline.ann
    await run.create(starts_at=offline.now + DAY)
    edit = partial(organising.edit, run.id, run.boss)
    for person in (ann, offline.bob, offline.cat):
        await run.events.join(run.id, person)
    with refused("not open yet"):
        await run.events.check_in(run.id, ann)
    with refused("has passed"):
        await edit({"starts_at": offline.now - 1})
    await run.start()
    await offline.wait()
    with refused("start and its entry are settled"):
        await edit({"weekly": True})
    with refused("not on a break"):
        await organising.call_break(run.id, run.boss, 0)
    with refused("no match in play"):
        check_ruling(await run.get(), run.boss, ann.user_id)
    await run.beat(offline.bob, offline.cat)
    with refused("length is settled"):
        await edit({"final_length": 5})


@pytest.fixture
def pair_in_process(monkeypatch):
    async def next_round(_, system, draw):
        return system.next_round(draw)

    monkeypatch.setattr(Pairer, "next_round", next_round)


@pytest.mark.parametrize(
    ("format", "size", "lengths"),
    [
        (Format.SWISS, 4, [3] * 4),
        (Format.CONSOLATION, 4, [1, 3, 3, 5]),
        (Format.DOUBLE_ELIMINATION, 3, [3, 3, 3, 5]),
    ],
)
async def test_each_format_is_played_out_at_its_lengths(offline, run, format, size, lengths):
    run.format, run.length = format, 3
    await run.begin(*FIVE[:size], final_length=None if format is Format.SWISS else 5)
    await run.play_out()
    played = [await run.match(number) for (number,) in offline.sql("SELECT id FROM matches")]
    assert sorted(stored.terms.rules.length for stored in played) == lengths
    assert run.champions() == ["ann"]
    assert not offline.sql("SELECT * FROM timers WHERE kind = 'tournament'")


async def test_a_swiss_round_is_paired_again_if_someone_leaves_meanwhile(offline, run, monkeypatch):
    run.format, sizes = Format.SWISS, []
    ann, bob, cat, dan = await run.begin(*FIVE[:4])

    async def pair_here(_, system, draw):
        offline.sql("UPDATE entrants SET withdrawn = 1 WHERE seed = 3")
        sizes.append(draw.size - len(draw.gone))
        return system.next_round(draw)

    monkeypatch.setattr(Pairer, "next_round", pair_here)
    await run.beat(ann, cat)
    await run.beat(bob, dan)
    assert (sizes, [p.players for p in to_announce(await run.get())]) == ([4, 3], [(0, 1)])


@pytest.mark.parametrize(("format", "matches"), [(Format.ROUND_ROBIN, 6), (Format.SWISS, 3)])
async def test_a_latecomer_joins_a_table(offline, run, pair_in_process, format, matches):
    run.format = format
    await run.begin()
    await Amending(run.events).admit(run.id, run.boss, offline.person("dan"))
    await offline.wait()
    await run.play_out()
    played = [p for p in (await run.get()).pairings if not p.is_bye]
    assert len(played) == matches and any(3 in pairing.seeds for pairing in played)


async def press_ready(run, *people):
    await run.post_pairings()
    ready = run.services.calling.ready
    return [await ready(run.id, person, range(99), 1) for person in people][-1]


async def test_a_break_calls_no_match_and_leaves_the_whole_grace(offline, run):
    ann, bob, cat = await run.begin(pace=Pace.LIVE, grace=5)
    await run.post_pairings()
    await Organising(run.events).call_break(run.id, run.boss, 30)
    await offline.wait(20 * MINUTE)
    await run.beat(bob, cat)
    assert (len(run.called()), run.announced()) == (1, ["byes", "break"])
    await offline.wait(14 * MINUTE)
    assert await press_ready(run, ann, bob) == 2


async def test_an_organiser_cannot_put_off_their_forfeit_or_undo_it_with_a_latecomer(offline, run):
    _, bob, cat, dan, _ = await run.begin(*FIVE, organiser=offline.cat, pace=Pace.LIVE, grace=10)
    await press_ready(run, bob, dan)
    with refused("your own place"):
        await Organising(run.events).call_break(run.id, member(cat), 60)
    await offline.wait(11 * MINUTE)
    with refused("a match of yours"):
        await Amending(run.events).admit(run.id, member(cat), offline.person("fay"))


@pytest.mark.parametrize("winner", [1, 2])
async def test_a_ruling_lapses_when_its_match_is_drawn_again(offline, run, winner):
    people, fay = await run.begin(*FIVE), offline.person("fay")
    asked = check_ruling(await run.get(), run.boss, people[winner].user_id)
    await Amending(run.events).admit(run.id, run.boss, fay)
    await offline.wait()
    if winner == 1:
        await run.beat(fay, people[2])
    with refused("draw has changed"):
        rule = Organising(run.events).rule
        await rule(run.id, run.boss, asked.number, people[winner].user_id, 3 - winner, "")


async def test_a_final_is_not_shorter_and_a_full_draw_takes_no_latecomer(offline, run, monkeypatch):
    run.length = 3
    with refused("at least as long"):
        await run.create(final_length=1)
    await run.begin()
    monkeypatch.setattr("engine.club.tournament.System.max_entrants", 3)
    with refused("full, at 3"):
        await Amending(run.events).admit(run.id, run.boss, offline.person("dan"))
