"""The rules of play between servers: who may meet, blocks, rematches and fair play."""

import json
from dataclasses import replace

import pytest

from bot.coach.fair_play import Asker, FairPlay, InPlay
from bot.core.person import Person
from bot.matches.intents import WalkOut
from bot.matches.opponents.between_servers import LIVE_REMATCH_LASTS
from bot.matches.opponents.pairing import HERE_FOR, Asking, Paired, Waiting
from bot.matches.turns import NoSuchMatch
from bot.matches.views import view_of
from bot.members.store import privacy
from bot.review import records
from engine.play.clock import DAY, Pace
from engine.play.terms import Terms
from engine.refusals import Refusal

SLOW, LIVE = Terms(), Terms(pace=Pace.LIVE)


def asking(person):
    return Asking(person, 10 * person.guild_id, 900, lambda channel_id: True)


async def look(offline, person, terms=SLOW):
    found = await offline.services.pairing.look(asking(person), terms, once=True)
    if isinstance(found, Waiting) and not found.challenge.message_id:
        await offline.services.challenges.mark_posted(found.challenge.id, 700)
    return found


@pytest.fixture
async def pair(offline):
    """Ann and Zed, who have agreed, in two open servers."""
    people = offline.ann, offline.person("zed", 2)
    for person in people:
        await offline.services.managing.set_open(person, True)
        await offline.services.between_servers.agree(person, True)
    return people


async def meet(offline, pair, terms=SLOW):
    await look(offline, pair[0], terms)
    found = await look(offline, pair[1], terms)
    return found.match if isinstance(found, Paired) else None


async def finish(offline, stored):
    return await offline.services.turns.submit(stored.id, None, None, WalkOut(0))


async def test_two_who_agree_meet_unrated_whatever_they_asked(offline, pair):
    await look(offline, pair[0], replace(SLOW, rated=False))
    match = (await look(offline, pair[1])).match
    assert match.between_servers and not match.terms.rated
    assert [player[2:] for player in match.players] == [("Ann", ""), ("Zed", "")]
    assert not offline.sql("SELECT * FROM challenges")


async def test_other_terms_do_not_fit(offline, pair):
    await look(offline, pair[0], LIVE)
    assert isinstance(await look(offline, pair[1]), Waiting)


async def test_a_username_is_not_shown_for_want_of_a_display_name(offline, pair):
    match = await meet(offline, (pair[0], pair[1]._replace(name="zed")))
    assert match.players[1].name == "Z."


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("obstacle", ["closed", "not agreed", "barred", "blocked"])
async def test_what_stops_a_pairing_and_a_rematch(offline, pair, obstacle, side):
    s, person = offline.services, pair[side]
    finished = await finish(offline, await meet(offline, pair))
    if obstacle == "closed":
        await s.managing.set_open(person, False)
    elif obstacle == "not agreed":
        await s.between_servers.agree(person, False)
    elif obstacle == "barred":
        await s.managing.set_barred(person, True, offline.person("max", person.guild_id), "")
    else:
        await s.people.choose(person.user_id, {}, block_id=pair[1 - side].user_id)
    assert await meet(offline, pair, replace(SLOW, rated=False)) is None
    with pytest.raises(Refusal, match="not possible"):
        await s.between_servers.rematch(finished, pair[1 - side if obstacle == "blocked" else 0], 1)


async def test_blocking_a_suspect_by_name_does_not_tell_who_the_opponent_was(offline, pair):
    s, finished = offline.services, await finish(offline, await meet(offline, pair))
    await s.people.choose(pair[0].user_id, {}, block_id=pair[1].user_id)
    assert isinstance(await s.between_servers.rematch(finished, pair[0], 1), bytes)


async def test_a_block_by_match_stops_challenges_and_shows_its_maker_nothing(offline, pair):
    s, ann, zed = offline.services, offline.ann, offline.person("zed", 1)
    await s.between_servers.set_blocked(await meet(offline, pair), ann, True)
    with pytest.raises(Refusal, match="not taking challenges"):
        await s.challenges.make(zed, ann.user_id, SLOW, 10)
    anns, zeds = [(await look(offline, each)).challenge for each in (ann, zed)]
    with pytest.raises(Refusal, match="for someone else"):
        await s.pairing.take(asking(zed), anns.id)
    assert [each.id for each in await s.pairing.waiting_for(asking(ann))] == [zeds.id]
    await s.challenges.make(ann, zed.user_id, SLOW, 10)


async def test_nobody_can_agree_until_a_manager_opens_the_server(offline):
    s = offline.services
    assert await s.between_servers.agreement(offline.ann) is None
    with pytest.raises(Refusal, match="not open"):
        await s.between_servers.agree(offline.ann, True)
    for opened in (True, True, False):
        await s.managing.set_open(offline.cat, opened)
    log = await s.managing.log(offline.cat.guild_id, 0)
    assert [entry.act.did.stored for entry in log.items] == ["close-server", "open-server"]


async def test_nobody_is_paired_with_themselves_in_another_server(offline, pair):
    elsewhere = offline.person("ann", 2)
    await offline.services.between_servers.agree(elsewhere, True)
    assert await meet(offline, (offline.ann, elsewhere)) is None


async def test_ones_own_server_comes_first(offline, pair):
    await look(offline, pair[1])
    await look(offline, offline.bob)
    match = (await look(offline, offline.ann)).match
    assert {player.name for player in match.players} == {"Ann", "Bob"} and match.terms.rated


async def test_a_live_player_elsewhere_is_asked_first_and_in_their_own_channel(offline, pair):
    waiting = await look(offline, pair[0], LIVE)
    await offline.wait(HERE_FOR + 1)
    assert (await look(offline, pair[1], LIVE)).asked.id == waiting.challenge.id
    found = await offline.services.pairing.confirm(asking(pair[0]), waiting.challenge.id)
    assert found.match.between_servers and not found.match.clock_runs
    homes = offline.sql("SELECT guild_id, channel_id FROM seats ORDER BY guild_id")
    assert list(map(tuple, homes)) == [(1, 10), (2, 20)]


@pytest.mark.parametrize("side", [0, 1])
async def test_a_block_by_match_holds_in_every_server_until_it_is_undone(offline, pair, side):
    between, match = offline.services.between_servers, await meet(offline, pair)
    await between.set_blocked(match, pair[side], True)
    assert await offline.services.people.blocked_by(pair[side].user_id) == []
    assert [block.name for block in await between.blocks_of(pair[side])] == [pair[1 - side].name]
    assert await meet(offline, pair) is None
    assert isinstance(await look(offline, offline.person("zed", 1)), Waiting)
    await between.set_blocked(match, pair[side], False)
    assert isinstance(await look(offline, pair[1]), Paired)


async def test_a_block_outlasts_the_deletion_of_the_blocked(offline, pair):
    s, match = offline.services, await meet(offline, pair)
    await s.between_servers.set_blocked(match, pair[0], True)
    await s.privacy.forget(pair[1].user_id)
    assert [row[0] for row in offline.sql("SELECT user_id FROM seats")] == [pair[0].user_id]
    assert await s.between_servers.agreement(pair[1]) is False
    await s.between_servers.agree(pair[1], True)
    assert await meet(offline, pair, replace(SLOW, rated=False)) is None
    assert json.loads(await s.privacy.export(pair[0].user_id))["blocked_opponents_of"]


async def test_a_rematch_is_asked_once_and_lapses_under_a_live_clock(offline, pair):
    between = offline.services.between_servers
    finished = await finish(offline, await meet(offline, pair, LIVE))
    assert await between.rematch(finished, pair[0], 1) == await between.rematch(
        finished, pair[0], 2
    )
    assert [kind for kind, _ in offline.unsent()] == ["rematch-asked"]
    await offline.wait(LIVE_REMATCH_LASTS + 1)
    secret = await between.rematch(finished, pair[1], 3)
    again = await between.rematch(finished, pair[0], 4)
    assert (again.cup.secret, again.cup.salt, again.between_servers) == (secret, 4, True)


async def test_only_its_players_see_it_and_no_manager_rules_on_it(offline, pair):
    s, match = offline.services, await meet(offline, pair)
    in_dm = Person(0, *pair[0][1:])
    assert match.visible_to(in_dm) and not match.visible_to(offline.bob)
    assert len(await s.matches.listed_for(in_dm)) == len(await s.matches.live_of(pair[1])) == 1
    assert not (await s.matches.in_server(1, 0, 5)).items
    with pytest.raises(NoSuchMatch):
        await s.endings.end(match, pair[0])
    await finish(offline, match)
    with pytest.raises(NoSuchMatch):
        await s.corrections.voidable(match.id, pair[0])
    for own in (True, False):
        page = await records.history(s.db.reader, 1, pair[0].user_id, 0, own=own)
        assert len(page.items) == own
    assert await privacy.known_servers(s.db.reader, s.privacy.kept) == {1, 2}


async def test_the_coach_keeps_quiet_wherever_its_players_ask_and_in_their_channels(offline, pair):
    position = (await meet(offline, pair)).match.game.position
    fair_play = FairPlay(offline.services.db, frozenset)
    askers = [Asker(place, each.user_id) for place in (0, 1, 2, 3, -9) for each in pair]
    for asker in (*askers, Asker(1, None), Asker(2, None)):
        with pytest.raises(InPlay):
            await fair_play.check(asker, position)
    await fair_play.check(Asker(3, None), position)


async def test_reminders_and_new_seals_go_to_the_players_dms(offline, pair):
    s, match = offline.services, await meet(offline, pair)
    await s.turns.seen(view_of(match), match.match.turn)
    await offline.wait(4 * DAY)
    async with s.db.transaction() as tx:
        await s.resealing.after_restore(tx)
    mover, other = (
        match.players[seat].user_id for seat in (match.match.turn, 1 - match.match.turn)
    )
    rows = offline.sql("SELECT recipient FROM outbox WHERE direct ORDER BY id")
    assert [row[0] for row in rows] == [mover, other, pair[0].user_id, pair[1].user_id]
