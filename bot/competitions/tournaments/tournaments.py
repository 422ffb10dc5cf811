"""What anyone can do about a tournament: create, join, check in and withdraw."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.competitions.tournaments.starting import PER_SERVER, UNDER_WAY
from bot.competitions.tournaments.store import news, tournaments
from bot.competitions.tournaments.values import (
    TOURNAMENT_TIMER,
    NewsKind,
    Plan,
    Stage,
    Summary,
    Tournament,
)
from bot.core import timers
from bot.core.database import Database, Sql, Transaction
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import check_rated
from bot.members.privacy import WAIT_AFTER_DELETING
from bot.members.store import players, waits
from bot.members.values import Player
from engine.club.tournament import SYSTEMS, Format
from engine.language import tr, tr_count
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal

DEFAULT_GRACE = 10  # Minutes.
PER_ORGANISER = 2
ORGANISING_WAIT = "organise"
POST_WITHIN = 15
"""Seconds for the command's reply to post a new tournament, before its timer does."""


def entrant(tournament: Tournament, user_id: int) -> Player:
    seed = tournament.seed_of(user_id)
    if seed is None or seed in tournament.withdrawn or tournament.stage not in UNDER_WAY:
        raise Refusal(tr("That player is not in a tournament that is under way."))
    return tournament.entrants[seed]


async def withdraw_player(
    tx: Transaction, tournament: Tournament, user_id: int, now: float, why: NewsKind, *by: Player
) -> None:
    """Someone who is removed loses their match in play by a ruling. Anyone else concedes it."""
    player, removed = entrant(tournament, user_id), why is NewsKind.REMOVED
    await tournaments.withdraw(tx, tournament, player.id, willing=not removed)
    await tournaments.touch(tx, tournament.id, now)
    if tournament.started or removed:
        await news.add(tx, tournament.id, why, player, *by)


def check_room(tournament: Tournament) -> None:
    if len(tournament.entrants) >= (most := tournament.system.max_entrants):
        raise Refusal(
            tr_count(
                "That tournament is full, at {count} player.",
                "That tournament is full, at {count} players.",
                most,
            )
        )


async def check_entry(
    tx: Transaction, tournament: Tournament, person: Person, role_ids: Collection[int]
) -> None:
    player, removals = (
        await players.enrol(tx, person),
        await tournaments.removals(tx, tournament.id),
    )
    if player.id in removals:
        raise Refusal(
            tr("The organiser took you out of this tournament, so you cannot join again.")
        )
    if player.id in removals.values():
        raise Refusal(tr("You took a player out of this tournament, so you cannot play in it."))
    if (role_id := tournament.plan.role_id) and role_id not in role_ids:
        raise Refusal(
            tr("This tournament is for members with the {role} role.", role=f"<@&{role_id}>")
        )
    check_room(tournament)
    await check_rated(tx, tournament.terms, person)


def check_plan(plan: Plan, format: Format, terms: Terms) -> None:
    if plan.final_length and not SYSTEMS[format].has_final:
        raise Refusal(tr("A round-robin or a Swiss has no final, so leave `final_length` out."))
    if plan.final_length and plan.final_length < terms.rules.length:
        raise Refusal(
            tr(
                "The final is at least as long as the other matches: {length}.",
                length=terms.rules.length,
            )
        )
    if plan.final_length:
        with_changes(terms, {"length": plan.final_length})  # Refuses one that the variant lacks.


async def get_tournament(
    sql: Sql, tournament_id: int, person: Person, *stages: Stage
) -> Tournament:
    tournament = await tournaments.get(sql, tournament_id)
    if tournament is None or tournament.guild_id != person.guild_id:
        raise Refusal(tr("There is no such tournament in this server."))
    if stages and tournament.stage not in stages:
        if tournament.stage is Stage.OPEN:
            raise Refusal(tr("That tournament has not started."))
        if tournament.stage is Stage.RUNNING:
            raise Refusal(tr("That tournament has already started."))
        raise Refusal(tr("That tournament is over."))
    return tournament


class Tournaments:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def names_by_match(self, match_ids: Sequence[int]) -> dict[int, str]:
        return await tournaments.names_by_match(self._db.reader, match_ids)

    async def listed(self, guild_id: int) -> list[Summary]:
        return await tournaments.of_server(self._db.reader, guild_id, MAX_CHOICES)

    async def get(self, tournament_id: int, person: Person) -> Tournament:
        return await get_tournament(self._db.reader, tournament_id, person)

    async def meant_by(
        self, person: Person, number: int | None, *stages: Stage, guess: bool = True
    ) -> int:
        """The one named, or the only one at these stages, or with `guess` their own. Else ask."""
        if number is not None:
            return number
        known = await self.listed(person.guild_id)
        if not known:
            raise Refusal(tr("This server has no tournament. Make one with `/tournament create`."))
        fitting = [one for one in known if one.stage in stages] or known[:1]
        entered = await tournaments.entered_by(self._db.reader, person.user_id)
        own = [one for one in fitting if one.organiser_id == person.user_id or one.id in entered]
        own = own if guess else []
        if len(own or fitting) > 1:
            numbers = ", ".join(f"#{one.id}" for one in own or fitting)
            raise Refusal(
                tr("Which one? Pick it in the `number` option: {numbers}.", numbers=numbers)
            )
        return (own or fitting)[0].id

    async def create(
        self,
        person: Person,
        is_manager: bool,
        name: str,
        format: Format,
        terms: Terms,
        channel_id: int,
        plan: Plan | None = None,
    ) -> Tournament:
        plan = plan or Plan()
        check_plan(plan, format, terms)
        terms = replace(terms, rules=replace(terms.rules, binding=True))
        async with self._db.transaction() as tx:
            known = await tournaments.of_server(tx, person.guild_id, PER_SERVER)
            live = [one.organiser_id for one in known if one.stage in UNDER_WAY]
            if len(live) >= PER_SERVER:
                raise Refusal(
                    tr_count(
                        "This server has {count} tournament under way, which is the limit.",
                        "This server has {count} tournaments under way, which is the limit.",
                        PER_SERVER,
                    )
                )
            if not is_manager and live.count(person.user_id) >= PER_ORGANISER:
                raise Refusal(
                    tr_count(
                        "You organise {count} tournament already. Finish one first.",
                        "You organise {count} tournaments already. Finish one first.",
                        PER_ORGANISER,
                    )
                )
            if not is_manager and (again := await waits.until(tx, person.user_id, ORGANISING_WAIT)):
                raise Refusal(
                    tr(
                        "You deleted your data while organising, so you can organise again {when}.",
                        when=again,
                    )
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
                plan,
                self._play_time.now(),
            )
            await timers.put(
                tx, TOURNAMENT_TIMER, tournament_id, self._play_time.now() + POST_WITHIN
            )
            return await get_tournament(tx, tournament_id, person)

    async def shown_at(self, tournament_id: int, channel_id: int, message_id: int) -> None:
        """Make this message the one that is kept current, and its channel the tournament's."""
        async with self._db.transaction() as tx:
            await tournaments.set_message(tx, tournament_id, channel_id, message_id)
            await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def join(
        self, tournament_id: int, person: Person, role_ids: Collection[int] = ()
    ) -> Tournament:
        async with self._db.transaction() as tx:
            tournament = await get_tournament(tx, tournament_id, person, Stage.OPEN)
            plan, player = tournament.plan, await players.enrol(tx, person)
            if player.id in tournament.checked_in or (
                tournament.seed_of(person.user_id) is not None and not plan.checking_in
            ):
                raise Refusal(tr("You are already in. `/tournament withdraw` takes you out."))
            if tournament.seed_of(person.user_id) is None:
                await check_entry(tx, tournament, person, role_ids)
            await tournaments.enter(tx, tournament_id, player.id, checked_in=plan.checking_in)
            await tournaments.touch(tx, tournament_id, self._play_time.now())
            return tournament

    async def check_in(self, tournament_id: int, person: Person) -> None:
        async with self._db.transaction() as tx:
            tournament = await get_tournament(tx, tournament_id, person, Stage.OPEN)
            seed = tournament.seed_of(person.user_id)
            if seed is None:
                raise Refusal(tr("You have not entered. Press Join on the tournament's message."))
            if not tournament.plan.checking_in:
                raise Refusal(tr("The start has moved, so check-in is not open yet."))
            await tournaments.enter(
                tx, tournament_id, tournament.entrants[seed].id, checked_in=True
            )
            await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def withdraw(self, tournament_id: int, person: Person) -> Tournament:
        async with self._db.transaction() as tx:
            tournament = await get_tournament(tx, tournament_id, person, *UNDER_WAY)
            now = self._play_time.now()
            await withdraw_player(tx, tournament, person.user_id, now, NewsKind.WITHDREW)
            return tournament

    async def leave_all(self, user_id: int) -> None:
        async with self._db.transaction() as tx:
            for tournament_id in await tournaments.entered_by(tx, user_id):
                if tournament := await tournaments.get(tx, tournament_id):
                    await withdraw_player(
                        tx, tournament, user_id, self._play_time.now(), NewsKind.WITHDREW
                    )

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        if await tournaments.is_organising(tx, user_id):
            await waits.impose(tx, self._play_time, user_id, ORGANISING_WAIT, WAIT_AFTER_DELETING)
