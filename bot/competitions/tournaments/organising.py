"""What only a tournament's organiser does: start it, edit it, call a break and rule."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.admin.acts import Did, ManagerAct
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.tournaments import starting
from bot.competitions.tournaments.calling import keeps_waiting
from bot.competitions.tournaments.finding import TOURNAMENT, check_impartial
from bot.competitions.tournaments.running import Tournaments, check_plan
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament
from bot.competitions.values import Caller, Stage
from engine.club.tournament import MIN_ENTRANTS, Pairing, PairingResult
from engine.language import tr, tr_count
from engine.play.clock import MINUTE
from engine.refusals import Refusal


def check_ruling(tournament: Tournament, caller: Caller, winner_id: int) -> Pairing:
    check_impartial(tournament, caller)
    if pairing := tournament.pairing_of(winner_id):
        return pairing
    raise Refusal(tr("That player has no match in play in this tournament."))


@dataclass
class Organising:
    events: Tournaments

    async def start(self, tournament_id: int, caller: Caller) -> Tournament:
        async with self.events.changing(tournament_id, caller, Stage.OPEN) as (tx, tournament):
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
                check_impartial(tournament, caller)  # It would shut out those yet to check in.
            await starting.begin(tx, tournament, self.events.play_time)
            return await TOURNAMENT.find(tx, tournament_id, caller.person)

    async def edit(
        self,
        tournament_id: int,
        caller: Caller,
        changes: Mapping[str, Any],
        vacations: bool | None = None,
    ) -> None:
        """`changes` names fields of TournamentPlan."""
        async with self.events.changing(tournament_id, caller) as (tx, tournament):
            plan = replace(tournament.plan, **changes)
            if tournament.started:
                self._check_late_edit(tournament, caller, changes, vacations)
            elif plan.starts_at and plan.starts_at != tournament.plan.starts_at:
                if plan.starts_at <= (wall := self.events.play_time.wall()):
                    raise Refusal(tr("That time has passed. Give another with `/tournament edit`."))
                await starting.move_check_ins(tx, tournament, plan.starts_at, wall)
                plan = replace(plan, checking_in=False, weekly_at=None)
            check_plan(plan, tournament.format, tournament.terms)
            await store.change(tx, tournament, plan=plan)
            if vacations is not None:
                terms = replace(tournament.terms, vacations=vacations)
                await store.change(tx, tournament, terms=terms)

    def _check_late_edit(
        self,
        tournament: Tournament,
        caller: Caller,
        changes: Mapping[str, Any],
        vacations: bool | None,
    ) -> None:
        if changes.keys() & {"starts_at", "weekly", "role_id"}:
            raise Refusal(
                tr("That tournament has started, so its start and its entry are settled.")
            )
        if changes or vacations is not None:
            check_impartial(tournament, caller)
        final_opened = any(
            tournament.is_final(p) and p.number in tournament.opened for p in tournament.pairings
        )
        if "final_length" in changes and final_opened:
            raise Refusal(tr("The final has already been announced, so its length is settled."))

    async def call_break(self, tournament_id: int, caller: Caller, minutes: int) -> None:
        """No match is called and nobody forfeits until it ends. 0 ends it."""
        async with self.events.changing(tournament_id, caller, Stage.RUNNING) as (tx, tournament):
            until, plan = self.events.play_time.now() + minutes * MINUTE, tournament.plan
            if not minutes and plan.break_until <= until:
                raise Refusal(tr("That tournament is not on a break."))
            if minutes and keeps_waiting(tournament, caller.person.user_id):
                raise Refusal(
                    tr(
                        "Your opponent is ready and you are not, so a break could change your "
                        "own place. Press Ready first, or ask a manager who does not play."
                    )
                )
            await store.change(tx, tournament, plan=replace(plan, break_until=until))
            await announce(tx, tournament, "break" if minutes else "break-over", when=until)

    async def rule(
        self,
        tournament_id: int,
        caller: Caller,
        number: int,
        winner_id: int,
        loser_seed: int,
        reason: str,
    ) -> None:
        """Give a player the pairing with this number, if those two are still playing it."""
        async with self.events.changing(tournament_id, caller, Stage.RUNNING) as (tx, tournament):
            opened = tournament.opened.get(number)
            if number in tournament.decided or (opened and opened.match and not opened.live):
                raise Refusal(tr("That match has already been decided."))
            pairing = check_ruling(tournament, caller, winner_id)
            seed = tournament.seed_of(winner_id)
            if seed is None or pairing.number != number or loser_seed not in pairing.seeds:
                raise Refusal(
                    tr("The draw has changed since you asked. Use `/tournament rule` again.")
                )
            await tournaments.decide(tx, tournament_id, {number: PairingResult(seed)})
            await tournaments.set_ruled(tx, tournament_id, number)
            winner, loser = tournament.entrants[seed], tournament.entrants[loser_seed]
            match = opened.match if opened else None
            act = ManagerAct(Did.TOURNAMENT_RULE, tournament_id)
            by = await self.events.note(tx, caller, act, winner.id, reason, match)
            await announce(tx, tournament, "ruled", winner.id, loser.id, by)
