"""Another match on the same terms. When both players ask for it, the second accepts."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from bot.admin.servers import Servers
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.storage.database import Transaction
from bot.matches.finding import Matches
from bot.matches.opponents.between_servers import BetweenServers, RematchAsked
from bot.matches.opponents.challenges import Challenges
from bot.matches.values import Challenge, PublicMatch, StoredMatch
from engine.language import tr
from engine.play.dice import Cup, commitment
from engine.play.terms import Terms
from engine.refusals import Refusal


class SealPosts(Protocol):
    """Posts a seal for someone who is not in Discord. Each id is None if that fails."""

    async def offer(self, challenge: Challenge, pings: Pings) -> int | None: ...

    def accepted(self, challenge: Challenge, stored: StoredMatch) -> None: ...

    async def announce(self, finished: PublicMatch, person: Person, secret: bytes) -> int | None:
        """Of practice, or of a match between servers, which has no challenge."""


class Asked(NamedTuple):
    seat: int
    seal: str


class SealNotPosted(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr("I cannot post the new dice's seal in Discord. Press Rematch on the result there.")
        )


def rematch_terms(finished: PublicMatch) -> Terms:
    """It belongs to no event."""
    rules = replace(finished.terms.rules, binding=False)
    return replace(finished.terms, rules=rules, vacations=True, pauses=True)


def former_seat(finished: PublicMatch, person: Person) -> int:
    if (seat := finished.seat_of(person.user_id)) is None:
        raise Refusal(tr("That was someone else's match. Start your own with `/challenge`."))
    if finished.participants:
        raise Refusal(tr("A rematch is for two players. Open a new table with `/chouette`."))
    return seat


@dataclass
class Rematches:
    matches: Matches
    challenges: Challenges
    between: BetweenServers
    servers: Servers

    def __post_init__(self) -> None:
        self.posts: SealPosts | None = None
        self.on_change: list[Callable[[int], None]] = []
        """Each is given a user to or from whom a request may have been made, or have lapsed."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.challenges.on_posted.append(self._challenge_changed)
        self.challenges.on_lapse.append(self._challenge_changed)
        self.between.on_rematch_asked = self._tell

    async def _challenge_changed(self, tx: Transaction, challenge: Challenge) -> None:
        if challenge.opponent_id:
            users = challenge.opponent_id, challenge.challenger.user_id or 0
            tx.after_commit.append(partial(self._tell, *users))

    def _tell(self, *user_ids: int) -> None:
        for tell in self.on_change:
            for user_id in user_ids:
                tell(user_id)

    def lock(self, match_id: int) -> asyncio.Lock:
        """Held for a whole request, since one can be accepted only once its seal is posted."""
        return self._locks.setdefault(match_id, asyncio.Lock())

    async def asked(self, finished: PublicMatch) -> Asked | None:
        for seat in () if finished.terms.level else (0, 1):
            if finished.between_servers:
                secret = await self.between.rematch_secret(RematchAsked(finished.id, seat))
            else:
                secret = offer.secret if (offer := await self._offer(finished, seat)) else None
            if secret:
                return Asked(seat, commitment(secret))
        return None

    async def _offer(self, finished: PublicMatch, seat: int) -> Challenge | None:
        own, opponent = finished.players[seat], finished.players[1 - seat]
        return await self.challenges.open_between(own, opponent, rematch_terms(finished))

    async def to_accept(self, finished: PublicMatch, seat: int) -> Challenge | None:
        """In one server: the opponent's challenge, or None if this player is to make one."""
        if finished.players[1 - seat].user_id is None:
            raise Refusal(tr("Your opponent no longer plays here."))
        if await self._offer(finished, seat):
            raise Refusal(
                tr("You have already asked for a rematch. Your opponent has yet to answer.")
            )
        return await self._offer(finished, 1 - seat)

    async def ask(self, finished: StoredMatch, person: Person) -> StoredMatch | None:
        """Of a person, by someone who is not in Discord. None until the other has asked too.

        With no click to be the salt, the id of a message that holds the seal is.
        """
        seat = former_seat(finished, person)
        if finished.between_servers:
            secret = await self.between.rematch_secret(RematchAsked(finished.id, 1 - seat))
            salt = (await self.sealed(finished, person, secret)).salt if secret else 0
            made = await self.between.rematch(finished, person, salt)
            return made if isinstance(made, StoredMatch) else None
        if (waiting := await self.to_accept(finished, seat)) and waiting.message_id:
            stored = await self.challenges.accept(waiting.id, person, waiting.message_id)
            if self.posts:
                self.posts.accepted(waiting, stored)
            return stored
        opponent_id, channel_id = finished.players[1 - seat].user_id, await self.channel(finished)
        offer, pings = await self.challenges.make(
            person, opponent_id, rematch_terms(finished), channel_id
        )
        if not (self.posts and (message_id := await self.posts.offer(offer, pings))):
            await self.challenges.expire(offer.id)
            raise SealNotPosted
        await self.challenges.mark_posted(offer.id, message_id)
        return None

    async def channel(self, finished: PublicMatch) -> int:
        """Where it was played, if the server still allows play there."""
        if finished.by_replies:
            raise SealNotPosted
        board = await self.matches.board_of(finished)
        await self.servers.allowing_play(finished.guild_id, board.channel_id, board.parent_id)
        return board.channel_id

    async def sealed(self, finished: PublicMatch, person: Person, secret: bytes) -> Cup:
        """Dice whose seal has been posted."""
        if not (self.posts and (salt := await self.posts.announce(finished, person, secret))):
            raise SealNotPosted
        return Cup(secret, salt)
