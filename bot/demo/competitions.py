"""The sample club's league and ladder, both in progress."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bot.competitions.ladders import values as ladder_values
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.entries import LadderEntries
from bot.competitions.ladders.organising import Ladders
from bot.competitions.leagues import values as league_values
from bot.competitions.leagues.entries import Entries
from bot.competitions.leagues.finding import LeaguePages
from bot.competitions.leagues.organising import Leagues
from bot.competitions.leagues.playing import Playing
from bot.competitions.organising import Caller
from bot.competitions.store import announcements
from bot.core.person import Person
from bot.core.services import Services
from bot.matches.values import StoredMatch
from engine.play.dice import commitment
from engine.play.rules import Rules
from engine.play.terms import Terms

TERMS = Terms(Rules(length=1))
IN_LEAGUE, ON_LADDER = 8, 12
CLIMBS = ((3, 1), (6, 4), (11, 9))
"""A challenger and a defender, by their order of joining."""

Finish = Callable[[StoredMatch], Awaitable[StoredMatch]]


async def play_league_and_ladder(
    services: Services, members: Sequence[Person], channel_id: int, finish: Finish
) -> None:
    rng = Random(1)
    await _league(services, members[:IN_LEAGUE], channel_id, finish, rng)
    await _ladder(services, members[:ON_LADDER], channel_id, finish, rng)
    async with services.db.transaction() as tx:  # They are old news by the time the club opens.
        while old := await announcements.earliest(tx, channel_id):
            await announcements.remove(tx, old.id)


async def _league(
    services: Services, members: Sequence[Person], channel_id: int, finish: Finish, rng: Random
) -> None:
    """Half of each division's fixtures are played, but none between Ann and Bob."""
    leagues, playing, organiser = services[Leagues], services[Playing], members[0]
    plan = league_values.Plan(size=4)
    made = await leagues.create(organiser, "Sample Divisions", TERMS, plan, channel_id)
    for member in members:
        await services[Entries].join(made.id, member)
    await leagues.start(made.id, 1, Caller(organiser, True))
    league = await services[LeaguePages].meant_by(organiser, made.id)
    people: dict[int | None, Person] = {member.user_id: member for member in members}
    for number in range(len(members) // plan.size):
        division = (await services[LeaguePages].page(league, 0, number=number)).division
        for fixture in division.fixtures[:3]:
            first, second = (people[division.players[p].user_id] for p in fixture.players)
            if {first, second} == set(members[:2]):
                continue
            offer, _ = await playing.offer(league.id, first, second.user_id)
            seal, salt = commitment(offer.fixture.secret or b""), rng.getrandbits(60)
            await finish((await playing.accept(fixture.id, seal, second, salt, channel_id))[1])


async def _ladder(
    services: Services, members: Sequence[Person], channel_id: int, finish: Finish, rng: Random
) -> None:
    challenging, plan = services[Challenging], ladder_values.Plan()
    ladder = await services[Ladders].create(members[0], "Sample Ladder", TERMS, plan, channel_id)
    for member in reversed(members):
        await services[LadderEntries].join(ladder.id, member)
    for low, high in CLIMBS:
        challenger, defender = members[-1 - low], members[-1 - high]
        await challenging.challenge(ladder.id, challenger, defender.user_id)
        challenge = (await challenging.own(ladder.id, defender)).challenge
        _, stored = await challenging.accept(
            challenge.id, defender, rng.getrandbits(60), channel_id
        )
        await finish(stored)
