"""From a pairing's announcement to its match: at once, or when both players are ready."""

from collections.abc import Callable, Collection, Mapping
from math import inf

from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.tournaments.finding import TOURNAMENT
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import CalledPairings, ChannelLost, Tournament
from bot.competitions.values import Stage
from bot.core import outbox
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.fixtures import Fixture
from bot.matches.store import reports
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.values import Player
from engine.club.tournament import Format, Pairing, Part, swiss
from engine.language import tr
from engine.play.clock import MINUTE
from engine.play.dice import Cup, commitment
from engine.refusals import Refusal

_PAIRINGS = 10_000  # More than any tournament has.
_BOTH = 0b11
CALLED_AT_ONCE = 8  # A channel takes about one message a second, and each board needs one too.


def without_a_match(tournament: Tournament) -> list[Pairing]:
    """The pairings that have their secret, and are still to be played."""
    if tournament.stage is not Stage.RUNNING:
        return []
    opened = tournament.opened
    current = [p for p in tournament.pairings if p.number in opened and not p.decision]
    return [pairing for pairing in current if opened[pairing.number].match is None]


def to_announce(tournament: Tournament) -> list[Pairing]:
    return [p for p in without_a_match(tournament) if tournament.opened[p.number].salt is None]


def still_called(tournament: Tournament, called: CalledPairings) -> list[Pairing]:
    """Those to which nothing has happened since they went into the outbox."""
    return [
        pairing
        for pairing in to_announce(tournament)
        if pairing.number in called.seals
        and commitment(tournament.opened[pairing.number].secret).startswith(
            called.seals[pairing.number]
        )
        and tournament.withdrawn.isdisjoint(pairing.seeds)
        and tournament.channel_id == called.channel_id
    ]


async def call(tx: Transaction, tournament: Tournament, secrets: Mapping[int, bytes]) -> None:
    """Have the seals of these pairings posted, after which `Calling.posted` opens them."""
    seals = [(number, commitment(secret)) for number, secret in secrets.items()]
    for at in range(0, len(seals), CALLED_AT_ONCE):
        some = CalledPairings(
            tournament.id, tournament.channel_id, dict(seals[at : at + CALLED_AT_ONCE])
        )
        await outbox.add(tx, tournament.guild_id, tournament.channel_id, some)


async def announce_round(tx: Transaction, tournament: Tournament) -> None:
    """What the calls to a Swiss's newest round, or a bracket's first, leave unsaid."""
    if tournament.format is not Format.SWISS:
        first = (p for p in tournament.pairings if (p.part, p.round) == (Part.MAIN, 1))
        if free := [tournament.entrants[s].id for p in first if p.is_bye for s in p.seeds]:
            await announce(tx, tournament, "byes", *free, notify=free)
        return
    draw, number = tournament.draw, tournament.slots[-1].round
    if number > swiss.rounds(draw):
        await announce(tx, tournament, "extra-round")
    paired = {seed: p for p in draw.pairings if p.round == number for seed in p.seeds}
    for seed, player in enumerate(tournament.entrants):
        if seed not in draw.gone and (seed not in paired or paired[seed].is_bye):
            what = "bye" if seed in paired else "sits-out"
            await announce(tx, tournament, what, player.id, notify=[player.id], round=number)


async def set_message(tx: Transaction, tournament: Tournament, message_id: int | None) -> None:
    """None means that Discord refuses its messages. Once it takes one, what it missed is called."""
    await store.change(tx, tournament, channel_id=tournament.channel_id, message_id=message_id)
    if message_id:
        missed = {p.number: tournament.opened[p.number].secret for p in to_announce(tournament)}
        await call(tx, tournament, missed)
    elif tournament.message_id and (user_id := tournament.organiser.user_id):
        await outbox.add(tx, tournament.guild_id, user_id, ChannelLost(tournament.id), direct=True)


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


async def _reported_loser(sql: Sql, tournament: Tournament, pairing: Pairing) -> int | None:
    """Their seed, by a report that has yet to be confirmed."""
    key = f"{tournament.kind}-{tournament.id * _PAIRINGS + pairing.number}"
    users = (tournament.entrants[seed].user_id or 0 for seed in pairing.seeds)
    for report_id in await reports.ids_of(sql, tournament.guild_id, *users):
        if (report := await reports.get(sql, report_id)) and report.fixture == key:
            loser = report.opponent_id if report.won else report.reporter.user_id
            return tournament.seed_of(loser or 0)
    return None


async def forfeit_the_late(tx: Transaction, tournament: Tournament, now: float) -> bool:
    """Whoever is not ready in time loses that match. False if nobody is late.

    If neither is, a report decides, or its loser could take the winner out by ignoring it.
    """
    overdue = [pairing for pairing, until in ready_by(tournament).items() if until <= now]
    for pairing in overdue:
        ready = tournament.opened[pairing.number].ready
        late = [seed for side, seed in enumerate(pairing.seeds) if not ready >> side & 1]
        if not ready and (loser := await _reported_loser(tx, tournament, pairing)) is not None:
            late = [loser]
        decision, absent = pairing.walkover(late), [tournament.entrants[seed] for seed in late]
        await tournaments.decide(tx, tournament.id, {pairing.number: decision})
        if decision.winner in late:
            # A bracket has to send one of the two on, and neither has earned that.
            for player in absent:
                await tournaments.withdraw(tx, tournament, player.id, willing=True)
        what = "neither-ready" if absent[1:] else "not-ready"
        await announce(tx, tournament, what, *(player.id for player in absent))
    return bool(overdue)


class Calling:
    """It is also the tournaments' FixtureSource, whose ids join a tournament and a pairing."""

    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def posted(self, tx: Transaction, called: CalledPairings, salt: int) -> list[StoredMatch]:
        """Open their matches, or begin the wait for Ready. `salt` is the announcement's id."""
        if not (tournament := await tournaments.get(tx, called.number)):
            return []
        pairings, now = still_called(tournament, called), self._play_time.now()
        if not tournament.asks_for_ready:
            return [await self._open(tx, tournament, pairing, salt) for pairing in pairings]
        until = now + (tournament.plan.grace or 0) * MINUTE
        for pairing in pairings:
            waiting = tournament.opened[pairing.number]._replace(salt=salt, ready_by=until)
            await tournaments.set_waiting(tx, tournament.id, pairing.number, waiting)
        await tournaments.touch(tx, tournament.id, now)
        return []

    async def ready(
        self,
        tournament_id: int,
        person: Person,
        numbers: Collection[int],
        salt: int,
        shows_seal: Callable[[bytes], bool] = lambda secret: True,
    ) -> int | None:
        """The id of the person's match once it has begun. `numbers` are those that they saw called.

        `salt` is the id of that announcement, which may be pressed before it has been recorded.
        """
        async with self._db.transaction() as tx:
            tournament = await TOURNAMENT.find(tx, tournament_id, person, Stage.RUNNING)
            pairing = tournament.pairing_of(person.user_id)
            if pairing is None or pairing.number not in numbers:
                raise Refusal(tr("No match of yours is waiting on that button."))
            opened = tournament.opened[pairing.number]
            if opened.match:
                return opened.match
            if opened.salt is None and not shows_seal(opened.secret):
                raise Refusal(tr("No match of yours is waiting on that button."))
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
        thread = tournament.plan.threads or None
        stored = await self._turns.start(
            tx, (first, second), terms, cup, tournament.guild_id, tournament.channel_id, thread
        )
        await tournaments.set_match(tx, tournament.id, pairing.number, stored.id)
        return stored

    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        found = []
        for tournament in await TOURNAMENT.entered_by(sql, first.user_id or 0):
            pairing = tournament.pairing_of(first.user_id)
            if pairing and {tournament.entrants[seed].id for seed in pairing.seeds} == {
                first.id,
                second.id,
            }:
                terms, opened = tournament.terms_of(pairing), tournament.opened[pairing.number]
                fixture_id = tournament.id * _PAIRINGS + pairing.number
                users = frozenset(player.user_id for player in tournament.entrants)
                fixture = Fixture(
                    tournament.kind, fixture_id, tournament.name, terms, opened.match, users
                )
                found.append(fixture._replace(closes_at=ready_by(tournament).get(pairing, inf)))
        return found

    async def report_fell(self, tx: Transaction, fixture_id: int) -> None:
        """A round cannot wait for a report, so nothing was put off."""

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
