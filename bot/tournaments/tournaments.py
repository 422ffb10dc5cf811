"""What people do in a tournament: create, join, start, withdraw, rule and cancel."""

from collections.abc import Sequence
from dataclasses import replace

from bot.admin.store import audit_log
from bot.core import timers
from bot.core.database import Database, Sql, Transaction
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import check_rated
from bot.matches.store import matches
from bot.members.privacy import WAIT_AFTER_DELETING
from bot.members.store import players, waits
from bot.standings.store import standings
from bot.standings.values import ALL_TIME, Tally
from bot.tournaments.store import tournaments
from bot.tournaments.values import TOURNAMENT_TIMER, Stage, Summary, Tournament
from engine.refusals import Refusal
from engine.terms import Terms
from engine.tournament import MAX_ENTRANTS, MIN_ENTRANTS, Decision, Format, Pairing

PER_SERVER = 10
PER_ORGANISER = 2
ORGANISING_WAIT = "organise"
UNDER_WAY = (Stage.OPEN, Stage.RUNNING)
POST_WITHIN = 15
"""Seconds for the command's reply to post a new tournament, before its timer does."""


async def withdraw_player(
    tx: Transaction, tournament: Tournament, user_id: int, now: float, *, willing: bool = True
) -> None:
    seed = tournament.seed_of(user_id)
    if seed is None or seed in tournament.withdrawn or tournament.stage not in UNDER_WAY:
        raise Refusal("That player is not in a tournament that is under way.")
    await tournaments.withdraw(tx, tournament, tournament.entrants[seed].id, willing)
    await tournaments.touch(tx, tournament.id, now)


def _check_in_charge(tournament: Tournament, person: Person, is_manager: bool) -> None:
    if not is_manager and tournament.organiser.user_id != person.user_id:
        raise Refusal("That is for the tournament's organiser, or a manager of this server.")


def _pairing_of(tournament: Tournament, user_id: int) -> Pairing | None:
    """The one that this person is playing now."""
    seed = tournament.seed_of(user_id)
    in_play = (p for p in tournament.draw if p.number in tournament.opened and not p.decision)
    return next((pairing for pairing in in_play if seed in pairing.seeds), None)


def _check_impartial(
    tournament: Tournament, person: Person, is_manager: bool, user_id: int
) -> None:
    own = _pairing_of(tournament, person.user_id)
    if own and not is_manager and tournament.seed_of(user_id) in own.seeds:
        raise Refusal("That would decide your own match, so it needs a manager of this server.")


async def _get(sql: Sql, tournament_id: int, person: Person, *stages: Stage) -> Tournament:
    tournament = await tournaments.get(sql, tournament_id)
    if tournament is None or tournament.guild_id != person.guild_id:
        raise Refusal("There is no such tournament in this server.")
    if stages and tournament.stage not in stages:
        how = {Stage.OPEN: "has not started", Stage.RUNNING: "has already started"}
        raise Refusal(f"That tournament {how.get(tournament.stage, 'is over')}.")
    return tournament


class Tournaments:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def names_by_match(self, match_ids: Sequence[int]) -> dict[int, str]:
        return await tournaments.names_by_match(self._db.reader, match_ids)

    async def listed(self, guild_id: int) -> list[Summary]:
        return await tournaments.of_server(self._db.reader, guild_id, MAX_CHOICES)

    async def get(self, tournament_id: int, person: Person) -> Tournament:
        return await _get(self._db.reader, tournament_id, person)

    async def meant_by(self, person: Person, number: int | None, *stages: Stage) -> int:
        """The one named, else the only one at these stages, else the person's own, else ask."""
        if number is not None:
            return number
        known = await self.listed(person.guild_id)
        if not known:
            raise Refusal("This server has no tournament. Make one with `/tournament create`.")
        fitting = [one for one in known if one.stage in stages] or known[:1]
        entered = await tournaments.entered_by(self._db.reader, person.user_id)
        own = [one for one in fitting if one.organiser_id == person.user_id or one.id in entered]
        if len(own or fitting) > 1:
            numbers = " and ".join(f"#{one.id}" for one in own or fitting)
            raise Refusal(f"Which one? {numbers} are under way: pick it in the `number` option.")
        return (own or fitting)[0].id

    async def create(
        self,
        person: Person,
        is_manager: bool,
        name: str,
        format: Format,
        terms: Terms,
        channel_id: int,
    ) -> Tournament:
        terms = replace(terms, rules=replace(terms.rules, binding=True))
        async with self._db.transaction() as tx:
            known = await tournaments.of_server(tx, person.guild_id, PER_SERVER)
            live = [one.organiser_id for one in known if one.stage in UNDER_WAY]
            if len(live) >= PER_SERVER:
                raise Refusal(
                    f"This server has {PER_SERVER} tournaments under way, which is the limit."
                )
            if not is_manager and live.count(person.user_id) >= PER_ORGANISER:
                raise Refusal(
                    f"You organise {PER_ORGANISER} tournaments already. Finish one first."
                )
            if not is_manager and (again := await waits.until(tx, person.user_id, ORGANISING_WAIT)):
                raise Refusal(
                    f"You deleted your data while organising, so you can organise again {again}."
                )
            organiser = await players.enrol(tx, person)
            tournament_id = await tournaments.add(
                tx,
                person.guild_id,
                channel_id,
                organiser,
                name,
                format,
                terms,
                self._play_time.now(),
            )
            await timers.put(
                tx, TOURNAMENT_TIMER, tournament_id, self._play_time.now() + POST_WITHIN
            )
            return await _get(tx, tournament_id, person)

    async def shown_at(self, tournament_id: int, channel_id: int, message_id: int) -> None:
        """Make this message the one that is kept current, and its channel the tournament's."""
        async with self._db.transaction() as tx:
            await tournaments.set_message(tx, tournament_id, channel_id, message_id)
            await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def join(self, tournament_id: int, person: Person) -> None:
        async with self._db.transaction() as tx:
            tournament = await _get(tx, tournament_id, person, Stage.OPEN)
            if tournament.seed_of(person.user_id) is not None:
                raise Refusal("You are already in. `/tournament withdraw` takes you out.")
            if len(tournament.entrants) >= MAX_ENTRANTS:
                raise Refusal(f"That tournament is full, at {MAX_ENTRANTS} players.")
            await check_rated(tx, tournament.terms, person)
            await tournaments.enter(tx, tournament_id, (await players.enrol(tx, person)).id)
            await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def start(self, tournament_id: int, person: Person, is_manager: bool) -> Tournament:
        async with self._db.transaction() as tx:
            tournament = await _get(tx, tournament_id, person, Stage.OPEN)
            _check_in_charge(tournament, person, is_manager)
            entrants = tournament.entrants
            if len(entrants) < MIN_ENTRANTS:
                raise Refusal(f"It needs {MIN_ENTRANTS} players, and has {len(entrants)} so far.")
            tallies = await standings.of_players(tx, [player.id for player in entrants], [ALL_TIME])
            seeded = sorted(entrants, key=lambda p: -tallies.get((p.id, ALL_TIME), Tally()).rating)
            await tournaments.set_seeds(tx, tournament_id, seeded)
            await tournaments.touch(tx, tournament_id, self._play_time.now(), Stage.RUNNING)
            return await _get(tx, tournament_id, person)

    async def withdraw(
        self, tournament_id: int, person: Person, is_manager: bool, user_id: int
    ) -> None:
        async with self._db.transaction() as tx:
            tournament = await _get(tx, tournament_id, person, *UNDER_WAY)
            willing = user_id == person.user_id
            if not willing:
                _check_in_charge(tournament, person, is_manager)
                _check_impartial(tournament, person, is_manager, user_id)
            await withdraw_player(tx, tournament, user_id, self._play_time.now(), willing=willing)
            if not willing:
                player = tournament.entrants[tournament.seed_of(user_id) or 0]
                act = f"took out of tournament #{tournament_id}:"
                await audit_log.note(tx, person, self._play_time.wall(), act, player.id)

    async def rule(
        self, tournament_id: int, person: Person, is_manager: bool, winner_id: int, reason: str
    ) -> None:
        """Give a player the match that they are now playing."""
        async with self._db.transaction() as tx:
            tournament = await _get(tx, tournament_id, person, Stage.RUNNING)
            _check_in_charge(tournament, person, is_manager)
            _check_impartial(tournament, person, is_manager, winner_id)
            seed, pairing = tournament.seed_of(winner_id), _pairing_of(tournament, winner_id)
            if seed is None or pairing is None:
                raise Refusal("That player has no match in play in this tournament.")
            await tournaments.decide(tx, tournament_id, {pairing.number: Decision(seed)})
            await tournaments.touch(tx, tournament_id, self._play_time.now())
            act = f"gave a match of tournament #{tournament_id} to"
            await audit_log.note(
                tx, person, self._play_time.wall(), act, tournament.entrants[seed].id, reason
            )

    async def cancel(self, tournament_id: int, person: Person, is_manager: bool) -> Tournament:
        async with self._db.transaction() as tx:
            tournament = await _get(tx, tournament_id, person, *UNDER_WAY)
            _check_in_charge(tournament, person, is_manager)
            own = None if is_manager else _pairing_of(tournament, person.user_id)
            stored = (
                await matches.get(tx, tournament.opened[own.number].match or 0) if own else None
            )
            if stored and stored.terms.rated and stored.match.under_way:
                raise Refusal("That would erase your own rated match. Finish it, or ask a manager.")
            await tournaments.touch(tx, tournament_id, self._play_time.now(), Stage.CANCELLED)
            await audit_log.note(
                tx, person, self._play_time.wall(), f"cancelled tournament #{tournament_id}"
            )
            return tournament

    async def leave_all(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            for tournament_id in await tournaments.entered_by(tx, user_id):
                if tournament := await tournaments.get(tx, tournament_id):
                    await withdraw_player(tx, tournament, user_id, self._play_time.now())

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        if await tournaments.is_organising(tx, user_id):
            await waits.impose(tx, self._play_time, user_id, ORGANISING_WAIT, WAIT_AFTER_DELETING)
