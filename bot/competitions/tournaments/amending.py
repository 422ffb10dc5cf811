"""Changes to a draw that has been made: a latecomer, and a corrected result."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.admin.acts import Did, ManagerAct
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.finding import check_latecomer_rated, only_one
from bot.competitions.tournaments.finding import TOURNAMENT, check_impartial
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament
from bot.competitions.values import Caller, Stage
from bot.core.person import Person
from bot.core.storage.database import Sql
from bot.matches.store import matches
from bot.members.store import players
from bot.standings.store import seasons
from engine.club.tournament import Draw, Pairing, PairingResult, Part
from engine.language import tr
from engine.play.clock import DAY
from engine.refusals import Refusal

CORRECTABLE = (Stage.RUNNING, Stage.FINISHED)
CORRECT_WITHIN = 7 * DAY
"""Of a tournament's end."""


class Correction(NamedTuple):
    pairing: Pairing
    winner: int
    upset: set[int]
    """The later pairings whose players it changes."""
    reopens: bool
    """The tournament was over, and its title is now someone else's or still to be played for."""


async def _begun(sql: Sql, tournament: Tournament) -> set[int]:
    """The pairings whose players can no longer change. A mere walkover is not among them."""
    begun = {n for n, decision in tournament.decided.items() if decision.score}
    for number, opened in tournament.opened.items():
        if opened.match and number not in begun:
            stored = await matches.get(sql, opened.match)
            if stored and stored.match.under_way:
                begun.add(number)
    return begun


def _check_not_own(tournament: Tournament, caller: Caller, upset: Collection[int]) -> None:
    """Someone who is out would be back in if the match that they lost were drawn again."""
    own = tournament.seed_of(caller.person.user_id)
    if own is not None and any(own in tournament.draw.by_number[n].players for n in upset):
        raise Refusal(
            tr("That would change a match of yours. Ask a manager who does not play in it.")
        )


async def check_admission(sql: Sql, tournament: Tournament, caller: Caller, late: Person) -> Draw:
    """The draw with the latecomer in it."""
    check_impartial(tournament, caller)
    if late.user_id == caller.person.user_id:
        raise Refusal(tr("You cannot admit yourself. Ask a manager who does not play in it."))
    if (seed := tournament.seed_of(late.user_id)) is not None:
        raise Refusal(
            tr("That player has left this tournament, and cannot come back.")
            if seed in tournament.withdrawn
            else tr("That player is already in this tournament.")
        )
    player = await players.find(sql, late.guild_id, late.user_id)
    removals = await tournaments.removals(sql, tournament.id)
    if player and (player.id in removals or player.id in removals.values()):
        raise Refusal(
            tr("That person was taken out of this tournament, or took a player out of it.")
        )
    if len(tournament.entrants) >= (most := tournament.system.max_entrants):
        raise Refusal(TOURNAMENT.full(most))
    await check_latecomer_rated(sql, tournament, late)
    larger = tournament.system.admit(tournament.draw, await _begun(sql, tournament))
    _check_not_own(tournament, caller, tournament.draw.upset_by(larger))
    return larger


def _decided_between(tournament: Tournament, user_ids: Collection[int]) -> list[Pairing]:
    seeds = {tournament.seed_of(user_id) for user_id in user_ids}
    decided = (p for p in tournament.pairings if p.decision and not p.is_bye)
    return [pairing for pairing in decided if set(pairing.players) == seeds]


def is_settled(tournament: Tournament, wall: float) -> bool:
    over = tournament.stage is Stage.FINISHED
    return over and wall > (tournament.plan.ended_at or 0) + CORRECT_WITHIN


def latest_between(tournament: Tournament, user_ids: Collection[int]) -> Pairing:
    if decided := _decided_between(tournament, user_ids):
        return decided[-1]
    raise Refusal(
        tr(
            "Those two have no finished match in this tournament. To decide one that is in "
            "play, use `/tournament rule`."
        )
    )


async def check_correction(
    sql: Sql, tournament: Tournament, caller: Caller, number: int, winner_id: int, wall: float
) -> Correction:
    check_impartial(tournament, caller)
    over = tournament.stage is Stage.FINISHED
    if is_settled(tournament, wall):
        raise Refusal(tr("It is too late: a result can be corrected for a week after the end."))
    draw, winner = tournament.draw, tournament.seed_of(winner_id)
    pairing = draw.by_number.get(number)
    if winner is None or not (pairing and pairing.decision and winner in pairing.players):
        raise Refusal(tr("The draw has changed since you asked. Use `/tournament correct` again."))
    if tournament.seed_of(caller.person.user_id) in pairing.seeds:
        raise Refusal(
            tr("That is your own match. Ask a manager who does not play in this tournament.")
        )
    if pairing.winner == winner:
        raise Refusal(tr("That player already stands as the winner of that match."))
    if winner in draw.gone and pairing.part is not Part.TABLE:
        raise Refusal(tr("That player has left this tournament, so they cannot go on in its draw."))
    corrected = draw.corrected(number, PairingResult(winner))
    upset = draw.upset_by(corrected)
    if not upset.isdisjoint(await _begun(sql, tournament)):
        raise Refusal(
            tr("It is too late: that result has led to a match in which both have moved.")
        )
    if over and upset and not tournament.is_final(pairing):
        raise Refusal(
            tr("It is too late: that result led to other matches, and they are all over.")
        )
    _check_not_own(tournament, caller, upset)
    system = tournament.system
    reopens = over and (
        tournament.is_final(pairing) or system.champion(corrected) != system.champion(draw)
    )
    return Correction(pairing, winner, upset, reopens)


@dataclass
class Amending:
    events: Tournaments

    async def meant(self, caller: Caller, user_ids: Collection[int]) -> int | None:
        """The only tournament in which a result between the two could be corrected. Else it asks.

        Where there is none, one that can say why not.
        """
        person, wall = caller.person, self.events.play_time.wall()
        known = [one for one in await self.events.listed(person) if one.stage in CORRECTABLE]
        known = [one for one in known if caller.is_manager or one.organises] or known
        found = [await self.events.meant(person, one.id) for one in known]
        met = [each for each in found if _decided_between(each, user_ids)]
        fitting = [each for each in met if not is_settled(each, wall)] or (met or found)[:1]
        return only_one([each.id for each in fitting]) if fitting else None

    async def admit(self, tournament_id: int, caller: Caller, late: Person) -> None:
        async with self.events.changing(tournament_id, caller, Stage.RUNNING) as (tx, tournament):
            larger = await check_admission(tx, tournament, caller, late)
            player = await players.enrol(tx, late)
            await tournaments.enter(tx, tournament_id, player.id, checked_in=True)
            await tournaments.set_seeds(tx, tournament_id, [*tournament.entrants, player])
            await store.change(tx, tournament, slots=larger.slots)
            await tournaments.unpair(tx, tournament_id, tournament.draw.upset_by(larger))
            act = ManagerAct(Did.TOURNAMENT_ADMIT, tournament_id)
            by = await self.events.note(tx, caller, act, player.id)
            await announce(tx, tournament, "admitted", player.id, by, notify=[player.id])

    async def correct(
        self, tournament_id: int, caller: Caller, number: int, winner_id: int, reason: str
    ) -> None:
        """It stands as a ruling. The match's own record and rating are for a manager to void."""
        async with self.events.changing(tournament_id, caller, *CORRECTABLE) as (tx, tournament):
            pairing, seed, upset, reopens = await check_correction(
                tx, tournament, caller, number, winner_id, self.events.play_time.wall()
            )
            plan = replace(tournament.plan, played=tournament.was_played)
            if reopens or tournament.is_final(pairing):
                plan = replace(plan, title_void=False)
            if reopens:
                await seasons.take_back_titles(tx, tournament.title_source)
                await store.change(tx, tournament, stage=Stage.RUNNING)
            await store.change(tx, tournament, plan=plan)
            await tournaments.unpair(tx, tournament_id, upset)
            await tournaments.decide(tx, tournament_id, {number: PairingResult(seed)})
            await tournaments.set_ruled(tx, tournament_id, number)
            winner, loser = (tournament.entrants[s] for s in (seed, sum(pairing.seeds) - seed))
            opened = tournament.opened.get(number)
            act = ManagerAct(Did.TOURNAMENT_CORRECT, tournament_id)
            match = opened.match if opened else None
            by = await self.events.note(tx, caller, act, winner.id, reason, match)
            await announce(tx, tournament, "corrected", winner.id, loser.id, by)
