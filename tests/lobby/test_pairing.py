"""Who is paired with whom, the check before a live clock, and who hears of it."""

import asyncio
from dataclasses import replace

import pytest

from bot.admin.store import bars
from bot.lobby.alerts import QUIET_HOURS
from bot.matches.intents import Act
from bot.matches.opponents.challenges import LIVE_WAIT, SLOW_WAIT
from bot.matches.opponents.pairing import ANSWER_WITHIN, HERE_FOR, Asking, Paired, Waiting
from bot.matches.views import view_of
from bot.members.store import people
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.clock import HOUR, Pace
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal
from tests.support.offline import CHANNEL

SLOW, LIVE = Terms(), Terms(pace=Pace.LIVE)
POSTED, CLICK = 700, 900


def asking(person, channel=CHANNEL, salt=CLICK):
    return Asking(person, channel, salt, channel.__eq__)


async def look(offline, person, terms=SLOW, channel=CHANNEL, salt=CLICK, **more):
    found = await offline.services.pairing.look(
        asking(person, channel, salt), terms, once=True, **more
    )
    if isinstance(found, Waiting) and not found.challenge.message_id:
        await offline.services.challenges.mark_posted(found.challenge.id, POSTED)
    return found


async def block(offline, person, blocked):
    async with offline.services.db.transaction() as tx:
        await people.block(tx, person.user_id, blocked.user_id)


def names(found):
    assert isinstance(found, Paired)
    return {player.username for player in found.match.players}


def waiting(offline):
    query = "SELECT username FROM challenges JOIN players p ON p.id = challenger"
    return sorted(row[0] for row in offline.sql(query))


@pytest.mark.parametrize(("click", "salt"), [(CLICK, CLICK), (POSTED - 1, POSTED)])
async def test_the_dice_are_the_posted_seals_with_a_younger_salt(offline, click, salt):
    first = await look(offline, offline.ann)
    found = await look(offline, offline.bob, salt=click)
    assert (found.match.cup.secret, found.match.cup.salt) == (first.challenge.secret, salt)
    assert waiting(offline) == []


async def test_only_the_same_terms_in_a_channel_that_is_seen_fit(offline):
    await look(offline, offline.ann)
    for terms in (LIVE, replace(SLOW, rated=False), with_changes(SLOW, {"variant": "tavla"})):
        assert isinstance(await look(offline, offline.bob, terms), Waiting)
    assert isinstance(await look(offline, offline.cat, channel=6), Waiting)
    assert isinstance(await look(offline, offline.person("dan", 2)), Waiting)
    assert await offline.services.pairing.count_waiting() == 4


async def test_the_closest_in_rating_is_first(offline, monkeypatch):
    async def ratings(sql, player_ids, variant):
        return {1: 1900, 2: 1600, 3: 1500}

    monkeypatch.setattr(offline.services.pairing, "_ratings", ratings)
    await block(offline, offline.ann, offline.bob)
    await look(offline, offline.ann)
    await look(offline, offline.bob)
    assert names(await look(offline, offline.cat)) == {"bob", "cat"}


@pytest.mark.parametrize("why", ["blocks", "is blocked", "is barred"])
async def test_blocks_and_bars_are_heeded(offline, why):
    ann, bob = offline.ann, offline.bob
    await look(offline, ann)
    if why == "is barred":
        async with offline.services.db.transaction() as tx:
            await bars.set_barred(tx, ann, True)
        assert not await offline.services.pairing.can_rate(ann)
    else:
        await block(offline, *((ann, bob) if why == "blocks" else (bob, ann)))
    assert await offline.services.pairing.waiting_for(asking(bob)) == []
    assert isinstance(await look(offline, bob), Waiting)


async def test_one_who_waits_is_taken_once(offline):
    await look(offline, offline.ann)
    found = await asyncio.gather(look(offline, offline.bob), look(offline, offline.cat))
    assert [type(each) for each in found] == [Paired, Waiting]


@pytest.mark.usefixtures("few_heartbeats")
@pytest.mark.parametrize(("terms", "lasts"), [(LIVE, LIVE_WAIT), (SLOW, SLOW_WAIT)])
async def test_a_wait_is_minutes_or_days(offline, terms, lasts):
    await look(offline, offline.ann, terms)
    await offline.wait(lasts - 1)
    assert waiting(offline) == ["ann"]
    await offline.wait(2)
    assert waiting(offline) == []


async def test_changing_terms_replaces_only_ones_own_wait(offline):
    old = (await look(offline, offline.ann)).challenge
    await look(offline, offline.bob, Terms(pace=Pace.DAILY), instead_of=old.id)
    assert waiting(offline) == ["ann", "bob"]
    await look(offline, offline.ann, LIVE, instead_of=old.id)
    assert [c.terms for c in await offline.services.pairing.own(offline.ann)] == [LIVE]


@pytest.mark.parametrize("accepts", [False, True])
async def test_a_live_clock_starts_only_once_the_one_who_waited_answers(offline, accepts):
    pairing, anns = offline.services.pairing, (await look(offline, offline.ann, LIVE)).challenge
    await offline.wait(HERE_FOR)
    bob = offline.bob
    found = await (pairing.take(asking(bob), anns.id) if accepts else look(offline, bob, LIVE))
    assert found.asked.id == anns.id
    assert [kind for kind, _ in offline.unsent()] == ["still-there"]
    with pytest.raises(Refusal, match="someone else"):
        await pairing.confirm(asking(offline.cat), anns.id)
    await offline.wait(ANSWER_WITHIN - 1)
    assert names(await pairing.confirm(asking(offline.ann), anns.id)) == {"ann", "bob"}
    assert waiting(offline) == []


async def test_with_no_answer_the_other_goes_on_to_the_next_and_is_checked_too(offline):
    pairing = offline.services.pairing
    anns = (await look(offline, offline.ann, LIVE)).challenge
    await block(offline, offline.ann, offline.cat)
    cats = (await look(offline, offline.cat, LIVE)).challenge
    await offline.wait(HERE_FOR)
    bobs = (await look(offline, offline.bob, LIVE)).challenge
    await offline.wait(ANSWER_WITHIN + 1)
    assert waiting(offline) == ["bob", "cat"]
    assert await pairing.confirm(asking(offline.ann), anns.id) is None
    assert (await pairing.confirm(asking(offline.cat), cats.id)).asked.id == bobs.id
    assert not offline.sql("SELECT * FROM matches")
    assert names(await pairing.confirm(asking(offline.bob), bobs.id)) == {"bob", "cat"}


async def test_a_live_match_ends_its_players_other_live_waits(offline):
    for terms in (SLOW, Terms(pace=Pace.BLITZ), LIVE):
        await look(offline, offline.ann, terms)
    assert names(await look(offline, offline.bob, LIVE)) == {"ann", "bob"}
    assert [c.terms for c in await offline.services.pairing.own(offline.ann)] == [SLOW]


async def test_alerts_are_limited_heed_blocks_and_are_forgotten(offline):
    services, dan = offline.services, offline.person("dan")
    for person in (offline.ann, offline.bob, offline.cat):
        await services.alerts.turn_on(person, CHANNEL)
    await services.alerts.turn_on(dan, 6)
    await block(offline, offline.cat, offline.ann)
    for hours, length in ((0, 3), (QUIET_HOURS - 1, 5), (1, 7)):
        await offline.wait(hours * HOUR)
        await look(offline, offline.ann, with_changes(SLOW, {"length": length}))
    told = [(facts["challenge_id"], facts["user_ids"]) for _, facts in offline.unsent()]
    assert told == [(1, [offline.bob.user_id]), (3, [offline.bob.user_id])]
    assert b'"quiet_until"' in await services.privacy.export(offline.bob.user_id)
    await services.privacy.forget(offline.bob.user_id)
    assert len(offline.sql("SELECT * FROM alerts")) == 3


@pytest.mark.parametrize(
    ("first", "second", "played"),
    [("tavla", "backgammon", "backgammon"), ("tavla", "nardy", "backgammon"), ("tavla",) * 3],
)
async def test_those_who_chose_no_game_meet_even_after_a_check(offline, first, second, played):
    anns, bobs = (with_changes(LIVE, {"variant": each}) for each in (first, second))
    own = (await look(offline, offline.ann, anns, fallback=LIVE)).challenge
    await offline.wait(HERE_FOR)
    await look(offline, offline.bob, bobs, fallback=LIVE)
    found = await offline.services.pairing.confirm(asking(offline.ann), own.id)
    assert (found.match.terms.rules.variant, waiting(offline)) == (played, [])


async def test_someone_who_then_chooses_their_game_gets_no_other(offline):
    tavla = with_changes(SLOW, {"variant": "tavla"})
    own = (await look(offline, offline.ann, tavla, fallback=SLOW)).challenge
    await look(offline, offline.ann, tavla, instead_of=own.id)
    assert isinstance(await look(offline, offline.bob), Waiting)


@pytest.mark.parametrize("moves", [0, 1])
async def test_walking_away_as_a_live_match_starts_costs_nobody_a_result(offline, moves):
    s = offline.services
    await look(offline, offline.ann, LIVE)
    stored = (await look(offline, offline.bob, LIVE)).match
    if moves:
        game = stored.match.game
        move = Act(Kind.MOVE, steps=legal_plays(game.position, game.dice)[0].steps)
        stored = await s.turns.submit(stored.id, None, None, move)
    await s.turns.seen(view_of(stored), stored.match.turn)
    await offline.wait(HOUR)
    assert stored.terms.rated and (await s.matches.get(stored.id)).match.outcome.winner is None
    assert not offline.sql("SELECT * FROM results")
