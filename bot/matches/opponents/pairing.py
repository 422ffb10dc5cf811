"""Pairing those who will play anyone. Each of them is the challenger of an open challenge."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.core import outbox, places
from bot.core.outbox import Facts
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.opponents import between_servers
from bot.matches.opponents.between_servers import BetweenServers
from bot.matches.opponents.challenges import Challenges, check_rated, check_room, has_blocked
from bot.matches.store import challenges, match_blocks
from bot.matches.values import Challenge, StoredMatch
from bot.members.store import people
from engine.language import tr
from engine.play.clock import MINUTE
from engine.play.dice import Cup
from engine.play.terms import Terms
from engine.refusals import Refusal

HERE_FOR = 30
"""For this many seconds after a press, a live clock may start without asking."""
ANSWER_WITHIN = MINUTE

Ratings = Callable[[Sql, Sequence[int], str], Awaitable[dict[int, float]]]
"""Given players' ids and a variant."""


class Asking(NamedTuple):
    """The request of someone who wants a match."""

    person: Person
    channel_id: int
    salt: int
    """The request's id."""
    sees: Callable[[int], bool]
    """Whether they can play in a channel."""


class Paired(NamedTuple):
    match: StoredMatch
    challenge: Challenge
    """The one that was taken."""


class Waiting(NamedTuple):
    challenge: Challenge
    """Their own. A new one has yet to be posted."""
    asked: Challenge | None = None
    """Whose challenger is being asked whether they are still there."""


@dataclass(frozen=True)
class StillThere(Facts):
    kind = "still-there"
    challenge_id: int
    answer_by: float


def person_behind(challenge: Challenge) -> Person:
    _, user_id, name, username = challenge.challenger
    return Person(challenge.guild_id, user_id or 0, name, username)


async def may_meet(sql: Sql, person: Person, challenge: Challenge) -> bool:
    """Whether neither has blocked the other, and both may play on the challenge's terms."""
    other = person_behind(challenge)
    if other.guild_id != person.guild_id:
        return await between_servers.may_meet(sql, person, other)
    unwanted = await match_blocks.has_blocked(sql, person.user_id, other.user_id)
    return not unwanted and await _is_shown(sql, person, challenge)


async def _is_shown(sql: Sql, person: Person, challenge: Challenge) -> bool:
    """Someone whom they blocked in a match between servers is, or the gap would say who it was."""
    other = person_behind(challenge)
    if other.user_id in (person.user_id, *await people.blocked_by(sql, person.user_id)):
        return False
    try:
        await check_room(sql, other)
        await check_rated(sql, challenge.terms, person, other.user_id)
    except Refusal:
        return False
    return not await has_blocked(sql, other.user_id, person.user_id)


def _wanted(challenge: Challenge, *, unrated: bool) -> list[Terms]:
    both = filter(None, (challenge.terms, challenge.fallback))
    return [replace(terms, rated=False) if unrated else terms for terms in both]


def _on_shared_terms(own: Challenge, other: Challenge) -> Challenge | None:
    """The other's challenge, on the first of its terms that suit both."""
    apart = own.guild_id != other.guild_id
    mine, theirs = _wanted(own, unrated=apart), _wanted(other, unrated=apart)
    return next((replace(other, terms=terms) for terms in theirs if terms in mine), None)


def _free_and_fitting(own: Challenge, others: Sequence[Challenge]) -> list[Challenge]:
    return [fit for each in others if not each.asked_by and (fit := _on_shared_terms(own, each))]


class Pairing:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        offers: Challenges,
        between: BetweenServers,
        ratings: Ratings,
    ) -> None:
        self.between = between
        self.on_replaced: list[Callable[[Challenge], None]] = []
        """Each is told of a challenge that gave way to a match, or to one on other terms."""
        self._db, self._play_time, self._offers, self._ratings = db, play_time, offers, ratings
        offers.on_lapse.append(self._ask_the_next)

    async def count_waiting(self) -> int:
        """In all servers."""
        return await challenges.count_waiting(self._db.reader)

    async def waiting_for(self, asking: Asking) -> list[Challenge]:
        """Those whom the person could play, on any terms. The longest waiting is first."""
        sql, person = self._db.reader, asking.person
        found = await challenges.to_anyone(sql, person.guild_id)
        free = (each for each in found if not each.asked_by and asking.sees(each.channel_id))
        return [each for each in free if await _is_shown(sql, person, each)]

    async def can_rate(self, person: Person) -> bool:
        try:
            await check_rated(self._db.reader, Terms(), person)
        except Refusal:
            return False
        return person.guild_id > 0

    async def own(self, person: Person) -> list[Challenge]:
        return await self._own(self._db.reader, person)

    async def look(
        self,
        asking: Asking,
        terms: Terms,
        thread: bool | None = None,
        *,
        once: bool = False,
        instead_of: int | None = None,
        fallback: Terms | None = None,
    ) -> Paired | Waiting:
        """Play whoever waits on the same terms or on the `fallback`, or else wait.

        With `once`, someone who is already waiting on these terms goes on doing so.
        """
        async with self._db.transaction() as tx:
            for each in await self._own(tx, asking.person):
                if each.id == instead_of and each.terms != terms:
                    await self._replace(tx, each)
            own = await self._wait(tx, asking, terms, thread, once=once)
            own = replace(own, fallback=None if fallback == terms else fallback)
            await challenges.set_fallback(tx, own)
            return await self._meet(tx, asking, own, await self._fitting(tx, own, asking.sees))

    async def take(
        self, asking: Asking, challenge_id: int, *, in_thread: bool = False
    ) -> Paired | Waiting:
        """Accept a challenge. Should its challenger have to be asked first, the person waits."""
        person = asking.person
        async with self._db.transaction() as tx:
            challenge = await self._offers.acceptable(tx, challenge_id, person)
            if self._is_there(challenge):
                return await self._start(tx, asking, challenge, in_thread=in_thread)
            own = await self._wait(tx, asking, challenge.terms, in_thread or None, once=True)
            return await self._meet(tx, asking, own, [challenge])

    async def confirm(self, asking: Asking, challenge_id: int) -> Paired | Waiting | None:
        """The answer to `StillThere`. None if that wait is over."""
        async with self._db.transaction() as tx:
            if not (own := await challenges.get(tx, challenge_id)):
                return None
            if own.challenger.user_id != asking.person.user_id:
                raise Refusal(tr("That question is for someone else."))
            asker = await challenges.get(tx, own.asked_by or 0)
            asker = _on_shared_terms(own, asker) if asker else None
            own = await self._note_here(tx, own, HERE_FOR)
            if asker and self._is_there(asker) and await may_meet(tx, asking.person, asker):
                # This is the channel that both are known to see.
                seen = own.channel_id if asker.guild_id == own.guild_id else asker.channel_id
                started = await self._start(tx, asking, replace(asker, channel_id=seen))
                return started._replace(challenge=asker)
            return await self._meet(tx, asking, own, await self._fitting(tx, own, asking.sees))

    def _is_there(self, challenge: Challenge) -> bool:
        return not challenge.waits_live or self._play_time.now() < challenge.here_until

    async def _own(self, sql: Sql, person: Person) -> list[Challenge]:
        return await challenges.to_anyone_from(sql, person.guild_id, person.user_id)

    async def _wait(
        self, tx: Transaction, asking: Asking, terms: Terms, thread: bool | None, *, once: bool
    ) -> Challenge:
        mine = await self._own(tx, asking.person) if once else []
        same = (c for c in mine if (c.terms, c.channel_id) == (terms, asking.channel_id))
        if not (own := next(same, None)):
            own, _ = await self._offers.add(
                tx, asking.person, None, terms, asking.channel_id, thread
            )
        return await self._note_here(tx, own, HERE_FOR)

    async def _note_here(self, tx: Transaction, own: Challenge, seconds: float) -> Challenge:
        until = max(own.here_until, self._play_time.now() + seconds)
        own = replace(own, here_until=until, asked_by=None)
        await challenges.set_presence(tx, own, max(own.expires_at, until))
        return own

    async def _fitting(
        self, tx: Transaction, own: Challenge, sees: Callable[[int], bool]
    ) -> list[Challenge]:
        """Those who need no asking first, and among them the closest in rating.

        Other servers are looked in only when nobody here fits.
        """
        found = [
            each
            for each in _free_and_fitting(own, await challenges.to_anyone(tx, own.guild_id))
            if sees(each.channel_id) and await may_meet(tx, person_behind(own), each)
        ]
        if not found:
            return await self._fitting_elsewhere(tx, own)
        players = [each.challenger.id for each in (own, *found)]
        rating = await self._ratings(tx, players, own.terms.rules.variant)
        mine = rating[own.challenger.id]
        return sorted(
            found, key=lambda c: (not self._is_there(c), abs(rating[c.challenger.id] - mine))
        )

    async def _fitting_elsewhere(self, tx: Transaction, own: Challenge) -> list[Challenge]:
        """Ratings are each server's own, so the longest wait comes first, rated or not."""
        person = person_behind(own)
        if not await between_servers.takes_part(tx, person):
            return []
        found = [
            each
            for each in _free_and_fitting(
                own, await challenges.to_anyone_elsewhere(tx, own.guild_id)
            )
            if await may_meet(tx, person, each)
        ]
        return sorted(found, key=lambda each: not self._is_there(each))

    async def _meet(
        self, tx: Transaction, asking: Asking, own: Challenge, others: Sequence[Challenge]
    ) -> Paired | Waiting:
        if not others:
            return Waiting(own)
        if self._is_there(other := others[0]):
            return await self._start(tx, asking, other, in_thread=bool(own.thread))
        await self._ask(tx, other, own)
        return Waiting(await self._note_here(tx, own, ANSWER_WITHIN), other)

    async def _ask(self, tx: Transaction, challenge: Challenge, asker: Challenge) -> None:
        """With no answer in time, the challenge expires. One question is out at a time."""
        if not challenge.asked_by:
            answer_by = self._play_time.now() + ANSWER_WITHIN
            await challenges.set_presence(tx, replace(challenge, asked_by=asker.id), answer_by)
            if not places.by_replies(challenge.guild_id):
                facts = StillThere(challenge.id, answer_by)
                await outbox.add(tx, challenge.guild_id, challenge.channel_id, facts)

    async def _ask_the_next(self, tx: Transaction, gone: Challenge) -> None:
        """For someone whose opponent never answered. They are known to see one channel."""
        asker = await challenges.get(tx, gone.asked_by or 0)
        if asker and not asker.asked_by and not places.by_replies(asker.guild_id):
            for other in (await self._fitting(tx, asker, asker.channel_id.__eq__))[:1]:
                await self._ask(tx, other, asker)

    async def _start(
        self, tx: Transaction, asking: Asking, challenge: Challenge, *, in_thread: bool = False
    ) -> Paired:
        # The salt must be younger than the seal, which two requests at one moment may not be.
        salt = max(asking.salt, challenge.message_id or 0)
        if challenge.guild_id == asking.person.guild_id:
            match = await self._offers.start(
                tx, challenge, asking.person, salt, in_thread=in_thread
            )
        else:
            await challenges.remove(tx, challenge.id)
            waited = person_behind(challenge), challenge.channel_id
            pair, cup = (waited, (asking.person, asking.channel_id)), Cup(challenge.secret, salt)
            match = await self.between.start(tx, pair, challenge.terms, cup)
        for person in (asking.person, person_behind(challenge)):
            for each in await self._own(tx, person):
                wanted = _wanted(each, unrated=match.between_servers)
                found = not challenge.opponent_id and match.terms in wanted
                one_clock = each.waits_live and challenge.terms.pace.is_live
                if one_clock or (found and person == asking.person):
                    await self._replace(tx, each)
        return Paired(match, challenge)

    async def _replace(self, tx: Transaction, challenge: Challenge) -> None:
        await challenges.remove(tx, challenge.id)
        tx.after_commit += [partial(tell, challenge) for tell in self.on_replaced]
