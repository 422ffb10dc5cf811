"""The match room's rules, over a real socket and with no Discord."""

import asyncio
import json
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot.matches.intents import Tap
from bot.matches.store import matches
from bot.web.boards import checkers_of
from bot.web.match.room import MAX_ROUND_TRIP
from bot.wiring import Services
from engine.play.clock import DAY, Pace
from engine.play.dice import Cup, commitment
from engine.play.game import Game, Phase
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.variants import VARIANTS
from tests.support.offline import CHANNEL
from tests.support.positions import board
from tests.support.seated import caught_up, offered, play, press, show, some_play, view
from tests.support.web import Refused


async def start(offline, pace="blitz", length=3, variant="backgammon", **game):
    """With `game`, it is under way in that state, and Ann is to act."""
    terms, challenges = (
        Terms(Rules(length, variant=variant), pace=Pace(pace)),
        offline.services.challenges,
    )
    offer, _ = await challenges.make(offline.ann, None, terms, CHANNEL)
    stored = await challenges.accept(offer.id, offline.bob, salt=7)
    if game:
        arrange(offline, stored, **game)
    return stored


def arrange(offline, stored, **game):
    phase = Phase.MOVE if "dice" in game else Phase.ROLL
    state = matches.dump_state(replace(stored.match, game=Game(phase=phase, moves=4, **game)))
    offline.sql("UPDATE matches SET state = ?, news = '[]' WHERE id = ?", state, stored.id)


async def seat(site, *people):
    return [await site.tab(person, "match/1") for person in people]


async def load(offline):
    await offline.services.tasks.finish(5)
    return await offline.services.matches.get(1)


async def time_left(offline):
    return (await load(offline)).deadline - offline.services.play_time.now()


@pytest.mark.parametrize("variant", VARIANTS)
async def test_each_game_is_played_by_its_views_and_its_news_joins_up(offline, site, variant):
    await start(offline, "none", variant=variant)
    tabs, rng = await seat(site, offline.ann, offline.bob), Random(1)
    first = view(tabs[0])
    for _ in range(24):
        tab = tabs[view(tabs[0])["turn"]]
        moves = view(tab)["moves"]
        await (play(tab, some_play(moves, rng)) if moves else press(tab, "roll"))
        await caught_up(*tabs)
    views = [each for each in tabs[0].heard if each["is"] == "match"]
    news = [n for each in views for n in each["news"][len(each["news"]) - each["fresh"] :]]
    moved = [item for item in news if item["kind"] == "move"]
    game = (await load(offline)).match.game
    assert len(moved) >= 12
    assert moved[0]["before"] == first["scene"]["checkers"]
    assert all(earlier["after"] == later["before"] for earlier, later in pairwise(moved))
    assert moved[-1]["after"] == checkers_of(game.position, game.on_roll)


async def test_no_message_of_a_match_holds_its_secret_or_depends_on_a_roll_to_come(
    offline, site, monkeypatch
):
    stored = await start(offline, length=4, variant="hypergammon")
    tabs, rng = await seat(site, offline.ann, offline.bob, offline.cat), Random(3)
    thrown, roll = [], Cup.roll
    monkeypatch.setattr(Cup, "roll", lambda cup, n: thrown.append(n) or roll(cup, n))
    while (turn := view(tabs[0])["turn"]) is not None:
        moves = view(tabs[turn])["moves"]
        await (play(tabs[turn], some_play(moves, rng)) if moves else press(tabs[turn], "roll"))
        await caught_up(*tabs)
        now = await offline.services.matches.get(1)
        assert max(thrown, default=0) < now.rolls
        for tab in tabs:
            assert view(tab)["scene"]["dice"] == (now.match.game.dice and list(now.match.game.dice))
    heard = [message for tab in tabs for message in tab.heard]
    assert stored.cup.secret.hex() not in json.dumps(heard)
    assert view(tabs[2])["seal"] == commitment(stored.cup.secret)
    assert "wins the match" in view(tabs[2])["result"]
    assert any(each.get("lastGame") for each in heard)
    assert not any(each.get("controls") or each.get("moves") for each in tabs[2].heard)


async def test_a_spectator_can_do_nothing_and_an_outsider_sees_nothing(offline, site):
    await start(offline, dice=(3, 1))
    (cat,) = await seat(site, offline.cat)
    for name in ("roll", "concede", "pause", "take-back", "auto-roll", "rematch"):
        with pytest.raises(Refused, match="someone else's match"):
            await press(cat, name)
    with pytest.raises(Refused, match="someone else's match"):
        await play(cat, [[8, 5], [6, 5]])
    with pytest.raises(Refused, match="someone else's match"):
        await cat.ask("hint")
    assert not (await load(offline)).clock_runs
    outsider = await site.tab(offline.person("dan", guild_id=2))
    for route in ("match/1", "match/2", "match/x", "match/" + "9" * 30):
        with pytest.raises(Refused, match="no such match"):
            await outsider.enter(route)
    assert view(outsider) is None


async def test_a_play_is_made_once_whatever_revision_it_names(offline, site):
    await start(offline, dice=(3, 1))
    ann, other_tab, bob = await seat(site, offline.ann, offline.ann, offline.bob)
    seen, steps = view(ann)["revision"], [[8, 5], [6, 5]]
    with pytest.raises(Refused, match="moved on"):
        await ann.ask("play", revision=seen + 99, steps=steps)
    with pytest.raises(Refused, match="not your turn"):
        await play(bob, steps)
    with pytest.raises(Refused, match="cannot move there"):
        await play(ann, [[8, 4]])
    with pytest.raises(Refused, match="the engine stays out"):
        await ann.ask("hint")
    await play(ann, steps)
    logged = (await load(offline)).logged
    for tab in (other_tab, *await seat(site, offline.ann)):
        with pytest.raises(Refused, match="moved on"):
            await tab.ask("play", revision=seen, steps=steps)
    assert view(other_tab)["turn"] == 1
    assert (await load(offline)).logged == logged


async def test_a_move_half_made_in_discord_leaves_the_page_its_own(offline, site):
    await start(offline, dice=(3, 1))
    (ann,) = await seat(site, offline.ann)
    before = view(ann)
    await offline.services.turns.submit(1, offline.ann, None, Tap((24, 21)))
    await caught_up(ann)
    assert view(ann)["revision"] > before["revision"]
    assert all(view(ann)[key] == before[key] for key in ("scene", "moves", "moveId"))
    await ann.ask("play", revision=before["revision"], steps=[[8, 5], [6, 5]])
    stored = await load(offline)
    assert not stored.taps
    assert stored.match.game.side(0)[23] == 2


async def test_a_clock_starts_once_the_page_is_in_sight(offline, site):
    await start(offline, dice=(3, 1))
    ann, bob = await seat(site, offline.ann, offline.bob)
    await show(bob, False)
    await play(ann)
    offline.now += 5
    assert not (await load(offline)).clock_runs
    assert not view(ann)["clocks"]["running"]
    await show(bob, True)
    assert await time_left(offline) == 100
    await caught_up(ann)
    assert view(ann)["clocks"] == {"left": [90, 90], "delay": 10, "running": True, "paused": False}


@pytest.mark.parametrize(("round_trip", "given"), [(0.25, 0.25), (30, MAX_ROUND_TRIP)])
async def test_a_round_trip_is_given_back_up_to_a_limit(offline, site, round_trip, given):
    await start(offline, dice=(3, 1))
    (ann,) = await seat(site, offline.ann)
    await load(offline)
    (tab,) = offline.services.sockets._tabs[offline.ann.user_id]
    tab.visitor.round_trip = round_trip
    offline.now += 30
    await play(ann)
    assert view(ann)["clocks"]["left"] == [70 + given, 90]


async def crash(offline):
    """Another process opens the database ten minutes on. Nothing was written on the way out."""
    old = offline.services
    await old.tasks.finish(5)
    await old.play_time.beat()
    await old.web.stop()
    await old.db.close()
    offline.now += 600
    offline.services = Services(offline.settings, lambda: offline.now)
    await offline.services.open()
    await offline.services.web.start()


async def test_no_time_is_lost_when_the_page_is_back_before_discord(offline, site):
    await start(offline, dice=(3, 1))
    await seat(site, offline.ann)
    await load(offline)
    offline.now += 20
    await crash(offline)
    ann, bob = await seat(site, offline.ann, offline.bob)
    offline.now += 300
    assert view(ann)["clocks"] == {"left": [80, 90], "delay": 0, "running": False, "paused": False}
    await play(ann)
    await load(offline)
    offline.now += 300
    offline.services.play_time.come_up()
    await caught_up(bob)
    assert view(bob)["clocks"]["running"]
    assert view(bob)["clocks"]["left"] == pytest.approx([80, 90], abs=MAX_ROUND_TRIP)
    assert await time_left(offline) == 100
    await offline.services.web.stop()
    await offline.services.close()


async def test_the_time_that_a_page_takes_to_reconnect_is_given_back_once(offline, site):
    await start(offline, dice=(3, 1))
    await seat(site, offline.ann)
    await crash(offline)
    offline.services.play_time.come_up()
    offline.now += 8
    await seat(site, offline.ann)
    assert await time_left(offline) == 100
    offline.now += 8
    await seat(site, offline.ann)
    assert await time_left(offline) == 92
    await offline.services.web.stop()
    await offline.services.close()


async def test_the_cube_and_resigning(offline, site):
    await start(offline, length=7, on_roll=0)
    ann, bob = tabs = await seat(site, offline.ann, offline.bob)
    assert offered(ann)["double"]["question"].startswith("Double? Your opponent")
    await press(ann, "double")
    await caught_up(bob)
    assert view(bob)["scene"]["cube"] == {"value": 1, "owner": None, "offered": True}
    await press(bob, "take")
    ways = [(c["label"], c["value"]) for c in view(bob)["controls"] if c["name"] == "resign"]
    assert ways == [("Single", 1), ("Gammon", 2), ("Backgammon", 3)]
    for value, answer in ((1, "refuse"), (2, "accept")):
        await press(bob, "resign", value=value)
        await caught_up(ann)
        await press(ann, answer)
        await caught_up(*tabs)
    assert view(bob)["lastGame"]["text"] == "Ann wins 4 points with a gammon"
    await press(bob, "concede")
    assert view(bob)["result"] == "Ann wins the match by forfeit, 7–0."


async def test_pausing_and_claiming(offline, site):
    await start(offline, "relaxed", dice=(3, 1))
    ann, bob = await seat(site, offline.ann, offline.bob)
    for name in ("pause", "resume"):
        for tab in (ann, bob):
            await caught_up(tab)
            assert name in offered(tab)
            await press(tab, name)
        assert view(bob)["clocks"]["paused"] is (name == "pause")
    with pytest.raises(Refused, match="still has time"):
        await press(bob, "claim")
    await offline.wait(3 * DAY + 60)
    await caught_up(bob)
    assert "claim" in offered(bob)
    await press(bob, "claim")
    assert view(bob)["result"].startswith("Bob wins")


async def test_auto_roll_is_private_and_auto_bear_off_plays_on(offline, site):
    await start(offline, dice=(2, 1), position=board({6: 4, 5: 4}, {19: 4, 20: 4, 21: 4}))
    ann, bob = await seat(site, offline.ann, offline.bob)
    heard = len(ann.heard)
    await press(bob, "auto-roll", value=1)
    await caught_up(ann)
    assert offered(bob)["auto-roll"]["on"]
    assert [each["is"] for each in ann.heard[heard:]] == ["done"]
    await press(ann, "auto-bear-off", value=1)
    await load(offline)
    assert (await offline.services.matches.get(1)).logged >= 3
    assert "Ann is bearing off automatically." in view(ann)["notes"]


async def test_a_page_is_told_which_other_match_waits(offline, site):
    await start(offline, dice=(3, 1))
    await start(offline, dice=(3, 1))
    (ann,) = await seat(site, offline.ann)
    assert ann.last("waiting")["match"] == 2
    await play(await site.tab(offline.ann, "match/2"))
    await caught_up(ann)
    assert ann.last("waiting")["match"] is None


async def test_practice_has_the_tutor_and_a_hint(offline, site):
    terms = Terms(Rules(1), rated=False, pace=Pace.NONE, level="beginner", tutor=True)
    offline.services.turns.subscribers.clear()  # So that the computer does not move.
    stored = await offline.services.practice.start(offline.ann, terms, Cup(b"b" * 32, 1), CHANNEL)
    arrange(offline, stored, dice=(3, 1))
    ann, cat = await seat(site, offline.ann, offline.cat)
    await ann.ask("hint")
    assert sorted(ann.last("hint")["steps"]) == [[6, 5], [8, 5]]
    assert ann.last("hint")["lines"][0].startswith("1. 8/5 6/5")
    await play(ann, [[6, 3], [3, 2]])
    assert ann.last("doubt")["text"] == "Wait: 6/2 would be a blunder."
    assert view(ann)["turn"] == 0
    await play(ann, [[6, 3], [3, 2]], anyway=True)
    await caught_up(cat)
    assert view(cat)["turn"] == 1
    assert not (cat.last("hint") or cat.last("doubt"))


async def test_a_rematch_whose_seal_cannot_be_posted_is_not_offered(offline, site):
    await start(offline, dice=(3, 1))
    (ann,) = await seat(site, offline.ann)
    with pytest.raises(Refused, match="still in play"):
        await press(ann, "rematch")
    await press(ann, "concede")
    with pytest.raises(Refused, match="cannot post"):
        await press(ann, "rematch")
    assert not offline.sql("SELECT 1 FROM challenges")


async def test_a_move_does_not_wait_for_a_hint(offline, site, monkeypatch):
    terms = Terms(Rules(1), rated=False, pace=Pace.NONE, level="beginner")
    offline.services.turns.subscribers.clear()
    stored = await offline.services.practice.start(offline.ann, terms, Cup(b"b" * 32, 1), CHANNEL)
    arrange(offline, stored, dice=(3, 1))
    thinking = asyncio.Event()

    async def endless(*_):
        thinking.set()
        await asyncio.Event().wait()

    monkeypatch.setattr("bot.practice.hints.Hints.hint", endless)
    (ann,) = await seat(site, offline.ann)
    await ann.ws.send_json({"do": "hint"})
    await asyncio.wait_for(thinking.wait(), 10)
    await play(ann)
    assert view(ann)["turn"] == 1


async def test_a_result_shows_what_it_did_to_each_rating(offline, site):
    await start(offline, dice=(3, 1))
    (ann,) = await seat(site, offline.ann)
    assert [player["note"] for player in view(ann)["players"]] == ["", ""]
    await press(ann, "concede")
    ended = await ann.next("match", lambda view: view["players"][0]["note"])
    [(lost, won)] = offline.sql("SELECT loser_after, winner_after FROM results")
    assert lost < 1500 < won
    changes = [f"1500 → {round(new)} ({round(new) - 1500:+})" for new in (lost, won)]
    (cat,) = await seat(site, offline.cat)
    for shown in ended, view(cat):
        assert [player["note"] for player in shown["players"]] == changes
