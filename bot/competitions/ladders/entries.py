"""Joining a ladder and leaving it."""

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.ladders.finding import open_ladder, place_on
from bot.competitions.ladders.organising import check_impartial
from bot.competitions.ladders.results import decide, next_sinking
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import Ladder
from bot.competitions.organising import Caller, check_in_charge, check_may_enter, keep_out
from bot.competitions.stopping import stop_soon
from bot.competitions.store.announcements import announce
from bot.core.database import Database, Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.members.store import people, players
from bot.members.values import Player
from engine.club.ladder import MAX_PLAYERS
from engine.language import tr, tr_count
from engine.refusals import Refusal


async def _leaver(sql: Sql, ladder: Ladder, caller: Caller, user_id: int) -> Player:
    player = (await place_on(sql, ladder, user_id)).player
    if user_id != caller.person.user_id:
        check_in_charge(ladder, caller)
        after = [each for each in await ladders.order(sql, ladder.id) if each != player.id]
        challenge = await challenges.open_for(sql, ladder.id, player.id)
        await check_impartial(sql, ladder, caller, after, challenge)
    return player


class LadderEntries:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def join(self, ladder_id: int, person: Person) -> int:
        """The newcomer's place, which is the last."""
        async with self._db.transaction() as tx:
            ladder = await open_ladder(tx, ladder_id, person)
            player, size = await players.enrol(tx, person), await ladders.size(tx, ladder_id)
            if await ladders.place_of(tx, ladder_id, player.id):
                raise Refusal(tr("You are already on it. `/ladder leave` takes you off."))
            if size >= MAX_PLAYERS:
                raise Refusal(
                    tr_count(
                        "That ladder is full, at {count} player.",
                        "That ladder is full, at {count} players.",
                        MAX_PLAYERS,
                    )
                )
            await check_may_enter(tx, ladder, person)
            _, vacation = await people.get(tx, person.user_id)
            sinks = next_sinking(ladder, vacation, self._play_time.now())
            await ladders.append(tx, ladder_id, player.id, size + 1, sinks)
            await ladders.set_idle_timer(tx, ladder_id)
            return size + 1

    async def check_leaving(self, ladder_id: int, caller: Caller, user_id: int) -> Player:
        ladder = await open_ladder(self._db.reader, ladder_id, caller.person)
        return await _leaver(self._db.reader, ladder, caller, user_id)

    async def leave(self, ladder_id: int, caller: Caller, user_id: int) -> None:
        async with self._db.transaction() as tx:
            ladder = await open_ladder(tx, ladder_id, caller.person)
            player = await _leaver(tx, ladder, caller, user_id)
            willing = user_id == caller.person.user_id
            await self._take_off(tx, ladder, player.id, willing=willing)
            if not willing:
                act = ManagerAct(Did.LADDER_REMOVE, ladder_id)
                await audit_log.note(tx, caller.person, self._play_time.wall(), act, player.id)
                await keep_out(tx, self._play_time, ladder, user_id)
                by = await players.enrol(tx, caller.person)
                await announce(tx, ladder, "removed", by.id, player.id, notify=[player.id])

    async def leave_all(self, tx: Transaction, user_id: int) -> None:
        for ladder_id in await ladders.joined_by(tx, user_id):
            if ladder := await ladders.get(tx, ladder_id):
                place = await place_on(tx, ladder, user_id)
                await self._take_off(tx, ladder, place.player.id, willing=True)

    async def _take_off(
        self, tx: Transaction, ladder: Ladder, player: int, *, willing: bool
    ) -> None:
        """Whoever chooses to leave loses their challenge. A removal ends it with no result."""
        if challenge := await challenges.open_for(tx, ladder.id, player):
            now, other = self._play_time.now(), challenge.players[player == challenge.challenger]
            await stop_soon(
                tx, challenge.match, winner=other if willing else None, conceded=willing
            )
            if willing:
                await decide(tx, ladder, challenge, other, now)
                await announce(tx, ladder, "left", player, other, notify=[other])
            else:
                await challenges.end(tx, challenge.id, now)
                await announce(tx, ladder, "no-result", *challenge.players, notify=[other])
        before = await ladders.order(tx, ladder.id)
        await ladders.reorder(tx, ladder.id, before, [each for each in before if each != player])
        await ladders.set_idle_timer(tx, ladder.id)
