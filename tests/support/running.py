"""An event of each kind, run through the rules alone, for the `offline` fixture."""

import pytest

from bot.competitions.ladders.values import LadderPlan
from bot.competitions.leagues.rulings import LeagueRuling, Rulings
from bot.competitions.leagues.values import LeaguePlan
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.values import CalledPairings, TournamentPlan
from bot.competitions.values import Caller
from bot.core.storage.json_columns import from_json
from bot.matches.store import matches
from bot.matches.store.boards import BoardRecord
from bot.members.store import players
from engine.club.tournament import Format
from engine.play.actions import Action, Kind
from engine.play.clock import Pace
from engine.play.dice import commitment
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal
from tests.support.offline import CHANNEL


def refused(words):
    return pytest.raises(Refusal, match=words)


def member(person):
    return Caller(person, False)


def manager(person):
    return Caller(person, True)


class Run:
    """Max organises it, and is a manager. In a field of three, Bob and Cat meet first."""

    length = 1

    def __init__(self, offline):
        self.offline, self.services = offline, offline.services
        self.events, self.boss = (
            getattr(self.services, self.service),
            manager(offline.person("max")),
        )

    async def create(self, organiser=None, *, rated=True, pace=Pace.RELAXED, **plan):
        made = await self._create(
            organiser or self.boss.person, Terms(Rules(self.length), rated, pace), plan
        )
        self.id = made.id
        return made

    async def _create(self, organiser, terms, plan):
        return await self.events.create(organiser, "Cup", terms, self.plan(**plan), CHANNEL)

    async def begin(self, *names, **options):
        """Create, enter and start. Returns the players, by default Ann, Bob and Cat."""
        await self.create(**options)
        people = [self.offline.person(name) for name in names or ("ann", "bob", "cat")]
        for person in people:
            await self.events.join(self.id, person)
        await self.start()
        await self.offline.wait()
        return people

    async def start(self):
        pass

    async def get(self):
        return await self.events.meant(self.boss.person, self.id)

    async def match(self, number):
        return await matches.get(self.services.db.reader, number)

    async def beat(self, winner, loser):
        """Decide the match that the two owe each other, as a confirmed report does."""
        fixtures = self.services.fixtures
        async with self.services.db.transaction() as tx:
            seated = await players.enrol(tx, winner), await players.enrol(tx, loser)
            (fixture,) = await fixtures.between(tx, *seated)
            won, now = Action(0, Kind.REPORT, value=0), self.offline.now
            stored = await matches.add_reported(
                tx, winner.guild_id, seated, fixture.terms, won, now, BoardRecord(0)
            )
            await fixtures.sources[fixture.kind].attach(tx, fixture.id, stored)
            for count in self.services.turns.on_end:
                await count(tx, stored)
        await self.offline.wait()
        return stored.id

    async def void(self, number, by=None):
        await self.services.corrections.void(number, by or self.boss.person)
        await self.offline.wait()

    async def bar(self, person, by=None):
        await self.services.managing.set_barred(person, True, by or self.boss.person, "")

    async def leave(self, person, by=None):
        await self.events.leave(self.id, by or member(person), person.user_id)
        await self.offline.wait()

    def announced(self):
        """What it has announced, without the kind's name."""
        said = [facts["wording"] for kind, facts in self.offline.unsent() if kind == "announcement"]
        return [wording.partition("-")[2] for wording in said]

    def champions(self):
        query = "SELECT username FROM titles JOIN players p ON p.id = player ORDER BY titles.rowid"
        return [name for (name,) in self.offline.sql(query)]


class TournamentRun(Run):
    service, plan, format = "tournaments", TournamentPlan, Format.KNOCKOUT

    async def _create(self, organiser, terms, plan):
        return await self.events.create(
            organiser, "Cup", terms, self.plan(**plan), CHANNEL, self.format, is_manager=True
        )

    async def start(self):
        await Organising(self.events).start(self.id, self.boss)

    def called(self):
        rows = self.offline.sql("SELECT facts FROM outbox WHERE kind = ?", CalledPairings.kind)
        return [from_json(facts, CalledPairings) for (facts,) in rows]

    async def post_pairings(self):
        """As the sender does. Returns the matches that open."""
        posted, waiting = self.services.calling.posted, self.called()
        async with self.services.db.transaction() as tx:
            return [stored for called in waiting for stored in await posted(tx, called, 1)]

    async def open_match(self, first, second):
        return (await self.post_pairings())[0].id

    async def play_out(self):
        """The better seed wins each match."""
        while not (event := await self.get()).is_over:
            pairing = next(p for p in event.pairings if p.number in event.opened and not p.decision)
            names = (event.entrants[seed].username for seed in sorted(pairing.seeds))
            await self.beat(*map(self.offline.person, names))


class LeagueRun(Run):
    service, plan = "leagues", LeaguePlan

    async def start(self):
        await self.events.start(self.id, (await self.get()).season + 1, self.boss)

    async def open_match(self, first, second):
        offers = self.services.offers
        fixture = (await offers.offer(self.id, first, second.user_id))[0].fixture
        return (await offers.accept(fixture.id, commitment(fixture.secret), second, 1, CHANNEL))[
            1
        ].id

    async def fixture(self, first, second):
        """Their first meeting, and the first one's id as a player."""
        division = await self.events.division_of(await self.get(), first.user_id)
        ids = {player.user_id: player.id for player in division.players.values()}
        return division.between(ids[first.user_id], ids[second.user_id])[0], ids[first.user_id]

    async def rule(self, first, second, ruling=LeagueRuling.WIN, by=None):
        fixture, player = await self.fixture(first, second)
        rulings = Rulings(self.events)
        await rulings.rule(fixture.id, fixture.revision, by or self.boss, ruling, player)
        await self.offline.wait()


class LadderRun(Run):
    service, plan = "ladders", LadderPlan

    async def challenge(self, challenger, defender, *, posted=True):
        challenging = self.services.challenging
        await challenging.challenge(self.id, challenger, defender.user_id)
        number = (await challenging.own(self.id, challenger)).challenge.id
        self.offline.sql("UPDATE ladder_challenges SET posted = ? WHERE id = ?", posted, number)
        return number

    async def open_match(self, first, second):
        number = await self.challenge(first, second)
        return (await self.services.challenging.accept(number, second, 1, CHANNEL))[1].id

    async def beat(self, winner, loser):
        await self.challenge(
            *sorted((winner, loser), key=lambda p: -self.order().index(p.username[0]))
        )
        return await super().beat(winner, loser)

    def order(self):
        return ladder_order(self.offline)


def ladder_order(scene):
    """The players' initials, from the top. It also takes the `club` fixture."""
    query = "SELECT place, username FROM ladder_places JOIN players p ON p.id = player"
    rows = sorted(map(tuple, scene.sql(query)))
    assert [place for place, _ in rows] == list(range(1, len(rows) + 1))
    return "".join(name[0] for _, name in rows)
