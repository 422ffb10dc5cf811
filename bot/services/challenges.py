"""Making and answering challenges."""

import secrets
from dataclasses import replace

from bot.services.common import Now
from bot.services.matches import Matches
from bot.store import challenges, players
from bot.store.database import Database, Transaction
from bot.store.values import Challenge, Person, Table, Terms
from engine.dice import SECRET_BYTES, Cup
from engine.refusals import Refusal

OPEN_FOR = 24 * 3600


class Challenges:
    def __init__(self, db: Database, now: Now, matches: Matches) -> None:
        self._db, self._now, self._matches = db, now, matches

    async def make(
        self, person: Person, opponent_id: int | None, terms: Terms, channel_id: int
    ) -> Challenge:
        if opponent_id == person.user_id:
            raise Refusal(
                "You can't challenge yourself. Name someone else, or leave `opponent` out "
                "and anyone may accept."
            )
        terms.rules.checked()
        async with self._db.transaction() as tx:
            challenge = Challenge(
                id=0,
                guild_id=person.guild_id,
                channel_id=channel_id,
                message_id=None,
                challenger=await players.enrol(tx, person),
                opponent_id=opponent_id,
                terms=terms,
                secret=secrets.token_bytes(SECRET_BYTES),
                expires_at=self._now() + OPEN_FOR,
            )
            return replace(challenge, id=await challenges.add(tx, challenge))

    async def mark_posted(self, challenge_id: int, message_id: int) -> None:
        async with self._db.transaction() as tx:
            await challenges.set_message(tx, challenge_id, message_id)

    async def accept(self, challenge_id: int, person: Person, salt: int) -> Table:
        """`salt` is the id of the click, which nobody knew when the commitment was posted."""
        async with self._db.transaction() as tx:
            challenge = await self._take(tx, challenge_id, person)
            if person.user_id == challenge.challenger.user_id:
                raise Refusal("That is your own challenge. Someone else has to accept it.")
            if challenge.opponent_id not in (None, person.user_id):
                raise Refusal("That challenge is for someone else. Make one with `/challenge`.")
            seated = challenge.challenger, await players.enrol(tx, person)
            cup = Cup(challenge.secret, salt)
            return await self._matches.start(
                tx, seated, challenge.terms, cup, challenge.guild_id, challenge.channel_id
            )

    async def turn_down(self, challenge_id: int, person: Person) -> Challenge:
        """The opponent declines, or the challenger withdraws."""
        async with self._db.transaction() as tx:
            challenge = await self._take(tx, challenge_id, person)
            if person.user_id not in (challenge.challenger.user_id, challenge.opponent_id):
                raise Refusal("That challenge is someone else's, so only they can call it off.")
            return challenge

    async def expire(self, challenge_id: int) -> Challenge | None:
        async with self._db.transaction() as tx:
            challenge = await challenges.get(tx, challenge_id)
            await challenges.remove(tx, challenge_id)
            return challenge

    async def _take(self, tx: Transaction, challenge_id: int, person: Person) -> Challenge:
        """Close an open challenge. A Refusal later in the transaction opens it again."""
        challenge = await challenges.get(tx, challenge_id)
        if not challenge or challenge.guild_id != person.guild_id:
            raise Refusal("That challenge is no longer open. Make a new one with `/challenge`.")
        if challenge.expires_at <= self._now():
            raise Refusal("That challenge has expired. Make a new one with `/challenge`.")
        await challenges.remove(tx, challenge_id)
        return challenge
