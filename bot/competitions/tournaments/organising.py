"""What an organiser does. Whatever cannot be undone has a check that can be made beforehand."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.tournaments import starting
from bot.competitions.tournaments.authority import Official, check_impartial, check_in_charge
from bot.competitions.tournaments.calling import keeps_waiting
from bot.competitions.tournaments.starting import UNDER_WAY
from bot.competitions.tournaments.store import news, tournaments
from bot.competitions.tournaments.tournaments import (
    check_plan,
    entrant,
    get_tournament,
    withdraw_player,
)
from bot.competitions.tournaments.values import NewsKind, Stage, Tournament
from bot.core.database import Database, Transaction
from bot.core.play_time import PlayTime
from bot.matches.store import matches
from bot.members.store import players
from bot.members.values import Player
from engine.club.tournament import MIN_ENTRANTS, Decision, Pairing
from engine.language import tr, tr_count
from engine.play.clock import MINUTE
from engine.refusals import Refusal


def check_removal(tournament: Tournament, official: Official, user_id: int) -> Player:
    check_impartial(tournament, official)
    return entrant(tournament, user_id)


def check_ruling(tournament: Tournament, official: Official, winner_id: int) -> Pairing:
    check_impartial(tournament, official)
    if pairing := tournament.pairing_of(winner_id):
        return pairing
    raise Refusal(tr("That player has no match in play in this tournament."))


class Organising:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    @asynccontextmanager
    async def changing(
        self, tournament_id: int, official: Official, *stages: Stage
    ) -> AsyncIterator[tuple[Transaction, Tournament]]:
        async with self._db.transaction() as tx:
            tournament = await get_tournament(tx, tournament_id, official.person, *stages)
            check_in_charge(tournament, official)
            yield tx, tournament
            await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def start(self, tournament_id: int, official: Official) -> Tournament:
        async with self.changing(tournament_id, official, Stage.OPEN) as (tx, tournament):
            if (present := len(starting.starters(tournament))) < MIN_ENTRANTS:
                raise Refusal(
                    tr_count(
                        "It needs {count} player, and has {entered} so far.",
                        "It needs {count} players, and has {entered} so far.",
                        MIN_ENTRANTS,
                        entered=present,
                    )
                )
            if present < len(tournament.entrants):
                check_impartial(tournament, official)  # It would shut out those yet to check in.
            await starting.begin(tx, tournament, self._play_time)
            return await get_tournament(tx, tournament_id, official.person)

    async def edit(
        self,
        tournament_id: int,
        official: Official,
        changes: Mapping[str, Any],
        vacations: bool | None = None,
    ) -> None:
        """`changes` names fields of Plan."""
        async with self.changing(tournament_id, official, *UNDER_WAY) as (tx, tournament):
            plan = replace(tournament.plan, **changes)
            if tournament.started:
                self._check_late_edit(tournament, official, changes, vacations)
            elif "starts_at" in changes:
                if changes["starts_at"] <= self._play_time.wall():
                    raise Refusal(tr("That time has passed. Give another with `/tournament edit`."))
                plan = replace(plan, checking_in=False, weekly_at=None)
                await tournaments.clear_check_ins(tx, tournament_id)
            check_plan(plan, tournament.format, tournament.terms)
            await tournaments.set_plan(tx, tournament_id, plan)
            if vacations is not None:
                terms = replace(tournament.terms, vacations=vacations)
                await tournaments.set_terms(tx, tournament_id, terms)

    def _check_late_edit(
        self,
        tournament: Tournament,
        official: Official,
        changes: Mapping[str, Any],
        vacations: bool | None,
    ) -> None:
        if changes.keys() & {"starts_at", "weekly", "role_id"}:
            raise Refusal(
                tr("That tournament has started, so its start and its entry are settled.")
            )
        if changes or vacations is not None:
            check_impartial(tournament, official)
        final_opened = any(
            tournament.is_final(p) and p.number in tournament.opened for p in tournament.pairings
        )
        if "final_length" in changes and final_opened:
            raise Refusal(tr("The final has already been announced, so its length is settled."))

    async def call_break(self, tournament_id: int, official: Official, minutes: int) -> None:
        """No match is called and nobody forfeits until it ends. 0 ends it."""
        async with self.changing(tournament_id, official, Stage.RUNNING) as (tx, tournament):
            until, plan = self._play_time.now() + minutes * MINUTE, tournament.plan
            if not minutes and plan.break_until <= until:
                raise Refusal(tr("That tournament is not on a break."))
            if minutes and keeps_waiting(tournament, official.person.user_id):
                raise Refusal(
                    tr(
                        "Your opponent is ready and you are not, so a break could change your "
                        "own place. Press Ready first, or ask a manager who does not play."
                    )
                )
            await tournaments.set_plan(tx, tournament_id, replace(plan, break_until=until))
            await news.add(tx, tournament_id, NewsKind.BREAK)

    async def remove(self, tournament_id: int, official: Official, user_id: int) -> None:
        async with self.changing(tournament_id, official, *UNDER_WAY) as (tx, tournament):
            player = check_removal(tournament, official, user_id)
            by, now = await players.enrol(tx, official.person), self._play_time.now()
            await withdraw_player(tx, tournament, user_id, now, NewsKind.REMOVED, by)
            await tournaments.add_removal(tx, tournament_id, player.id, by.id)
            if pairing := tournament.pairing_of(user_id):
                await tournaments.set_ruled(tx, tournament_id, pairing.number)
            act = ManagerAct(Did.TOURNAMENT_REMOVE, tournament_id)
            await audit_log.note(tx, official.person, self._play_time.wall(), act, player.id)

    async def rule(
        self,
        tournament_id: int,
        official: Official,
        number: int,
        winner_id: int,
        loser_seed: int,
        reason: str,
    ) -> None:
        """Give a player the pairing with this number, if those two are still playing it."""
        async with self.changing(tournament_id, official, Stage.RUNNING) as (tx, tournament):
            opened = tournament.opened.get(number)
            if number in tournament.decided or (opened and opened.match and not opened.live):
                raise Refusal(tr("That match has already been decided."))
            pairing = check_ruling(tournament, official, winner_id)
            seed = tournament.seed_of(winner_id)
            if seed is None or pairing.number != number or loser_seed not in pairing.seeds:
                raise Refusal(
                    tr("The draw has changed since you asked. Use `/tournament rule` again.")
                )
            await tournaments.decide(tx, tournament_id, {number: Decision(seed)})
            await tournaments.set_ruled(tx, tournament_id, number)
            winner, loser = tournament.entrants[seed], tournament.entrants[loser_seed]
            by = await players.enrol(tx, official.person)
            await news.add(tx, tournament_id, NewsKind.RULED, winner, loser, by)
            act = ManagerAct(Did.TOURNAMENT_RULE, tournament_id)
            await audit_log.note(
                tx,
                official.person,
                self._play_time.wall(),
                act,
                winner.id,
                reason,
                opened.match if opened else None,
            )

    async def check_cancelling(self, tournament: Tournament, official: Official) -> None:
        """One who plays may still call it off while nobody is ahead."""
        check_in_charge(tournament, official)
        numbers = [opened.match for opened in tournament.opened.values() if opened.match]
        found = [await matches.get(self._db.reader, number) for number in numbers]
        if tournament.decided or any(stored and stored.match.under_way for stored in found):
            check_impartial(tournament, official)

    async def cancel(self, tournament_id: int, official: Official) -> None:
        async with self.changing(tournament_id, official, *UNDER_WAY) as (tx, tournament):
            await self.check_cancelling(tournament, official)
            await tournaments.touch(tx, tournament_id, self._play_time.now(), Stage.CANCELLED)
            by = await players.enrol(tx, official.person)
            await news.add(tx, tournament_id, NewsKind.CANCELLED, by)
            act = ManagerAct(Did.TOURNAMENT_CANCEL, tournament_id)
            await audit_log.note(tx, official.person, self._play_time.wall(), act)
