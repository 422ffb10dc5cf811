"""The steps by which a tournament runs itself. Each is safe to repeat after a crash."""

import secrets
from contextlib import suppress

from bot.admin.store import bars
from bot.core import timers
from bot.core.database import Database, Transaction
from bot.core.play_time import PlayTime
from bot.matches.intents import Act, WalkOut
from bot.matches.store import matches
from bot.matches.turns import MatchIsOver, Turns
from bot.matches.values import StoredMatch
from bot.members.values import Player
from bot.standings.store import seasons
from bot.tournaments.store import tournaments
from bot.tournaments.tournaments import withdraw_player
from bot.tournaments.values import TOURNAMENT_TIMER, Stage, Tournament
from engine import tournament as rules
from engine.actions import Kind
from engine.clock import DAY
from engine.dice import SECRET_BYTES, Cup
from engine.tournament import Decision, Pairing

OPEN_FOR = 30 * DAY


def _decision(pairing: Pairing, stored: StoredMatch) -> Decision:
    """A match abandoned with no result goes to the player who was waiting."""
    match = stored.match
    assert match.outcome is not None
    seat = 1 - match.turn if match.outcome.winner is None else match.outcome.winner
    # A match is won by its length exactly, also when the winner was behind at a forfeit.
    won, lost = match.rules.length or match.score[seat], match.score[1 - seat]
    score = (lost, won) if seat else (won, lost)
    return Decision(pairing.players[seat], score if match.outcome.played else None)


def to_open(tournament: Tournament) -> list[Pairing]:
    """The pairings that have their secret but no match yet."""
    if tournament.stage is not Stage.RUNNING:
        return []
    opened = tournament.opened
    waiting = [p for p in tournament.draw if p.number in opened and not p.decision]
    return [pairing for pairing in waiting if opened[pairing.number].match is None]


def to_stop(tournament: Tournament) -> list[int]:
    """Matches in play that a withdrawal, a ruling or a cancellation has overtaken."""
    return [
        opened.match
        for number, opened in tournament.opened.items()
        if opened.match
        and opened.live
        and (number in tournament.decided or tournament.stage is Stage.CANCELLED)
    ]


class Director:
    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def advance(self, tournament_id: int) -> Tournament | None:
        """Record results and walkovers, and choose the secrets of the matches that can open."""
        async with self._db.transaction() as tx:
            while tournament := await tournaments.get(tx, tournament_id):
                if not await self._step(tx, tournament):
                    return tournament
            await timers.clear(tx, TOURNAMENT_TIMER, tournament_id)
            return None

    async def _step(self, tx: Transaction, tournament: Tournament) -> bool:
        """Make one change. False when there is none to make."""
        now, draw = self._play_time.now(), tournament.draw
        if tournament.stage is Stage.OPEN and now >= tournament.created_at + OPEN_FOR:
            await tournaments.touch(tx, tournament.id, now, Stage.CANCELLED)
            return True
        if tournament.stage is not Stage.RUNNING:
            return False
        decisions = {}
        for pairing in draw:
            opened = tournament.opened.get(pairing.number)
            ended = opened and not opened.live and not pairing.decision and opened.match
            if ended and (stored := await matches.get(tx, ended)):
                decisions[pairing.number] = _decision(pairing, stored)
        if decisions := decisions or rules.walkovers(tournament.format, draw, tournament.withdrawn):
            await tournaments.decide(tx, tournament.id, decisions)
            return True
        if rules.is_finished(draw):
            await tournaments.touch(tx, tournament.id, now, Stage.DECIDED)
            return True
        ready = rules.ready(draw, tournament.opened)
        for pairing in ready:
            await tournaments.reserve(
                tx, tournament.id, pairing.number, secrets.token_bytes(SECRET_BYTES)
            )
        return bool(ready)

    async def stop(self, tournament: Tournament, match_id: int) -> None:
        """Whoever chose to withdraw forfeits. Anything that others decide leaves no result."""
        stored = await matches.get(self._db.reader, match_id)
        assert stored is not None
        gone = {
            tournament.entrants[seed].id for seed in tournament.withdrawn - tournament.taken_out
        }
        seat = next((seat for seat in (0, 1) if stored.players[seat].id in gone), None)
        with suppress(MatchIsOver):
            intent = Act(Kind.ABANDON) if seat is None else WalkOut(seat)
            await self._turns.submit(match_id, None, None, intent)

    async def match_ended(self, tx: Transaction, stored: StoredMatch) -> None:
        if stored.terms.rules.binding and (number := await tournaments.of_match(tx, stored.id)):
            await tournaments.touch(tx, number, self._play_time.now())

    async def is_barred(self, tournament: Tournament, player: Player) -> bool:
        sql = self._db.reader
        return tournament.terms.rated and await bars.is_barred(
            sql, tournament.guild_id, player.user_id
        )

    async def remove(self, tournament_id: int, player: Player) -> None:
        """Withdraw a player who has left the server or been barred."""
        async with self._db.transaction() as tx:
            tournament = await tournaments.get(tx, tournament_id)
            if player.user_id and tournament_id in await tournaments.entered_by(tx, player.user_id):
                assert tournament is not None
                await withdraw_player(tx, tournament, player.user_id, self._play_time.now())

    async def open(self, tournament_id: int, pairing: Pairing, salt: int) -> StoredMatch | None:
        """Start a pairing's match, unless something has happened to it since it was announced."""
        async with self._db.transaction() as tx:
            tournament = await tournaments.get(tx, tournament_id)
            if not tournament or pairing not in to_open(tournament):
                return None
            if not tournament.withdrawn.isdisjoint(pairing.seeds):
                return None
            first, second = (tournament.entrants[seed] for seed in pairing.seeds)
            cup = Cup(tournament.opened[pairing.number].secret, salt)
            stored = await self._turns.start(
                tx,
                (first, second),
                tournament.terms,
                cup,
                tournament.guild_id,
                tournament.channel_id,
            )
            await tournaments.set_match(tx, tournament_id, pairing.number, stored.id)
            return stored

    async def crown(self, tournament_id: int) -> None:
        async with self._db.transaction() as tx:
            tournament = await tournaments.get(tx, tournament_id)
            if tournament is None:
                return
            if (champion := tournament.champion) and champion.user_id:
                await seasons.award(
                    tx,
                    champion.id,
                    tournament.name,
                    self._play_time.wall(),
                    f"tournament:{tournament.id}",
                )
            await tournaments.touch(tx, tournament.id, self._play_time.now(), Stage.FINISHED)

    async def set_message(self, tournament: Tournament, message_id: int | None) -> None:
        """Record the live message, unless someone has moved the tournament meanwhile."""
        async with self._db.transaction() as tx:
            latest = await tournaments.get(tx, tournament.id)
            if latest and latest.channel_id == tournament.channel_id:
                await tournaments.set_message(tx, tournament.id, tournament.channel_id, message_id)

    async def retry_undeliverable(self) -> None:
        """Give each tournament that Discord refused one more try."""
        for tournament_id in await tournaments.undeliverable(self._db.reader):
            async with self._db.transaction() as tx:
                await tournaments.touch(tx, tournament_id, self._play_time.now())

    async def rest(self, tournament: Tournament) -> None:
        """Clear the timer, unless there has been a change since this state was read."""
        async with self._db.transaction() as tx:
            if await tournaments.revision(tx, tournament.id) != tournament.revision:
                return
            await timers.clear(tx, TOURNAMENT_TIMER, tournament.id)
            if tournament.stage is Stage.OPEN:
                await timers.put(
                    tx, TOURNAMENT_TIMER, tournament.id, tournament.created_at + OPEN_FOR
                )
