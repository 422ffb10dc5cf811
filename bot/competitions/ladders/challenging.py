"""Challenging someone above, and answering. The seal is posted with the challenge."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from bot.competitions.announcements import announce
from bot.competitions.ladders.deadlines import reminder_lead
from bot.competitions.ladders.finding import LADDER, place_on
from bot.competitions.ladders.results import decide
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import ANSWER_TIMER, Deadline, Ladder, LadderChallenge, Place
from bot.core import timers
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.core.when import When
from bot.matches.fixtures import Fixture
from bot.matches.opponents.challenges import check_rated, check_room
from bot.matches.turns import Turns
from bot.matches.values import StoredMatch
from bot.members.store import people, players
from bot.members.values import Player
from engine.club.ladder import within_reach
from engine.language import tr, translatable
from engine.play.clock import DAY, HOUR
from engine.play.dice import SECRET_BYTES, Cup, commitment
from engine.refusals import Refusal

AGAIN_AFTER = 2 * DAY
"""Before two meet again, or one who gave up challenges anyone. Others can challenge meanwhile."""
SECOND_THOUGHTS = HOUR
"""Withdrawing a challenge this soon is not giving up."""

_JUST_MET = translatable("You two have only just had a challenge. You can have another {when}.")
_GAVE_UP = translatable("You gave up your last challenge, so you can make another {when}.")


class OpenChallenge(NamedTuple):
    """A challenge that has yet to be answered."""

    ladder: Ladder
    challenge: LadderChallenge
    challenger: Place
    defender: Place

    @property
    def due_at(self) -> float:
        return self.challenge.due_at(self.defender.vacation)


async def _waiting(sql: Sql, challenge_id: int, person: Person) -> OpenChallenge:
    challenge = await challenges.get(sql, challenge_id)
    ladder = await LADDER.live(sql, challenge.ladder if challenge else 0, person)
    assert challenge is not None
    if challenge.ended_at is not None:
        raise Refusal(tr("That challenge is over. `/ladder standings` shows where you stand."))
    first, second = [await ladders.place_of(sql, ladder.id, each) for each in challenge.players]
    assert first is not None and second is not None
    if person.user_id not in (first.player.user_id, second.player.user_id):
        raise Refusal(
            tr("That challenge is someone else's. Make one from **Events** in `/backgammon`.")
        )
    if challenge.match:
        raise Refusal(tr("That match has started: `/games` has it."))
    return OpenChallenge(ladder, challenge, first, second)


async def _to_answer(sql: Sql, challenge_id: int, person: Person) -> OpenChallenge:
    waiting = await _waiting(sql, challenge_id, person)
    if person.user_id != waiting.defender.player.user_id:
        raise Refusal(tr("That is your own challenge. Your opponent has to answer it."))
    return waiting


async def _on_hold(sql: Sql, ladder: Ladder, own: Place, now: float) -> LadderChallenge | None:
    """The player's own challenge, if it waits for a defender who has gone on vacation."""
    found = await challenges.open_for(sql, ladder.id, own.player.id)
    if not found or found.match or found.challenger != own.player.id:
        return None
    defender = await ladders.place_of(sql, ladder.id, found.defender)
    away = defender and defender.vacation.until > now
    return found if away and not await challenges.is_reported(sql, found) else None


async def _reach(sql: Sql, ladder: Ladder, own: Place, now: float) -> list[Place]:
    if own.busy and not await _on_hold(sql, ladder, own, now):
        raise Refusal(
            tr("You are in a challenge already: see **Events** in `/backgammon`, or `/games`.")
        )
    if own.number == 1:
        raise Refusal(tr("You are at the top, so there is nobody to challenge."))
    if own.vacation.until > now:
        raise Refusal(tr("You are on vacation. `/vacation days:0` ends it."))
    above = {
        place.player.id: place for place in await ladders.places(sql, ladder.id, 1, own.number)
    }
    away = {player for player, place in above.items() if place.vacation.until > now}
    return [above[p] for p in within_reach(list(above), own.player.id, ladder.plan.reach, away)]


class Challenging:
    """Also the ladder's FixtureSource."""

    def __init__(self, db: Database, play_time: PlayTime, turns: Turns) -> None:
        self._db, self._play_time, self._turns = db, play_time, turns

    async def choices(self, ladder_id: int, person: Person) -> list[Place]:
        sql = self._db.reader
        ladder = await LADDER.live(sql, ladder_id, person)
        own = await place_on(sql, ladder, person.user_id)
        return await _reach(sql, ladder, own, self._play_time.now())

    async def challenge(self, ladder_id: int, person: Person, defender_id: int) -> Ladder:
        async with self._db.transaction() as tx:
            ladder, now = await LADDER.live(tx, ladder_id, person), self._play_time.now()
            own = await place_on(tx, ladder, person.user_id)
            reach, other = (
                await _reach(tx, ladder, own, now),
                await place_on(tx, ladder, defender_id),
            )
            if other.vacation.until > now:
                raise Refusal(tr("They are on vacation, so you may reach one place further."))
            if other not in reach:
                raise Refusal(
                    tr(
                        "You are in place {place} and they are in place {other}. You can "
                        "challenge upwards, by at most {reach}.",
                        place=own.number,
                        other=other.number,
                        reach=ladder.plan.reach,
                    )
                )
            if other.busy:
                raise Refusal(tr("They are in another challenge. Try again once it has ended."))
            both = own.player.id, other.player.id
            last = await challenges.last_ended(tx, ladder_id, *both)
            for since, text in ((last, _JUST_MET), (own.gave_up_at, _GAVE_UP)):
                if since is not None and now < since + AGAIN_AFTER:
                    again = When(self._play_time.time_of_day(since + AGAIN_AFTER))
                    raise Refusal(tr(text, when=again))
            if replaced := await _on_hold(tx, ladder, own, now):
                await challenges.end(tx, replaced.id, now)
                await announce(tx, ladder, "withdrawn", *replaced.players)
            await check_room(tx, person)
            await check_rated(tx, ladder.terms, person)
            await players.enrol(tx, person)
            secret = secrets.token_bytes(SECRET_BYTES)
            due = Deadline(now + ladder.plan.answer_days * DAY, other.vacation.taken(now))
            challenge_id = await challenges.add(tx, ladder_id, *both, secret, due)
            await timers.put(tx, ANSWER_TIMER, challenge_id, due.at - reminder_lead(ladder))
            blocked = person.user_id in await people.blocked_by(tx, defender_id)
            await announce(
                *(tx, ladder, "challenge", *both),
                notify=[] if blocked else both[1:],
                challenge=challenge_id,
                seal=commitment(secret),
                place=other.number,
                when=due.at,
            )
            return ladder

    async def own(self, ladder_id: int, person: Person) -> OpenChallenge:
        sql = self._db.reader
        place = await place_on(sql, await LADDER.live(sql, ladder_id, person), person.user_id)
        challenge = await challenges.open_for(sql, ladder_id, place.player.id)
        if challenge is None:
            raise Refusal(tr("You are in no challenge. Make one from **Events** in `/backgammon`."))
        return await _waiting(sql, challenge.id, person)

    async def accept(
        self, challenge_id: int, person: Person, salt: int, channel_id: int
    ) -> tuple[Ladder, StoredMatch]:
        """`salt` is the id of the click, which nobody knew when the seal was posted."""
        async with self._db.transaction() as tx:
            ladder, challenge, challenger, _ = await _to_answer(tx, challenge_id, person)
            await check_room(tx, person)
            await check_rated(tx, ladder.terms, person)
            seated = challenger.player, await players.enrol(tx, person)
            try:
                await check_rated(tx, ladder.terms, person, challenger.player.user_id)
            except Refusal:
                await challenges.end(tx, challenge_id, self._play_time.now())
                await announce(tx, ladder, "no-result", *challenge.players)
            else:
                cup, terms = Cup(challenge.secret, salt), replace(ladder.terms, pauses=False)
                stored = await self._turns.start(
                    tx, seated, terms, cup, ladder.guild_id, channel_id
                )
                await challenges.set_match(tx, challenge_id, stored.id)
                return ladder, stored
        raise Refusal(tr("They can no longer play rated matches here, so you keep your place."))

    async def to_answer(self, challenge_id: int, person: Person) -> OpenChallenge:
        return await _to_answer(self._db.reader, challenge_id, person)

    async def decline(self, challenge_id: int, person: Person) -> None:
        async with self._db.transaction() as tx:
            ladder, challenge, _, _ = await _to_answer(tx, challenge_id, person)
            both = challenge.players
            place = await decide(tx, ladder, challenge, challenge.challenger, self._play_time.now())
            await announce(tx, ladder, "declined", *both, notify=both[:1], place=place)

    async def withdraw(self, challenge_id: int, person: Person) -> None:
        async with self._db.transaction() as tx:
            ladder, challenge, challenger, defender = await _waiting(tx, challenge_id, person)
            if person.user_id != challenger.player.user_id:
                raise Refusal(tr("Only the challenger can withdraw a challenge."))
            if await challenges.is_reported(tx, challenge):
                raise Refusal(
                    tr("A result has been reported for that fixture. Confirm or reject it first.")
                )
            now, made_at = self._play_time.now(), challenge.due.at - ladder.plan.answer_days * DAY
            if now > made_at + SECOND_THOUGHTS and defender.vacation.until <= now:
                await ladders.note_giving_up(tx, ladder.id, challenge.challenger, now)
            await challenges.end(tx, challenge_id, now)
            await announce(tx, ladder, "withdrawn", *challenge.players)

    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        found = []
        for each in await challenges.open_between(sql, first.id, second.id):
            if each.last_chance and not each.match:
                continue
            ladder = await ladders.get(sql, each.ladder)
            ends = [await ladders.place_of(sql, each.ladder, player) for player in each.players]
            assert ladder is not None
            span = await ladders.places(sql, ladder.id, *sorted(end.number for end in ends if end))
            affected = frozenset(place.player.user_id for place in span)
            found.append(
                Fixture("ladder", each.id, ladder.name, ladder.terms, each.match, affected)
            )
        return found

    async def report_fell(self, tx: Transaction, fixture_id: int) -> None:
        """A defender whose time ran out meanwhile gets a day, or rejecting would win the place."""
        found, now = await challenges.get(tx, fixture_id), self._play_time.now()
        if not found or found.match or found.ended_at is not None:
            return
        defender = await ladders.place_of(tx, found.ladder, found.defender)
        if defender and found.due_at(defender.vacation) <= now:
            due = Deadline(now + DAY, defender.vacation.total)
            await challenges.give_last_chance(tx, fixture_id, due)
        await timers.put(tx, ANSWER_TIMER, fixture_id, now)

    async def attach(self, tx: Transaction, fixture_id: int, stored: StoredMatch) -> None:
        found, seated = await challenges.get(tx, fixture_id), {p.id for p in stored.players}
        if not found or found.match or found.ended_at is not None or set(found.players) != seated:
            raise Refusal(tr("That ladder challenge is no longer open."))
        await challenges.set_match(tx, fixture_id, stored.id)
