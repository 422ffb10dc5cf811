"""What an organiser does: create a ladder, rule on a challenge, move a player, and close it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.competitions.ladders.finding import ladder_in, open_ladder, place_on
from bot.competitions.ladders.results import decide
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import IDLE_TIMER, Ladder, LadderChallenge, Plan
from bot.competitions.organising import PER_SERVER, Caller, OwnPlace, binding, check_in_charge
from bot.competitions.stopping import stop_soon
from bot.competitions.store.announcements import announce
from bot.core import timers
from bot.core.database import Database, Sql, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.values import StoredMatch
from bot.members.store import players
from engine.club import ladder as rules
from engine.language import tr, tr_count
from engine.play.terms import Terms
from engine.refusals import Refusal


async def check_impartial(
    sql: Sql,
    ladder: Ladder,
    caller: Caller,
    after: Sequence[int],
    challenge: LadderChallenge | None = None,
) -> None:
    """Refuse if the caller is in this challenge, or has another place in the order `after`."""
    own = await ladders.place_of_user(sql, ladder, caller.person.user_id)
    if own is None:
        return
    stays = list(after[own.number - 1 : own.number]) == [own.player.id]
    if not stays or (challenge and own.player.id in challenge.players):
        raise OwnPlace


async def check_void(sql: Sql, stored: StoredMatch, manager: Person) -> None:
    challenge = await challenges.of_match(sql, stored.id)
    ladder = challenge and await ladders.get(sql, challenge.ladder)
    if challenge and ladder:
        order = await ladders.order(sql, ladder.id)
        if challenge.climbed_from and challenge.winner in order:
            order = rules.moved(order, challenge.winner, challenge.climbed_from)
        await check_impartial(sql, ladder, Caller(manager, True), order, challenge)


async def _in_charge(sql: Sql, ladder_id: int, caller: Caller) -> Ladder:
    ladder = await open_ladder(sql, ladder_id, caller.person)
    check_in_charge(ladder, caller)
    return ladder


async def _check_ruling(sql: Sql, ladder: Ladder, caller: Caller, on: LadderChallenge) -> None:
    """A ruling either way decides whether those between the two players drop a place."""
    after = rules.after_win(await ladders.order(sql, ladder.id), *on.players)
    await check_impartial(sql, ladder, caller, after, on)


async def _closable(sql: Sql, ladder_id: int, caller: Caller) -> Ladder:
    ladder = await _in_charge(sql, ladder_id, caller)
    own = await ladders.place_of_user(sql, ladder, caller.person.user_id)
    if own and own.busy:
        raise OwnPlace
    return ladder


class Ladders:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def _note(
        self, tx: Transaction, caller: Caller, act: ManagerAct, player: int | None = None
    ) -> int:
        """Log an act, and return its doer as a player."""
        await audit_log.note(tx, caller.person, self._play_time.wall(), act, player)
        return (await players.enrol(tx, caller.person)).id

    async def create(
        self, organiser: Person, name: str, terms: Terms, plan: Plan, channel_id: int
    ) -> Ladder:
        async with self._db.transaction() as tx:
            if sum(one.live for one in await ladders.of_server(tx, organiser)) >= PER_SERVER:
                raise Refusal(
                    tr_count(
                        "This server has {count} ladder, which is the limit.",
                        "This server has {count} ladders, which is the limit.",
                        PER_SERVER,
                    )
                )
            player = await players.enrol(tx, organiser)
            ladder_id = await ladders.add(
                tx, organiser.guild_id, channel_id, player.id, name, binding(terms), plan
            )
            return await ladder_in(tx, ladder_id, organiser)

    async def check_bar(self, sql: Sql, barred: Person, manager: Person) -> None:
        """Whoever is barred can neither defend a place on a rated ladder nor challenge for one."""
        for ladder_id in await ladders.joined_by(sql, manager.user_id):
            ladder = await ladders.get(sql, ladder_id)
            if not ladder or ladder.guild_id != barred.guild_id:
                continue
            other = await ladders.place_of_user(sql, ladder, barred.user_id)
            if other is None or ladder.closed or not ladder.terms.rated:
                continue
            own = await place_on(sql, ladder, manager.user_id)
            between = await ladders.places(sql, ladder_id, *sorted((own.number, other.number)))
            present = sum(each.vacation.until <= self._play_time.now() for each in between[1:-1])
            opposed = await challenges.open_between(sql, own.player.id, other.player.id)
            if present < ladder.plan.reach or any(each.ladder == ladder_id for each in opposed):
                raise OwnPlace

    async def to_rule(self, ladder_id: int, caller: Caller, user_id: int) -> tuple[int, int]:
        """The challenge that this person is in, and their id as a player."""
        sql = self._db.reader
        ladder = await _in_charge(sql, ladder_id, caller)
        player = (await place_on(sql, ladder, user_id)).player
        challenge = await challenges.open_for(sql, ladder_id, player.id)
        if challenge is None:
            raise Refusal(tr("That player is in no challenge. `/ladder move` corrects a place."))
        await _check_ruling(sql, ladder, caller, challenge)
        return challenge.id, player.id

    async def rule(self, challenge_id: int, caller: Caller, winner: int | None) -> None:
        async with self._db.transaction() as tx:
            challenge, now = await challenges.get(tx, challenge_id), self._play_time.now()
            ladder = await _in_charge(tx, challenge.ladder if challenge else 0, caller)
            if challenge is None or challenge.ended_at is not None:
                raise Refusal(tr("That challenge is already over, so that did nothing."))
            await _check_ruling(tx, ladder, caller, challenge)
            await stop_soon(tx, challenge.match, winner=winner)
            await challenges.detach_match(tx, challenge_id)
            both = challenge.players
            if winner is None:
                await challenges.end(tx, challenge_id, now)
                act = ManagerAct(Did.LADDER_CALL_OFF, ladder.id)
                by = await self._note(tx, caller, act, challenge.challenger)
                await announce(tx, ladder, "ruled-off", *both, by, notify=both)
                return
            place = await decide(tx, ladder, challenge, winner, now)
            by = await self._note(tx, caller, ManagerAct(Did.LADDER_RULE, ladder.id), winner)
            loser = both[winner == challenge.challenger]
            await announce(tx, ladder, "ruled-win", winner, loser, by, notify=both, place=place)

    async def move(self, ladder_id: int, caller: Caller, user_id: int, place: int) -> None:
        async with self._db.transaction() as tx:
            ladder = await _in_charge(tx, ladder_id, caller)
            player = (await place_on(tx, ladder, user_id)).player
            before = await ladders.order(tx, ladder_id)
            if place > len(before):
                raise Refusal(tr("This ladder's last place is {place}.", place=len(before)))
            if (after := rules.moved(before, player.id, place)) == before:
                raise Refusal(tr("They are already in place {place}.", place=place))
            challenge = await challenges.open_for(tx, ladder_id, player.id)
            await check_impartial(tx, ladder, caller, after, challenge)
            await ladders.reorder(tx, ladder_id, before, after)
            act = ManagerAct(Did.LADDER_MOVE, ladder_id, place)
            by = await self._note(tx, caller, act, player.id)
            await announce(tx, ladder, "moved", by, player.id, notify=[player.id], place=place)

    async def hand_over(
        self, ladder_id: int, caller: Caller, organiser: Person | None, channel_id: int | None
    ) -> None:
        """To another organiser, or another channel."""
        async with self._db.transaction() as tx:
            ladder = await _in_charge(tx, ladder_id, caller)
            player = await players.enrol(tx, organiser) if organiser else ladder.organiser
            changed = replace(ladder, organiser=player, channel_id=channel_id or ladder.channel_id)
            await ladders.save(tx, changed)
            if organiser:
                await self._note(tx, caller, ManagerAct(Did.LADDER_HAND_OVER, ladder_id), player.id)

    async def check_close(self, ladder_id: int, caller: Caller) -> None:
        await _closable(self._db.reader, ladder_id, caller)

    async def close(self, ladder_id: int, caller: Caller) -> None:
        """Matches in play go on, for ratings alone."""
        async with self._db.transaction() as tx:
            ladder = await _closable(tx, ladder_id, caller)
            await ladders.save(tx, replace(ladder, closed=True))
            for challenge in await challenges.open_on(tx, ladder_id):
                await challenges.end(tx, challenge.id, self._play_time.now())
            await timers.clear(tx, IDLE_TIMER, ladder_id)
            by = await self._note(tx, caller, ManagerAct(Did.LADDER_CLOSE, ladder_id))
            await announce(tx, ladder, "closed", by)
