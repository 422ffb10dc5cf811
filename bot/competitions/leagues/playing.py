"""Starting a fixture: one player offers, with the dice sealed, and the other accepts."""

import secrets
from dataclasses import replace

from bot.competitions.leagues.finding import LEAGUE, division_for, member
from bot.competitions.leagues.store import fixtures, leagues
from bot.competitions.leagues.values import (
    LEAGUE_TIMER,
    FixtureState,
    League,
    LeagueFixture,
    SeatedFixture,
)
from bot.core import timers
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.fixtures import Fixture
from bot.matches.opponents.challenges import check_rated, check_room
from bot.matches.store import reports
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.store import people, players
from bot.members.values import Player
from engine.language import tr
from engine.play.clock import DAY, HOUR, MINUTE
from engine.play.dice import SECRET_BYTES, Cup, commitment
from engine.refusals import Refusal

OFFER_LASTS, LIVE_OFFER_LASTS = DAY, 10 * MINUTE
"""On a live clock, whoever offered must still be there."""
PING_AGAIN_AFTER = HOUR


def offer_ends(meeting: SeatedFixture) -> float:
    lasts = LIVE_OFFER_LASTS if meeting.league.terms.pace.is_live else OFFER_LASTS
    return min(meeting.fixture.offered_at + lasts, meeting.fixture.due_at)


async def _offered(sql: Sql, fixture_id: int, seal: str, person: Person) -> SeatedFixture:
    """The offer that a button belongs to, with whoever made it first."""
    fixture = await fixtures.get(sql, fixture_id)
    league = await LEAGUE.live(sql, fixture.league if fixture else 0, person)
    assert fixture is not None
    division = await division_for(sql, league, fixture)
    if person.user_id not in (division.players[each].user_id for each in fixture.players):
        raise Refusal(
            tr("That fixture is someone else's. Yours are under **Events** in `/backgammon`.")
        )
    if fixture.state is FixtureState.PLAYING:
        raise Refusal(tr("That match has started: `/games` has it."))
    if not (fixture.secret and fixture.offered_by and commitment(fixture.secret).startswith(seal)):
        raise Refusal(tr("That offer is no longer open. **My fixtures** shows what is left."))
    first, second = fixture.offered_by, fixture.opponent_of(fixture.offered_by)
    return SeatedFixture(league, fixture, division.players[first], division.players[second])


async def _check_unreported(sql: Sql, league: League, fixture: LeagueFixture) -> None:
    """Or confirming the first meeting would end the match that they meant as their second."""
    key = Fixture(league.kind, fixture.id, league.name, league.terms).key
    if await reports.exists_for(sql, fixture.players, key):
        raise Refusal(
            tr("A result has been reported for that fixture. Confirm or reject it first.")
        )


class Offers:
    """Also the league's FixtureSource."""

    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def offer(
        self, league_id: int, person: Person, opponent_id: int
    ) -> tuple[SeatedFixture, Pings]:
        """The offer, which replaces any other for that fixture, and how to tell the opponent."""
        async with self._db.transaction() as tx:
            league, now = await LEAGUE.live(tx, league_id, person), self._play_time.now()
            await players.enrol(tx, person)
            division = await leagues.division_of(tx, league, league.season, person.user_id)
            own, opponent = member(division, person.user_id), member(division, opponent_id)
            if not division or not own:
                raise Refusal(
                    tr("You have no fixtures this season. `/league join` enters the next.")
                )
            theirs = division.between(own.id, opponent.id) if opponent else []
            if any(each.state is FixtureState.PLAYING for each in theirs):
                raise Refusal(tr("You two are already playing a fixture: `/games` has it."))
            fixture = next(
                (f for f in theirs if f.state is FixtureState.OPEN and f.due_at > now), None
            )
            if not opponent or not fixture:
                raise Refusal(tr("You have no fixture left against them."))
            await _check_unreported(tx, league, fixture)
            await check_room(tx, person)
            await check_rated(tx, league.terms, person, opponent_id)
            repeated = fixture.offered_by == own.id and now < fixture.offered_at + PING_AGAIN_AFTER
            quiet = repeated or person.user_id in await people.blocked_by(tx, opponent_id)
            pings = Pings.NONE if quiet else (await people.get(tx, opponent_id))[0].pings
            secret = secrets.token_bytes(SECRET_BYTES)
            await fixtures.set_offer(tx, fixture.id, secret, own.id, now)
            fixture = replace(fixture, secret=secret, offered_by=own.id, offered_at=now)
            return SeatedFixture(league, fixture, own, opponent), pings

    async def accept(
        self, fixture_id: int, seal: str, person: Person, salt: int, channel_id: int
    ) -> tuple[League, StoredMatch]:
        """`salt` is the id of the click, which nobody knew when the seal was posted."""
        async with self._db.transaction() as tx:
            meeting = await _offered(tx, fixture_id, seal, person)
            league, fixture, first, second = meeting
            if person.user_id != second.user_id:
                raise Refusal(tr("That is your own offer. Your opponent has to accept it."))
            if self._play_time.now() >= offer_ends(meeting):
                raise Refusal(tr("That offer has run out. Make a new one from **My fixtures**."))
            await _check_unreported(tx, league, fixture)
            await check_room(tx, person)
            await check_rated(tx, league.terms, person, first.user_id)
            assert fixture.secret is not None
            seated, cup = (first, await players.enrol(tx, person)), Cup(fixture.secret, salt)
            stored = await self._turns.start(
                tx, seated, league.terms, cup, league.guild_id, channel_id
            )
            await self.attach(tx, fixture_id, stored)
            return league, stored

    async def put_off(self, fixture_id: int, seal: str, person: Person) -> SeatedFixture:
        """Either player closes an offer. The fixture stays open."""
        async with self._db.transaction() as tx:
            meeting = await _offered(tx, fixture_id, seal, person)
            fixture = meeting.fixture
            await fixtures.set_offer(tx, fixture_id, None, fixture.offered_by, fixture.offered_at)
            return meeting

    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        """One for each league: the fixture in play, or else the earliest."""
        found: dict[int, Fixture] = {}
        undecided = await fixtures.undecided_between(sql, first.id, second.id)
        for each in sorted(undecided, key=lambda fixture: fixture.match is None):
            if each.league not in found and (league := await leagues.get(sql, each.league)):
                rivals = (await division_for(sql, league, each)).players.values()
                user_ids = frozenset(player.user_id for player in rivals)
                found[league.id] = Fixture(
                    "league", each.id, league.name, league.terms, each.match, user_ids
                )
        return list(found.values())

    async def report_fell(self, tx: Transaction, fixture_id: int) -> None:
        if fixture := await fixtures.get(tx, fixture_id):
            await timers.put(tx, LEAGUE_TIMER, fixture.league, 0)

    async def attach(self, tx: Transaction, fixture_id: int, stored: StoredMatch) -> None:
        fixture, seated = await fixtures.get(tx, fixture_id), {p.id for p in stored.players}
        if not fixture or fixture.state is not FixtureState.OPEN or set(fixture.players) != seated:
            raise Refusal(tr("That league fixture is no longer open."))
        await fixtures.set_state(tx, fixture_id, FixtureState.PLAYING, None, stored.id)
