"""Making and answering challenges, so that nobody can be pestered with them."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.admin.store import bars
from bot.core import places
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Sql, Transaction
from bot.core.when import When
from bot.matches.store import challenges, match_blocks, matches
from bot.matches.store.challenges import CoolDown, Pair
from bot.matches.turns import Turns
from bot.matches.values import CHALLENGE_TIMER, Challenge, StoredMatch
from bot.members.store import people, players, waits
from bot.members.values import Player
from engine.language import tr, tr_count
from engine.play.clock import DAY, HOUR, MINUTE
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.terms import Terms
from engine.refusals import Refusal

OPEN_FOR = DAY
LIVE_WAIT, SLOW_WAIT = 10 * MINUTE, 3 * DAY
"""How long a challenge to anyone is open."""
COOL_DOWN = HOUR
MAX_OPEN = 5
MAX_MATCHES = 100
RATED_WAIT, CHALLENGE_WAIT = "rated", "challenge"


async def check_room(sql: Sql, person: Person) -> None:
    if await matches.count_of(sql, person.guild_id, person.user_id, over=False) >= MAX_MATCHES:
        raise Refusal(
            tr_count(
                "You have {count} match in play here. Finish one first: `/games`.",
                "You have {count} matches in play here. Finish one first: `/games`.",
                MAX_MATCHES,
            )
        )


async def check_rated(
    sql: Sql, terms: Terms, person: Person, opponent_id: int | None = None
) -> None:
    if not terms.rated:
        return
    if await bars.is_barred(sql, person.guild_id, person.user_id):
        raise Refusal(
            tr("A manager has barred you from rated play here. Unrated games are open to you.")
        )
    if again := await waits.until(sql, person.user_id, RATED_WAIT):
        raise Refusal(
            tr(
                "You deleted your rated results, so you can play rated matches again {when}. "
                "Unrated games are open to you: `rated: False`.",
                when=again,
            )
        )
    waiting = opponent_id and await waits.until(sql, opponent_id, RATED_WAIT)
    if waiting or await bars.is_barred(sql, person.guild_id, opponent_id):
        raise Refusal(tr("That person cannot play rated matches here. Try `rated: False`."))


async def has_blocked(sql: Sql, user_id: int, other_id: int) -> bool:
    """By name, or from a match between servers."""
    by_name = other_id in await people.blocked_by(sql, user_id)
    return by_name or await match_blocks.has_blocked(sql, user_id, other_id)


async def is_open_to(sql: Sql, person: Person, opponent_id: int) -> bool:
    """One answer for a block and for refusing everyone, so that nobody learns which it is."""
    wishes, _ = await people.get(sql, opponent_id)
    return wishes.challenges and not await has_blocked(sql, opponent_id, person.user_id)


async def approach(tx: Transaction, person: Person, opponent_id: int, now: float) -> Pings:
    """How an opponent is to hear of a challenge or a report, which share one ping an hour."""
    if soon := await waits.until(tx, person.user_id, CHALLENGE_WAIT):
        raise Refusal(
            tr("You have just deleted your data. You can name an opponent {when}.", when=soon)
        )
    pair = Pair(person.user_id, opponent_id, person.guild_id)
    if await challenges.cool_down(tx, pair, now):
        return Pings.NONE
    await challenges.set_cool_down(tx, pair, CoolDown(False, now + COOL_DOWN), now)
    return (await people.get(tx, opponent_id))[0].pings


class Challenges:
    def __init__(
        self, db: Database, play_time: PlayTime, scheduler: Scheduler, turns: Turns
    ) -> None:
        self.on_expired: list[Callable[[Challenge], None]] = []
        self.on_lapse: list[Callable[[Transaction, Challenge], Awaitable[None]]] = []
        """Each writes what follows from a challenge that closes with no match."""
        self.on_posted: list[Callable[[Transaction, Challenge], Awaitable[None]]] = []
        self._db, self._play_time, self._turns = db, play_time, turns
        scheduler.handle(CHALLENGE_TIMER, self.expire)

    async def make(
        self,
        person: Person,
        opponent_id: int | None,
        terms: Terms,
        channel_id: int,
        thread: bool | None = None,
        *,
        once: bool = False,
    ) -> tuple[Challenge, Pings]:
        """The challenge, and how its opponent is to hear of it.

        With `once`, as for a button that may be pressed twice, the same must not be open already.
        """
        async with self._db.transaction() as tx:
            return await self.add(tx, person, opponent_id, terms, channel_id, thread, once=once)

    async def add(
        self,
        tx: Transaction,
        person: Person,
        opponent_id: int | None,
        terms: Terms,
        channel_id: int,
        thread: bool | None = None,
        *,
        once: bool = False,
    ) -> tuple[Challenge, Pings]:
        if opponent_id == person.user_id:
            raise Refusal(
                tr(
                    "You can't challenge yourself. Name someone else, or leave `opponent` out "
                    "and anyone may accept."
                )
            )
        by_replies = places.by_replies(person.guild_id)
        if by_replies and terms.rated:
            raise Refusal(tr("I am not a member here, so matches are unrated. Leave `rated` out."))
        if by_replies and thread:
            raise Refusal(
                tr("I am not a member here, so I cannot open a thread. Leave `thread` out.")
            )
        challenger = await players.enrol(tx, person)
        await check_room(tx, person)
        await check_rated(tx, terms, person, opponent_id)
        made = await challenges.made_by(tx, challenger.id)
        same = opponent_id, terms, channel_id
        if once and any((c.opponent_id, c.terms, c.channel_id) == same for c in made):
            raise Refusal(
                tr("You already have that challenge open here. `/challenge` makes another.")
            )
        if len(made) >= MAX_OPEN:
            raise Refusal(
                tr_count(
                    "You have {count} open challenge. Withdraw one first.",
                    "You have {count} open challenges. Withdraw one first.",
                    MAX_OPEN,
                )
            )
        pings = await self._approach(tx, person, opponent_id) if opponent_id else Pings.NONE
        if by_replies and pings is Pings.DM:
            pings = Pings.CHANNEL
        wait = LIVE_WAIT if terms.pace.is_live else SLOW_WAIT
        challenge = Challenge(
            id=0,
            guild_id=person.guild_id,
            channel_id=channel_id,
            message_id=None,
            challenger=challenger,
            opponent_id=opponent_id,
            terms=terms,
            secret=secrets.token_bytes(SECRET_BYTES),
            expires_at=self._play_time.now() + (OPEN_FOR if opponent_id else wait),
            thread=thread,
        )
        return replace(challenge, id=await challenges.add(tx, challenge)), pings

    async def _approach(self, tx: Transaction, person: Person, opponent_id: int) -> Pings:
        if not await is_open_to(tx, person, opponent_id):
            raise Refusal(tr("That person is not taking challenges."))
        now, pair = self._play_time.now(), Pair(person.user_id, opponent_id, person.guild_id)
        wait = await challenges.cool_down(tx, pair, now)
        if wait and wait.declined:
            again = When(self._play_time.time_of_day(wait.until))
            raise Refusal(
                tr("They declined your last challenge. You can ask again {when}.", when=again)
            )
        return await approach(tx, person, opponent_id, now)

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        if (left := await challenges.last_cool_down(tx, user_id) - self._play_time.now()) > 0:
            await waits.impose(tx, self._play_time, user_id, CHALLENGE_WAIT, left)

    async def mark_posted(self, challenge_id: int, message_id: int) -> None:
        async with self._db.transaction() as tx:
            await challenges.set_message(tx, challenge_id, message_id)
            if challenge := await challenges.get(tx, challenge_id):
                for write in self.on_posted:
                    await write(tx, challenge)

    async def get(self, challenge_id: int) -> Challenge | None:
        return await challenges.get(self._db.reader, challenge_id)

    async def open_between(self, by: Player, opponent: Player, terms: Terms) -> Challenge | None:
        offers = await challenges.open_to(self._db.reader, opponent.user_id or 0)
        return next((c for c in offers if c.challenger.id == by.id and c.terms == terms), None)

    async def open_to(self, person: Person) -> list[Challenge]:
        """Those that name the person and are listed where they are, the latest first."""
        found = await challenges.open_to(self._db.reader, person.user_id)
        return [c for c in found if places.is_listed(c.guild_id, c.channel_id, person.guild_id)]

    async def accept(
        self, challenge_id: int, person: Person, salt: int, *, in_thread: bool = False
    ) -> StoredMatch:
        async with self._db.transaction() as tx:
            challenge = await self.acceptable(tx, challenge_id, person)
            return await self.start(tx, challenge, person, salt, in_thread=in_thread)

    async def acceptable(self, sql: Sql, challenge_id: int, person: Person) -> Challenge:
        """The challenge, or a Refusal that says why this person may not accept it."""
        challenge = await self._find(sql, challenge_id, person)
        challenger_id = challenge.challenger.user_id
        if person.user_id == challenger_id:
            raise Refusal(tr("That is your own challenge. Someone else has to accept it."))
        blocked = await has_blocked(sql, challenger_id or 0, person.user_id)
        if blocked or challenge.opponent_id not in (None, person.user_id):
            raise Refusal(tr("That challenge is for someone else. Make one with `/challenge`."))
        await check_room(sql, person)
        await check_rated(sql, challenge.terms, person, challenger_id)
        return challenge

    async def start(
        self, tx: Transaction, challenge: Challenge, person: Person, salt: int, *, in_thread: bool
    ) -> StoredMatch:
        """`salt` is the id of the click, which nobody knew when the commitment was posted."""
        await challenges.remove(tx, challenge.id)
        pair = Pair(challenge.challenger.user_id, person.user_id, person.guild_id)
        await challenges.set_cool_down(tx, pair, None, self._play_time.now())
        seated = challenge.challenger, await players.enrol(tx, person)
        cup = Cup(challenge.secret, salt)
        place = challenge.guild_id, challenge.channel_id, in_thread or challenge.thread
        return await self._turns.start(tx, seated, challenge.terms, cup, *place)

    async def turn_down(self, challenge_id: int, person: Person) -> Challenge:
        """The opponent declines, or the challenger withdraws."""
        async with self._db.transaction() as tx:
            challenge = await self._find(tx, challenge_id, person)
            if person.user_id == challenge.opponent_id:
                now = self._play_time.now()
                pair = Pair(challenge.challenger.user_id, person.user_id, person.guild_id)
                await challenges.set_cool_down(tx, pair, CoolDown(True, now + COOL_DOWN), now)
            elif person.user_id != challenge.challenger.user_id:
                raise Refusal(tr("That challenge is someone else's, so only they can call it off."))
            await self._close(tx, challenge)
            return challenge

    async def expire(self, challenge_id: int) -> None:
        async with self._db.transaction() as tx:
            challenge = await challenges.get(tx, challenge_id)
            await challenges.remove(tx, challenge_id)
            if challenge:
                await self._close(tx, challenge)
                tx.after_commit += [partial(tell, challenge) for tell in self.on_expired]

    async def _close(self, tx: Transaction, challenge: Challenge) -> None:
        await challenges.remove(tx, challenge.id)
        for write in self.on_lapse:
            await write(tx, challenge)

    async def _find(self, sql: Sql, challenge_id: int, person: Person) -> Challenge:
        challenge = await challenges.get(sql, challenge_id)
        if not challenge or challenge.guild_id != person.guild_id:
            raise Refusal(
                tr("That challenge is no longer open. If it was accepted, `/games` has its match.")
            )
        return challenge
