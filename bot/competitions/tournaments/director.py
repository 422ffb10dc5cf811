"""The steps by which a tournament runs itself. Each is safe to repeat after a crash."""

import math
import secrets
from dataclasses import replace

from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.stopping import stop_soon
from bot.competitions.tournaments import starting
from bot.competitions.tournaments.calling import announce_round, call, forfeit_the_late, ready_by
from bot.competitions.tournaments.finding import TOURNAMENT
from bot.competitions.tournaments.pairer import Pairer
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import (
    TOURNAMENT_TIMER,
    LiveMessage,
    Tournament,
    TournamentEnded,
)
from bot.competitions.values import Stage
from bot.core import outbox, timers
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.matches.store import matches
from bot.matches.turns import Turns
from bot.matches.vacations import switch_vacations_off
from bot.matches.values import StoredMatch
from bot.members.values import Player
from bot.standings.store import seasons
from engine.club.tournament import Pairing, PairingResult, Part
from engine.play.clock import MINUTE, TURN_TIME
from engine.play.dice import SECRET_BYTES


def _decision(tournament: Tournament, pairing: Pairing, stored: StoredMatch) -> PairingResult:
    """A match abandoned with no result goes to the player who was waiting."""
    match = stored.match
    assert match.outcome is not None
    seat = 1 - match.turn if match.outcome.winner is None else match.outcome.winner
    side = [tournament.entrants[seed].id for seed in pairing.seeds].index(stored.players[seat].id)
    won, lost = match.shown_score[seat], match.shown_score[1 - seat]
    score = (lost, won) if side else (won, lost)
    return PairingResult(pairing.players[side], score if match.outcome.played else None)


async def _stop_overtaken(tx: Transaction, tournament: Tournament) -> None:
    """Whoever withdrew concedes. A ruling is unrated, and anything else has no result."""
    for number, opened in tournament.opened.items():
        overtaken = number < 0 or number in tournament.decided
        if not (opened.live and (overtaken or tournament.stage is Stage.CANCELLED)):
            continue
        pairing = tournament.draw.by_number.get(number)
        if pairing is None or pairing.winner is None:
            await stop_soon(tx, opened.match)
        else:
            ruled = number in tournament.ruled or pairing.loser in tournament.taken_out
            winner = tournament.entrants[pairing.winner].id
            await stop_soon(tx, opened.match, winner=winner, conceded=not ruled)


async def _rests_on_a_void(tx: Transaction, tournament: Tournament, holder: Player) -> bool:
    """A title goes with the final, or in a table with any of its holder's wins."""
    seed, in_table = tournament.entrants.index(holder), not tournament.system.has_final
    for pairing in tournament.pairings:
        opened = tournament.opened.get(pairing.number)
        if opened and pairing.winner == seed and (in_table or tournament.is_final(pairing)):
            stored = await matches.get(tx, opened.match or 0)
            outcome = stored.match.outcome if stored and stored.voided else None
            if stored and outcome and stored.players[outcome.winner or 0].id == holder.id:
                return True
    return False


class Director:
    def __init__(
        self, db: Database, play_time: PlayTime, scheduler: Scheduler, turns: Turns
    ) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns
        self._pairer = Pairer()
        scheduler.handle(TOURNAMENT_TIMER, self.run)

    async def run(self, tournament_id: int) -> None:
        """The handler of a tournament's timer, which every change to it sets."""
        if tournament := await self.advance(tournament_id):
            await self._end_vacations(tournament)
            await self._rest(tournament)

    async def _rest(self, tournament: Tournament) -> None:
        """Show it and wait, unless there has been a change since this state was read."""
        async with self._db.transaction() as tx:
            if await tournaments.revision(tx, tournament.id) != tournament.revision:
                return
            shown = LiveMessage(tournament.id, tournament.channel_id)
            await outbox.add(tx, tournament.guild_id, tournament.channel_id, shown)
            await timers.clear(tx, TOURNAMENT_TIMER, tournament.id)
            if (due := self._next_due(tournament)) < math.inf:
                await timers.put(tx, TOURNAMENT_TIMER, tournament.id, due)

    async def advance(self, tournament_id: int) -> Tournament | None:
        """Do whatever is due. A round is paired between transactions, and again if outdated."""
        while (tournament := await self._settle(tournament_id)) and self._needs_round(tournament):
            slots = await self._pairer.next_round(tournament.system, tournament.draw)
            async with self._db.transaction() as tx:
                latest = await tournaments.get(tx, tournament_id)
                if latest and latest.draw == tournament.draw and self._needs_round(latest):
                    latest = await store.change(tx, latest, slots=(*latest.slots, *slots))
                    await announce_round(tx, latest)
                    await tournaments.touch(tx, tournament_id, self._play_time.now())
        return tournament

    def _needs_round(self, tournament: Tournament) -> bool:
        """A break puts it off, which leaves time for corrections and latecomers."""
        return (
            tournament.stage is Stage.RUNNING
            and tournament.plan.break_until <= self._play_time.now()
            and tournament.system.needs_round(tournament.draw)
        )

    async def _settle(self, tournament_id: int) -> Tournament | None:
        """Record results and walkovers, and choose the secrets of the matches that can open."""
        while True:
            # A transaction for each step, so that turns elsewhere get in between.
            async with self._db.transaction() as tx:
                tournament = await tournaments.get(tx, tournament_id)
                if tournament is None:
                    await timers.clear(tx, TOURNAMENT_TIMER, tournament_id)
                if tournament is None or not await self._step(tx, tournament):
                    return tournament

    async def _step(self, tx: Transaction, tournament: Tournament) -> bool:
        """Make one change. False when there is none to make."""
        now, draw = self._play_time.now(), tournament.draw
        if tournament.stage is Stage.OPEN:
            return await starting.step(tx, tournament, self._play_time)
        await _stop_overtaken(tx, tournament)
        if tournament.stage is not Stage.RUNNING:
            return False
        decisions = {}
        for pairing in draw.pairings:
            opened = tournament.opened.get(pairing.number)
            ended = opened and not opened.live and not pairing.decision and opened.match
            if ended and (stored := await matches.get(tx, ended)):
                decisions[pairing.number] = _decision(tournament, pairing, stored)
        if decisions := decisions or draw.walkovers():
            await tournaments.decide(tx, tournament.id, decisions)
            after = replace(tournament, decided={**tournament.decided, **decisions})
            winner = after.winner_of(Part.MAIN)
            if winner and not (tournament.winner_of(Part.MAIN) or after.draw.all_decided):
                await announce(tx, tournament, "won-main", winner.id, notify=[winner.id])
            return True
        if tournament.system.is_finished(draw):
            await self._crown(tx, tournament)
            return True
        if await forfeit_the_late(tx, tournament, now):
            return True
        if tournament.plan.break_until > now:
            return False
        ready = {p.number: secrets.token_bytes(SECRET_BYTES) for p in draw.ready(tournament.opened)}
        await tournaments.reserve(tx, tournament.id, ready)
        await call(tx, tournament, ready)
        return bool(ready)

    async def _end_vacations(self, tournament: Tournament) -> None:
        """In the matches that were in play when the organiser switched them off."""
        if tournament.terms.vacations or tournament.terms.pace not in TURN_TIME:
            return
        for opened in tournament.opened.values():
            stored = opened.live and await matches.get(self._db.reader, opened.match or 0)
            if stored and stored.terms.vacations:
                await switch_vacations_off(self._turns, stored.id)

    async def match_voided(self, tx: Transaction, stored: StoredMatch) -> None:
        if not (tournament := await TOURNAMENT.of_match(tx, stored.id)):
            return
        running = tournament.stage is Stage.RUNNING
        champion = tournament.winner_of(Part.MAIN) if running else tournament.champion
        if champion and await _rests_on_a_void(tx, tournament, champion):
            await seasons.take_back_titles(tx, tournament.title_source)
            await store.change(tx, tournament, plan=replace(tournament.plan, title_void=True))
            await announce(tx, tournament, "title-void", champion.id)
            await tournaments.touch(tx, tournament.id, self._play_time.now())

    async def match_ended(self, tx: Transaction, stored: StoredMatch) -> None:
        if stored.terms.rules.binding and (
            number := await store.of_match(tx, tournaments.TABLES, stored.id)
        ):
            await tournaments.touch(tx, number, self._play_time.now())

    async def _crown(self, tx: Transaction, tournament: Tournament) -> None:
        wall = self._play_time.wall()
        plan = replace(tournament.plan, ended_at=wall)
        tournament = await store.change(tx, tournament, stage=Stage.FINISHED, plan=plan)
        if (champion := tournament.champion) and await _rests_on_a_void(tx, tournament, champion):
            await store.change(tx, tournament, plan=replace(plan, title_void=True))
        elif champion and champion.user_id:
            await seasons.award(tx, champion.id, tournament.name, wall, tournament.title_source)
        ended = TournamentEnded(tournament.id, wall)
        await outbox.add(tx, tournament.guild_id, tournament.channel_id, ended)
        await tournaments.touch(tx, tournament.id, self._play_time.now())

    async def catch_up(self) -> None:
        """Try again where Discord refused a tournament, and set each start by the time of day."""
        for tournament_id in await tournaments.to_look_at_again(self._db.reader):
            async with self._db.transaction() as tx:
                await tournaments.touch(tx, tournament_id, self._play_time.now())

    def _next_due(self, tournament: Tournament) -> float:
        now = self._play_time.now()
        if tournament.stage is Stage.OPEN:
            due = starting.next_due(tournament, self._play_time)
            # A start is a time of day, which an outage on the way must not put off.
            return (
                min(due, now + max(MINUTE, 0.9 * (due - now))) if tournament.plan.starts_at else due
            )
        draw, break_until = tournament.draw, tournament.plan.break_until
        # A break may have ended since the last step, with matches still to be called.
        held_up = tournament.stage is Stage.RUNNING and (
            break_until > now
            or draw.ready(tournament.opened)
            or tournament.system.needs_round(draw)
        )
        return min([*ready_by(tournament).values(), break_until if held_up else math.inf])
