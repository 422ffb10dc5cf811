"""What is particular to entering and leaving a tournament, which anyone may organise."""

from collections.abc import Collection
from dataclasses import replace

from bot.admin.acts import Did
from bot.admin.store import bars
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.running import Competitions
from bot.competitions.tournaments.calling import set_message
from bot.competitions.tournaments.finding import TOURNAMENT, check_impartial
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import TOURNAMENT_TIMER, Tournament, TournamentPlan
from bot.competitions.values import LIVE, Caller, Stage
from bot.core import timers
from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction
from bot.matches.store import matches
from bot.members.privacy import WAIT_AFTER_DELETING
from bot.members.store import waits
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


def check_plan(plan: TournamentPlan, format: Format, terms: Terms) -> None:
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


def check_role(tournament: Tournament, role_ids: Collection[int]) -> None:
    if (role_id := tournament.plan.role_id) and role_id not in role_ids:
        raise Refusal(
            tr("This tournament is for members with the {role} role.", role=f"<@&{role_id}>")
        )


async def _check_organiser(sql: Sql, person: Person) -> None:
    known = await store.listed(sql, tournaments.TABLES, person.guild_id, person.user_id)
    if sum(one.organises and one.stage in LIVE for one in known) >= PER_ORGANISER:
        raise Refusal(
            tr_count(
                "You organise {count} tournament already. Finish one first.",
                "You organise {count} tournaments already. Finish one first.",
                PER_ORGANISER,
            )
        )
    if again := await waits.until(sql, person.user_id, ORGANISING_WAIT):
        raise Refusal(
            tr(
                "You deleted your data while organising, so you can organise again {when}.",
                when=again,
            )
        )


class Tournaments(Competitions[Tournament]):
    kind, cancel_act = TOURNAMENT, Did.TOURNAMENT_CANCEL
    entry_stages = (Stage.OPEN,)

    def _most_players(self, event: Tournament) -> int:
        return event.system.max_entrants

    async def _changed(self, tx: Transaction, event: Tournament) -> None:
        await tournaments.touch(tx, event.id, self.play_time.now())

    async def _enter(self, tx: Transaction, event: Tournament, player: Player) -> None:
        await tournaments.enter(tx, event.id, player.id, checked_in=event.plan.checking_in)

    async def _join_again(self, tx: Transaction, event: Tournament, player: Player) -> None:
        """Join also checks a player in."""
        if player.id in event.checked_in or not event.plan.checking_in:
            raise Refusal(tr(self.kind.already_in))
        await self._enter(tx, event, player)

    async def _check_welcome(
        self, sql: Sql, event: Tournament, player: Player, role_ids: Collection[int]
    ) -> None:
        removals = await tournaments.removals(sql, event.id)
        if player.id in removals:
            raise Refusal(
                tr("The organiser took you out of this tournament, so you cannot join again.")
            )
        if player.id in removals.values():
            raise Refusal(tr("You took a player out of this tournament, so you cannot play in it."))
        check_role(event, role_ids)

    async def _keep_out(
        self, tx: Transaction, event: Tournament, player: Player, remover: int
    ) -> None:
        await tournaments.add_removal(tx, event.id, player.id, remover)

    async def _take_out(
        self, tx: Transaction, event: Tournament, player: Player, *, willing: bool
    ) -> None:
        """Someone who is removed loses their match in play by a ruling. Anyone else concedes it."""
        await tournaments.withdraw(tx, event, player.id, willing=willing)
        await self._changed(tx, event)
        if willing and event.started:
            await announce(tx, event, "withdrew", player.id)
        if not willing and (pairing := event.pairing_of(player.user_id)):
            await tournaments.set_ruled(tx, event.id, pairing.number)

    async def _cancel(self, tx: Transaction, event: Tournament) -> None:
        """The director stops its matches in play."""

    async def _check_removal(
        self, sql: Sql, event: Tournament, caller: Caller, user_id: int
    ) -> None:
        check_impartial(event, caller)

    async def _check_void(self, sql: Sql, event: Tournament, caller: Caller, match_id: int) -> None:
        """A void can take a rival's title."""
        if event.stage is not Stage.CANCELLED:
            check_impartial(event, caller)

    async def _check_cancel(self, sql: Sql, event: Tournament, caller: Caller) -> None:
        """One who plays may still call it off while nobody is ahead."""
        found = [await matches.get(sql, each.match) for each in event.opened.values() if each.match]
        if event.decided or any(stored and stored.match.under_way for stored in found):
            check_impartial(event, caller)

    async def create(
        self,
        organiser: Person,
        name: str,
        terms: Terms,
        plan: TournamentPlan,
        channel_id: int,
        format: Format = Format.KNOCKOUT,
        is_manager: bool = False,
        post_within: float = POST_WITHIN,
    ) -> Tournament:
        check_plan(plan, format, terms)
        async with self.db.transaction() as tx:
            if not is_manager:
                await _check_organiser(tx, organiser)
            now = self.play_time.now()
            columns = {"name": name, "plan": plan, "channel_id": channel_id, "format": format}
            made = await self._add(tx, organiser, terms, created_at=now, **columns)
            await timers.put(tx, TOURNAMENT_TIMER, made.id, now + post_within)
            return made

    async def shown_at(self, number: int, channel_id: int, message_id: int) -> None:
        """Make this message the one that is kept current, and its channel the tournament's."""
        async with self.db.transaction() as tx:
            if event := await tournaments.get(tx, number):
                await set_message(tx, replace(event, channel_id=channel_id), message_id)
                await self._changed(tx, event)

    async def check_in(self, number: int, person: Person) -> None:
        async with self.db.transaction() as tx:
            event = await TOURNAMENT.find(tx, number, person, Stage.OPEN)
            if (seed := event.seed_of(person.user_id)) is None:
                raise Refusal(tr("You have not entered. Press Join on the tournament's message."))
            if event.entrants[seed].id in event.checked_in:
                return
            if not event.plan.checking_in:
                raise Refusal(tr("The start has moved, so check-in is not open yet."))
            await self._enter(tx, event, event.entrants[seed])
            await self._changed(tx, event)

    async def drop_if_unable(self, event: Tournament, player: Player, *, has_left: bool) -> None:
        """Withdraw a player who has left the server, or been barred from a rated tournament."""
        barred = event.terms.rated and await bars.is_barred(
            self.db.reader, event.guild_id, player.user_id
        )
        if not (barred or has_left):
            return
        async with self.db.transaction() as tx:
            if await store.has_entered(tx, tournaments.TABLES, event.id, player.id):
                await tournaments.withdraw(tx, event, player.id, willing=True)
                await self._changed(tx, event)
                told = [player.id] if barred else []
                await announce(tx, event, "barred" if barred else "left", player.id, notify=told)

    async def withdraw_everywhere(self, user_id: int) -> None:
        """Before a deletion ends their matches, which would otherwise open their next ones."""
        async with self.db.transaction() as tx:
            await self.leave_all(tx, user_id)

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        if await tournaments.is_organising(tx, user_id):
            await waits.impose(tx, self.play_time, user_id, ORGANISING_WAIT, WAIT_AFTER_DELETING)
