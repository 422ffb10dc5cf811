"""From a pairing's announcement to its match: at once, or when both players are ready."""

from collections.abc import Collection

from bot.competitions.tournaments.store import news, tournaments
from bot.competitions.tournaments.tournaments import get_tournament
from bot.competitions.tournaments.values import NewsKind, Stage, Tournament
from bot.core.database import Database, Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.fixtures import Fixture
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.values import Player
from engine.club.tournament import Pairing
from engine.language import tr
from engine.play.clock import MINUTE
from engine.play.dice import Cup
from engine.refusals import Refusal

FIXTURE_KIND = "tournament"
_PAIRINGS = 10_000  # More than any tournament has.
_BOTH = 0b11


def without_a_match(tournament: Tournament) -> list[Pairing]:
    """The pairings that have their secret, and are still to be played."""
    if tournament.stage is not Stage.RUNNING:
        return []
    opened = tournament.opened
    current = [p for p in tournament.pairings if p.number in opened and not p.decision]
    return [pairing for pairing in current if opened[pairing.number].match is None]


def to_announce(tournament: Tournament) -> list[Pairing]:
    return [p for p in without_a_match(tournament) if tournament.opened[p.number].salt is None]


def ready_by(tournament: Tournament) -> dict[Pairing, float]:
    """When the wait ends for each pairing that has been called. A break leaves the whole grace."""
    plan = tournament.plan
    after_break = plan.break_until + (plan.grace or 0) * MINUTE
    waiting = ((p, tournament.opened[p.number].ready_by) for p in without_a_match(tournament))
    return {pairing: max(until, after_break) for pairing, until in waiting if until is not None}


def keeps_waiting(tournament: Tournament, user_id: int) -> bool:
    """Whether this person's opponent has pressed Ready, and they have not."""
    pairing = tournament.pairing_of(user_id)
    if pairing is None or tournament.opened[pairing.number].match:
        return False
    side = pairing.players.index(tournament.seed_of(user_id))
    return tournament.opened[pairing.number].ready == _BOTH ^ 1 << side


async def forfeit_the_late(tx: Transaction, tournament: Tournament, now: float) -> bool:
    """Whoever is not ready in time loses that match. False if nobody is late."""
    overdue = [pairing for pairing, until in ready_by(tournament).items() if until <= now]
    for pairing in overdue:
        ready = tournament.opened[pairing.number].ready
        late = [seed for side, seed in enumerate(pairing.seeds) if not ready >> side & 1]
        decision, absent = pairing.walkover(late), [tournament.entrants[seed] for seed in late]
        await tournaments.decide(tx, tournament.id, {pairing.number: decision})
        if decision.winner in late:
            # A bracket has to send one of the two on, and neither has earned that.
            for player in absent:
                await tournaments.withdraw(tx, tournament, player.id, willing=True)
        await news.add(tx, tournament.id, NewsKind.NOT_READY, *absent)
    return bool(overdue)


class Calling:
    """It is also the tournaments' FixtureSource, whose ids join a tournament and a pairing."""

    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def announced(
        self, tournament_id: int, pairing: Pairing, salt: int
    ) -> StoredMatch | None:
        """Open the match or begin the wait, unless something has happened to it meanwhile."""
        async with self._db.transaction() as tx:
            tournament = await tournaments.get(tx, tournament_id)
            if not tournament or pairing not in to_announce(tournament):
                return None
            if not tournament.withdrawn.isdisjoint(pairing.seeds):
                return None
            if not tournament.asks_for_ready:
                return await self._open(tx, tournament, pairing, salt)
            now = self._play_time.now()
            until = now + (tournament.plan.grace or 0) * MINUTE
            waiting = tournament.opened[pairing.number]._replace(salt=salt, ready_by=until)
            await tournaments.set_waiting(tx, tournament_id, pairing.number, waiting)
            await tournaments.touch(tx, tournament_id, now)
            return None

    async def ready(
        self, tournament_id: int, person: Person, numbers: Collection[int], salt: int
    ) -> int | None:
        """The id of the person's match once it has begun. `numbers` are those that they saw called.

        `salt` is the id of that announcement, which may be pressed before it has been recorded.
        """
        async with self._db.transaction() as tx:
            tournament = await get_tournament(tx, tournament_id, person, Stage.RUNNING)
            pairing = tournament.pairing_of(person.user_id)
            if pairing is None or pairing.number not in numbers:
                raise Refusal(tr("No match of yours is waiting on that button."))
            opened = tournament.opened[pairing.number]
            if opened.match:
                return opened.match
            side = pairing.seeds.index(tournament.seed_of(person.user_id) or 0)
            opened = opened._replace(ready=opened.ready | 1 << side)
            await tournaments.set_waiting(tx, tournament_id, pairing.number, opened)
            if opened.ready != _BOTH:
                return None
            await tournaments.touch(tx, tournament_id, self._play_time.now())
            return (await self._open(tx, tournament, pairing, opened.salt or salt)).id

    async def _open(
        self, tx: Transaction, tournament: Tournament, pairing: Pairing, salt: int
    ) -> StoredMatch:
        first, second = (tournament.entrants[seed] for seed in pairing.seeds)
        cup, terms = (
            Cup(tournament.opened[pairing.number].secret, salt),
            tournament.terms_of(pairing),
        )
        stored = await self._turns.start(
            tx, (first, second), terms, cup, tournament.guild_id, tournament.channel_id
        )
        await tournaments.set_match(tx, tournament.id, pairing.number, stored.id)
        return stored

    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        found = []
        for tournament_id in await tournaments.entered_by(sql, first.user_id or 0):
            tournament = await tournaments.get(sql, tournament_id)
            if not (tournament and (pairing := tournament.pairing_of(first.user_id))):
                continue
            if {tournament.entrants[seed].id for seed in pairing.seeds} == {first.id, second.id}:
                terms, opened = tournament.terms_of(pairing), tournament.opened[pairing.number]
                fixture_id = tournament.id * _PAIRINGS + pairing.number
                users = frozenset(player.user_id for player in tournament.entrants)
                found.append(
                    Fixture(FIXTURE_KIND, fixture_id, tournament.name, terms, opened.match, users)
                )
        return found

    async def attach(self, tx: Transaction, fixture_id: int, stored: StoredMatch) -> None:
        tournament_id, number = divmod(fixture_id, _PAIRINGS)
        tournament = await tournaments.get(tx, tournament_id)
        if not tournament or number not in [p.number for p in without_a_match(tournament)]:
            raise Refusal(tr("That tournament match has begun or been decided meanwhile."))
        drawn = {tournament.entrants[seed].id for seed in tournament.draw.by_number[number].seeds}
        if drawn != {player.id for player in stored.players}:
            raise Refusal(
                tr("That tournament's draw has changed, and those two no longer meet in it.")
            )
        await tournaments.set_match(tx, tournament_id, number, stored.id)
