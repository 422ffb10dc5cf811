"""The sample club's tournaments, league and ladder."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bot.competitions.ladders.values import LadderPlan
from bot.competitions.leagues.values import LeaguePlan
from bot.competitions.tournaments.calling import to_announce
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.values import CalledPairings, Tournament
from bot.competitions.values import Caller
from bot.core import outbox
from bot.core.person import Person
from bot.matches.values import StoredMatch
from bot.wiring import Services
from engine.club.tournament import Format
from engine.play.dice import commitment
from engine.play.rules import Rules
from engine.play.terms import Terms

TERMS = Terms(Rules(length=1))
IN_LEAGUE, ON_LADDER = 8, 12
CLIMBS = ((3, 1), (6, 4), (11, 9))
"""A challenger and a defender, by their order of joining."""

Finish = Callable[[StoredMatch], Awaitable[StoredMatch]]


async def play_tournament(
    services: Services,
    made: Tournament,
    entrants: Sequence[Person],
    rounds: int,
    finish: Finish,
    rng: Random,
) -> None:
    """Play this many rounds, but leave a round-robin's match between the first two to them."""
    director = services.director
    for entrant in entrants:
        await services.tournaments.join(made.id, entrant)
    await Organising(services.tournaments).start(made.id, Caller(entrants[0], is_manager=True))
    while tournament := await director.advance(made.id):
        visitors = {tournament.seed_of(member.user_id) for member in entrants[:2]}
        spared = visitors if made.format is Format.ROUND_ROBIN else None
        due = [p for p in to_announce(tournament) if p.round <= rounds and set(p.seeds) != spared]
        if tournament.is_over:
            await director.run(made.id)
        if not due:
            return
        for pairing in due:
            called = CalledPairings(made.id, made.channel_id, {pairing.number: ""})
            async with services.db.transaction() as tx:
                (stored,) = await services.calling.posted(tx, called, rng.getrandbits(60))
            await finish(stored)


async def play_league_and_ladder(
    services: Services, members: Sequence[Person], channel_id: int, finish: Finish
) -> None:
    rng = Random(1)
    await _league(services, members[:IN_LEAGUE], channel_id, finish, rng)
    await _ladder(services, members[:ON_LADDER], channel_id, finish, rng)
    async with services.db.transaction() as tx:  # They are old news by the time the club opens.
        while old := await outbox.earliest(tx, channel_id):
            await outbox.remove(tx, channel_id, old)


async def _league(
    services: Services, members: Sequence[Person], channel_id: int, finish: Finish, rng: Random
) -> None:
    """Half of each division's fixtures are played, but none between Ann and Bob."""
    leagues, playing, organiser = services.leagues, services.offers, members[0]
    plan = LeaguePlan(size=4)
    made = await leagues.create(organiser, "Sample Divisions", TERMS, plan, channel_id)
    for member in members:
        await leagues.join(made.id, member)
    await leagues.start(made.id, 1, Caller(organiser, True))
    league = await leagues.meant(organiser, made.id)
    people: dict[int | None, Person] = {member.user_id: member for member in members}
    for number in range(len(members) // plan.size):
        division = (await leagues.page(league, 0, number=number)).division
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
    challenging, plan = services.challenging, LadderPlan()
    ladder = await services.ladders.create(members[0], "Sample Ladder", TERMS, plan, channel_id)
    for member in reversed(members):
        await services.ladders.join(ladder.id, member)
    for low, high in CLIMBS:
        challenger, defender = members[-1 - low], members[-1 - high]
        await challenging.challenge(ladder.id, challenger, defender.user_id)
        challenge = (await challenging.own(ladder.id, defender)).challenge
        _, stored = await challenging.accept(
            challenge.id, defender, rng.getrandbits(60), channel_id
        )
        await finish(stored)
