"""Changes to a draw that has been made: a latecomer, and a corrected result."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.tournaments.authority import Official, check_impartial
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.store import news, tournaments
from bot.competitions.tournaments.tournaments import check_room
from bot.competitions.tournaments.values import NewsKind, Stage, Tournament
from bot.core.database import Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import check_rated
from bot.matches.store import matches
from bot.members.store import players
from bot.standings.store import seasons
from engine.club.tournament import Decision, Draw, Pairing, Part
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


def _check_not_own(tournament: Tournament, official: Official, upset: Collection[int]) -> None:
    """Someone who is out would be back in if the match that they lost were drawn again."""
    own = tournament.seed_of(official.person.user_id)
    if own is not None and any(own in tournament.draw.by_number[n].players for n in upset):
        raise Refusal(
            tr("That would change a match of yours. Ask a manager who does not play in it.")
        )


async def check_admission(
    sql: Sql, tournament: Tournament, official: Official, late: Person
) -> Draw:
    """The draw with the latecomer in it."""
    check_impartial(tournament, official)
    if late.user_id == official.person.user_id:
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
    check_room(tournament)
    try:
        await check_rated(sql, tournament.terms, late)
    except Refusal:
        raise Refusal(
            tr("That person cannot play rated matches here, and these are rated.")
        ) from None
    larger = tournament.system.admit(tournament.draw, await _begun(sql, tournament))
    _check_not_own(tournament, official, tournament.draw.upset_by(larger))
    return larger


def latest_between(tournament: Tournament, user_ids: Collection[int]) -> Pairing:
    seeds = {tournament.seed_of(user_id) for user_id in user_ids}
    for pairing in reversed(tournament.pairings):
        if pairing.decision and not pairing.is_bye and set(pairing.players) == seeds:
            return pairing
    raise Refusal(
        tr(
            "Those two have no finished match in this tournament. To decide one that is in "
            "play, use `/tournament rule`."
        )
    )


async def check_correction(
    sql: Sql, tournament: Tournament, official: Official, number: int, winner_id: int, wall: float
) -> Correction:
    check_impartial(tournament, official)
    over = tournament.stage is Stage.FINISHED
    if over and wall > (tournament.plan.ended_at or 0) + CORRECT_WITHIN:
        raise Refusal(tr("It is too late: a result can be corrected for a week after the end."))
    draw, winner = tournament.draw, tournament.seed_of(winner_id)
    pairing = draw.by_number.get(number)
    if winner is None or not (pairing and pairing.decision and winner in pairing.players):
        raise Refusal(tr("The draw has changed since you asked. Use `/tournament correct` again."))
    if tournament.seed_of(official.person.user_id) in pairing.seeds:
        raise Refusal(
            tr("That is your own match. Ask a manager who does not play in this tournament.")
        )
    if pairing.winner == winner:
        raise Refusal(tr("That player already stands as the winner of that match."))
    if winner in draw.gone and pairing.part is not Part.TABLE:
        raise Refusal(tr("That player has left this tournament, so they cannot go on in its draw."))
    corrected = draw.corrected(number, Decision(winner))
    upset = draw.upset_by(corrected)
    if not upset.isdisjoint(await _begun(sql, tournament)):
        raise Refusal(
            tr("It is too late: that result has led to a match in which both have moved.")
        )
    if over and upset and not tournament.is_final(pairing):
        raise Refusal(
            tr("It is too late: that result led to other matches, and they are all over.")
        )
    _check_not_own(tournament, official, upset)
    system = tournament.system
    reopens = over and (
        tournament.is_final(pairing) or system.champion(corrected) != system.champion(draw)
    )
    return Correction(pairing, winner, upset, reopens)


class Amending:
    def __init__(self, organising: Organising, play_time: PlayTime) -> None:
        self._organising, self._play_time = organising, play_time

    async def admit(self, tournament_id: int, official: Official, late: Person) -> None:
        changing = self._organising.changing(tournament_id, official, Stage.RUNNING)
        async with changing as (tx, tournament):
            larger = await check_admission(tx, tournament, official, late)
            player, by = await players.enrol(tx, late), await players.enrol(tx, official.person)
            await tournaments.enter(tx, tournament_id, player.id, checked_in=True)
            await tournaments.set_seeds(tx, tournament_id, [*tournament.entrants, player])
            await tournaments.set_slots(tx, tournament_id, larger.slots)
            await tournaments.unpair(tx, tournament_id, tournament.draw.upset_by(larger))
            await news.add(tx, tournament_id, NewsKind.ADMITTED, player, by)
            act = ManagerAct(Did.TOURNAMENT_ADMIT, tournament_id)
            await self._log(tx, official, act, player.id)

    async def correct(
        self, tournament_id: int, official: Official, number: int, winner_id: int, reason: str
    ) -> None:
        """It stands as a ruling. The match's own record and rating are for a manager to void."""
        changing = self._organising.changing(tournament_id, official, *CORRECTABLE)
        async with changing as (tx, tournament):
            pairing, seed, upset, reopens = await check_correction(
                tx, tournament, official, number, winner_id, self._play_time.wall()
            )
            plan = replace(tournament.plan, played=tournament.was_played)
            if reopens:
                plan = replace(plan, title_void=False)
                await seasons.take_back_titles(tx, f"tournament:{tournament_id}")
                await tournaments.touch(tx, tournament_id, self._play_time.now(), Stage.RUNNING)
            await tournaments.set_plan(tx, tournament_id, plan)
            await tournaments.unpair(tx, tournament_id, upset)
            await tournaments.decide(tx, tournament_id, {number: Decision(seed)})
            await tournaments.set_ruled(tx, tournament_id, number)
            winner, loser = (tournament.entrants[s] for s in (seed, sum(pairing.seeds) - seed))
            by = await players.enrol(tx, official.person)
            await news.add(tx, tournament_id, NewsKind.CORRECTED, winner, loser, by)
            opened = tournament.opened.get(number)
            act = ManagerAct(Did.TOURNAMENT_CORRECT, tournament_id)
            await self._log(tx, official, act, winner.id, reason, opened.match if opened else None)

    async def _log(
        self,
        tx: Transaction,
        official: Official,
        act: ManagerAct,
        player: int,
        reason: str = "",
        match: int | None = None,
    ) -> None:
        await audit_log.note(
            tx, official.person, self._play_time.wall(), act, player, reason, match
        )
