"""Changes to a draw that has been made: a latecomer, and a corrected result."""

from collections.abc import Collection
from typing import NamedTuple

from bot.admin.store import audit_log
from bot.core.database import Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.challenges import check_rated
from bot.matches.store import matches
from bot.members.store import players
from bot.tournaments.authority import Official, check_impartial
from bot.tournaments.organising import Organising
from bot.tournaments.store import news, tournaments
from bot.tournaments.tournaments import check_room
from bot.tournaments.values import NewsKind, Stage, Tournament
from engine.refusals import Refusal
from engine.tournament import Decision, Draw, Pairing, Part


class Correction(NamedTuple):
    pairing: Pairing
    winner: int
    upset: set[int]
    """The later pairings whose players it changes."""


async def _begun(sql: Sql, tournament: Tournament) -> set[int]:
    """The pairings whose players can no longer change. A mere walkover is not among them."""
    begun = {n for n, decision in tournament.decided.items() if decision.score}
    for number, opened in tournament.opened.items():
        if opened.match and number not in begun:
            stored = await matches.get(sql, opened.match)
            if stored and stored.match.under_way:
                begun.add(number)
    return begun


async def check_admission(
    sql: Sql, tournament: Tournament, official: Official, late: Person
) -> Draw:
    """The draw with the latecomer in it."""
    check_impartial(tournament, official)
    if late.user_id == official.person.user_id:
        raise Refusal("You cannot admit yourself. Ask a manager who does not play in it.")
    if (seed := tournament.seed_of(late.user_id)) is not None:
        raise Refusal(
            "That player has left this tournament, and cannot come back."
            if seed in tournament.withdrawn
            else "That player is already in this tournament."
        )
    player = await players.find(sql, late.guild_id, late.user_id)
    removals = await tournaments.removals(sql, tournament.id)
    if player and (player.id in removals or player.id in removals.values()):
        raise Refusal("That person was taken out of this tournament, or took a player out of it.")
    check_room(tournament)
    try:
        await check_rated(sql, tournament.terms, late)
    except Refusal:
        raise Refusal("That person cannot play rated matches here, and these are rated.") from None
    return tournament.system.admit(tournament.draw, await _begun(sql, tournament))


def latest_between(tournament: Tournament, user_ids: Collection[int]) -> Pairing:
    seeds = {tournament.seed_of(user_id) for user_id in user_ids}
    for pairing in reversed(tournament.pairings):
        if pairing.decision and not pairing.is_bye and set(pairing.players) == seeds:
            return pairing
    raise Refusal(
        "Those two have no finished match in this tournament. To decide one that is in play, use "
        "`/tournament rule`."
    )


async def check_correction(
    sql: Sql, tournament: Tournament, official: Official, number: int, winner_id: int
) -> Correction:
    check_impartial(tournament, official)
    draw, winner = tournament.draw, tournament.seed_of(winner_id)
    pairing = draw.by_number.get(number)
    if winner is None or not (pairing and pairing.decision and winner in pairing.players):
        raise Refusal("The draw has changed since you asked. Use `/tournament correct` again.")
    if tournament.seed_of(official.person.user_id) in pairing.seeds:
        raise Refusal("That is your own match. Ask a manager who does not play in this tournament.")
    if pairing.winner == winner:
        raise Refusal("That player already stands as the winner of that match.")
    if winner in draw.gone and pairing.part is not Part.TABLE:
        raise Refusal("That player has left this tournament, so they cannot go on in its draw.")
    upset = draw.upset_by(draw.corrected(number, Decision(winner)))
    if not upset.isdisjoint(await _begun(sql, tournament)):
        raise Refusal("It is too late: that result has led to a match in which both have moved.")
    own = tournament.seed_of(official.person.user_id)
    if own is not None and any(own in draw.by_number[later].players for later in upset):
        raise Refusal("That would change a match of yours. Ask a manager who does not play in it.")
    return Correction(pairing, winner, upset)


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
            act = f"admitted late to tournament #{tournament_id}:"
            await self._log(tx, official, act, player.id)

    async def correct(
        self, tournament_id: int, official: Official, number: int, winner_id: int, reason: str
    ) -> None:
        """It stands as a ruling. The match's own record and rating are for a manager to void."""
        changing = self._organising.changing(tournament_id, official, Stage.RUNNING)
        async with changing as (tx, tournament):
            pairing, seed, upset = await check_correction(
                tx, tournament, official, number, winner_id
            )
            await tournaments.unpair(tx, tournament_id, upset)
            await tournaments.decide(tx, tournament_id, {number: Decision(seed)})
            await tournaments.set_ruled(tx, tournament_id, number)
            winner, loser = (tournament.entrants[s] for s in (seed, sum(pairing.seeds) - seed))
            by = await players.enrol(tx, official.person)
            await news.add(tx, tournament_id, NewsKind.CORRECTED, winner, loser, by)
            act = f"corrected a result of tournament #{tournament_id} in favour of"
            await self._log(tx, official, act, winner.id, reason)

    async def _log(
        self, tx: Transaction, official: Official, act: str, player: int, reason: str = ""
    ) -> None:
        await audit_log.note(tx, official.person, self._play_time.wall(), act, player, reason)
