"""The computer in one seat of a chouette."""

import asyncio
from dataclasses import replace

import pytest

from bot.coach import Analyst, chouette
from bot.matches.intents import Claim
from bot.matches.store import matches
from bot.matches.values import How
from bot.matches.views import view_of
from engine.play.actions import Action, Kind
from engine.play.chouette import BOX, TEAM, Chouette, Cube, bits_of
from engine.play.chouette_record import states_of
from engine.play.clock import DAY
from engine.play.game import Game, Phase
from engine.play.rules import Rules
from engine.refusals import Refusal
from tests.support import teams
from tests.support.club import position
from tests.support.offline import Offline
from tests.support.reviews import live_match

RULES = Rules(0, jacoby=True)
# Two checkers each, on the 2 and 5 points against the 1 and 2: a double, and a take.
DOUBLE_AND_TAKE = position("--A--A-----------------aa-")
LAST_ROLL = position("-A---------------------aa-")
HOPELESS = position("------DD----------------a-")


def table(board, on_roll, *cubes, **state):
    game = Game(board, on_roll=on_roll, phase=Phase.ROLL, moves=40)
    asked = {"asked": on_roll, "offering": True} | state
    return replace(Chouette.of(RULES, len(cubes) + 1), game=game, cubes=cubes, **asked)


@pytest.fixture
async def decide():
    analyst = Analyst()
    yield lambda game: chouette.decide(game, lambda match: analyst.decide(match, "world-class"))
    await analyst.close()


async def settled(offline, match_id=1):
    """Once the computer has nothing more to do."""
    async with asyncio.timeout(60):
        while (stored := await offline.services.matches.get(match_id)).computer_to_act:
            await asyncio.sleep(0.01)
    return stored


async def test_the_box_doubles_and_takes_each_cube_on_its_own_and_searches_like_ones_once():
    asked = []

    async def only_at_one(match):
        asked.append(match.game.cube)
        yes, no = (Kind.TAKE, Kind.DROP) if match.snapshot.doubled else (Kind.DOUBLE, Kind.ROLL)
        return Action(BOX, yes if match.game.cube == 1 else no)

    game = table(DOUBLE_AND_TAKE, BOX, Cube(), Cube(2, BOX), Cube(), Cube(2, TEAM))
    assert await chouette.decide(game, only_at_one) == Action(BOX, Kind.DOUBLE, value=0b1010)
    assert asked == [1, 2]
    game = table(DOUBLE_AND_TAKE, TEAM, Cube(2, TEAM), Cube(), holding=frozenset())
    game = game.after(Action(TEAM, Kind.DOUBLE)).after(Action(TEAM, Kind.DOUBLE))
    answer = await chouette.decide(game, only_at_one)
    assert game.after(answer).points == (-2, 2, 0) and answer.value == bits_of([2])


@pytest.mark.parametrize(
    ("board", "answer"), [(DOUBLE_AND_TAKE, Kind.TAKE), (LAST_ROLL, Kind.DROP)]
)
async def test_a_member_answers_for_its_own_cube(decide, board, answer):
    game = table(board, BOX, Cube(), Cube()).after(Action(BOX, Kind.DOUBLE))
    assert await decide(game) == Action(TEAM, answer)


async def test_it_doubles_as_a_member_and_holds_where_alone_it_would_resign(decide):
    assert await decide(table(DOUBLE_AND_TAKE, TEAM, Cube(), Cube())) == Action(TEAM, Kind.DOUBLE)
    assert await decide(table(HOPELESS, TEAM, Cube(), Cube())) == Action(TEAM, Kind.ROLL)


@pytest.mark.parametrize(
    ("board", "answer"),
    [("-B---------o--------------", Kind.REFUSE), ("-FFC---------------o------", Kind.ACCEPT)],
)
async def test_the_box_answers_a_resignation_by_the_cube_of_whoever_offers_it(
    decide, board, answer
):
    game = table(position(board), BOX, Cube(), Cube(2, TEAM))
    game = game.after(Action(TEAM, Kind.RESIGN, value=1, who=2))
    assert (await decide(game)).kind is answer


def test_the_captain_plays_for_their_own_cube_and_the_box_for_the_most_at_stake():
    cubes = Cube(), Cube(2, TEAM), Cube(2, TEAM), Cube(2, BOX)
    assert [table(LAST_ROLL, side, *cubes).cube_for_moves for side in (BOX, TEAM)] == [2, 1]


@pytest.mark.parametrize("place", [0, 1, 2])
async def test_it_plays_its_best_from_any_seat_and_is_asked_about_its_cube(offline, place):
    people = ["ann", "bob"]
    people.insert(place, "computer")
    await teams.seated(offline, *people)
    while (stored := await settled(offline)).match.game.moves < 4:
        stored = await teams.act(
            offline, stored, Kind.MOVE if stored.match.game.dice else Kind.HOLD
        )
    log = await matches.log(offline.services.db.reader, 1)
    own = {action.kind for action in log if action.who == place}
    assert Kind.HOLD in own and (Kind.MOVE in own) == (place < 2)
    assert not [event for event in stored.news if event.how is How.AT_RANDOM]
    assert states_of(RULES, 3, log)[-1] == stored.match


async def test_it_plays_at_random_in_the_position_of_any_members_other_match(offline):
    offline.services.turns.subscribers.clear()
    live = await live_match(offline)
    for people, is_chosen in ((("cat", "dan", "ann"), False), (("eve", "fay"), True)):
        stored = await teams.seated(offline, "computer", *people)
        stored = stored._replace(match=replace(stored.match, game=live.match.game))
        assert (await offline.services.coach.decide(stored))[1] is is_chosen


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_its_time_never_runs_out_and_it_goes_on_after_a_restart(offline, pace):
    turns = offline.services.turns
    turns.subscribers.clear()
    stored = await teams.seated(offline, "ann", "bob", "computer", pace=pace)
    stored = await teams.act(offline, await teams.until(offline, stored, 2, TEAM), Kind.HOLD)
    await turns.seen(view_of(stored), TEAM)
    await offline.wait(9 * DAY)
    with pytest.raises(Refusal, match="No clock"):
        await turns.submit(1, offline.ann, None, Claim(opponent_left=False))
    assert (await offline.services.matches.get(1)).computer_to_act
    await offline.services.close()
    offline.services = (await Offline(offline.settings).open()).services
    for catch_up in offline.services.on_ready:
        await catch_up()
    assert not (await settled(offline)).match.away
