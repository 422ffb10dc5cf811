"""Matches between members of different servers: who may meet, rematches and blocks.

Such a match has a place of its own, whose players have a name and no username. So nothing that
shows or exports a match has more than that name to give away.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.admin.store import bars, open_servers
from bot.core import outbox
from bot.core.outbox import Facts, Pings
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.core.places import BETWEEN_SERVERS
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Sql, Transaction
from bot.matches.opponents.challenges import MAX_MATCHES
from bot.matches.store import agreements, match_blocks, matches, seats
from bot.matches.store.match_blocks import MatchBlock
from bot.matches.turns import NoSuchMatch, Turns
from bot.matches.values import StoredMatch
from bot.members.store import people, players
from engine.language import tr, tr_count
from engine.play.clock import DAY, MINUTE
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.terms import Terms
from engine.refusals import Refusal

LIVE_REMATCH_LASTS, SLOW_REMATCH_LASTS = 5 * MINUTE, DAY
MAX_BLOCKS = 4 * MAX_CHOICES  # As many as one message's menus can list.


@dataclass(frozen=True)
class RematchAsked(Facts):
    kind = "rematch-asked"
    match_id: int
    seat: int
    """Of the player who asks."""
    in_server: bool = False


def name_shown(person: Person) -> str:
    """Discord gives the username of someone with no display name, and a username finds them."""
    return f"{person.name[0].upper()}." if person.name == person.username else person.name


async def is_offered(sql: Sql, person: Person) -> bool:
    """Whether the person's server lets them play people from others."""
    barred = await bars.is_barred(sql, person.guild_id, person.user_id)
    return not barred and await open_servers.is_open(sql, person.guild_id)


async def takes_part(sql: Sql, person: Person) -> bool:
    return await agreements.has_agreed(sql, person) and await is_offered(sql, person)


async def may_meet(sql: Sql, first: Person, second: Person, *, asked: bool = False) -> bool:
    """Whether two people, each in their own server, may begin a match.

    If the first has `asked` for it, whom they block by name is ignored. Otherwise they could block
    one suspect after another, and learn from a refusal who the second is.
    """
    for person, other in ((first, second), (second, first)):
        if not await takes_part(sql, person):
            return False
        blocked = [] if asked and person is first else await people.blocked_by(sql, person.user_id)
        if other.user_id in (person.user_id, *blocked):
            return False
        if await matches.count_of(sql, person.guild_id, person.user_id, over=False) >= MAX_MATCHES:
            return False
    return not await match_blocks.is_between(sql, first.user_id, second.user_id)


def _seat_of(stored: StoredMatch, person: Person) -> int:
    seat = stored.seat_of(person.user_id)
    if seat is None or not stored.between_servers:
        raise NoSuchMatch
    return seat


@dataclass
class BetweenServers:
    db: Database
    play_time: PlayTime
    turns: Turns

    def __post_init__(self) -> None:
        self.on_rematch_asked: Callable[[int, int], None] = lambda user_id, other_id: None

    async def agreement(self, person: Person) -> bool | None:
        """Whether they have agreed. None if it is not offered to them."""
        sql = self.db.reader
        return await agreements.has_agreed(sql, person) if await is_offered(sql, person) else None

    async def agree(self, person: Person, agreed: bool) -> None:
        async with self.db.transaction() as tx:
            if agreed and not await is_offered(tx, person):
                raise Refusal(tr("Play with other servers is not open to you here."))
            await agreements.set_agreed(tx, person, agreed)

    async def start(
        self, tx: Transaction, pair: Sequence[tuple[Person, int]], terms: Terms, cup: Cup
    ) -> StoredMatch:
        """For two who `may_meet`, each with the channel in which they looked for a match."""
        first, second = [
            await players.enrol(tx, Person(BETWEEN_SERVERS, each.user_id, name_shown(each), ""))
            for each, _ in pair
        ]
        terms = replace(terms, rated=False)
        stored = await self.turns.start(
            tx, (first, second), terms, cup, BETWEEN_SERVERS, seats.NO_CHANNEL
        )
        for seat, (person, channel_id) in enumerate(pair):
            await seats.add(tx, stored.id, seat, person, channel_id)
        return stored

    async def rematch(
        self, finished: StoredMatch, person: Person, salt: int
    ) -> StoredMatch | bytes:
        """The new match if the other has asked too, or else the secret of the dice that it will
        have. `salt` is the id of the click, which nobody knew when their seal was shown."""
        seat, now = _seat_of(finished, person), self.play_time.now()
        async with self.db.transaction() as tx:
            sat = await seats.of_match(tx, finished.id)
            pair = [
                Person(sat[each].guild_id, sat[each].user_id, finished.players[each].name, "")
                for each in sorted(sat)
            ]
            # One answer for a block, a bar and a closed server, which are the other's business.
            is_over = finished.match.outcome and len(pair) == 2
            if not (is_over and await may_meet(tx, pair[seat], pair[1 - seat], asked=True)):
                raise Refusal(tr("A rematch with that player is not possible now."))
            own, other = sat[seat], sat[1 - seat]
            if other.rematch_secret and (other.rematch_until or 0) > now:
                await seats.close_rematch(tx, finished.id)
                cup = Cup(other.rematch_secret, salt)
                again = (pair[1 - seat], other.channel_id), (pair[seat], own.channel_id)
                return await self.start(tx, again, finished.terms, cup)
            secret = own.rematch_secret or secrets.token_bytes(SECRET_BYTES)
            lasts = LIVE_REMATCH_LASTS if finished.terms.pace.is_live else SLOW_REMATCH_LASTS
            await seats.ask_for_rematch(tx, finished.id, seat, secret, now + lasts)
            tx.after_commit.append(partial(self.on_rematch_asked, own.user_id, other.user_id))
            # Told once, so that pressing it again pesters nobody.
            if not own.rematch_secret and finished.pings_for(1 - seat) is not Pings.NONE:
                facts = RematchAsked(finished.id, seat)
                await outbox.add(tx, BETWEEN_SERVERS, other.user_id, facts, direct=True)
            return secret

    async def rematch_secret(self, facts: RematchAsked) -> bytes | None:
        """None once the request no longer stands."""
        asker = (await seats.of_match(self.db.reader, facts.match_id)).get(facts.seat)
        stands = asker and (asker.rematch_until or 0) > self.play_time.now()
        return asker.rematch_secret if asker and stands else None

    async def set_blocked(self, stored: StoredMatch, person: Person, blocked: bool) -> None:
        """Block the person's opponent in this match, or lift that."""
        opponent_id = stored.players[1 - _seat_of(stored, person)].user_id
        async with self.db.transaction() as tx:
            if not blocked:
                await match_blocks.remove(tx, person.user_id, stored.id, opponent_id)
                return
            if opponent_id is None:
                raise Refusal(tr("Your opponent no longer plays here."))
            await match_blocks.add(tx, person.user_id, stored.id, opponent_id)
            if len(await match_blocks.made_by(tx, person.user_id)) > MAX_BLOCKS:
                raise Refusal(
                    tr_count(
                        "You can block {count} player from other servers. Unblock one first.",
                        "You can block {count} players from other servers. Unblock one first.",
                        MAX_BLOCKS,
                    )
                )

    async def blocks_of(self, person: Person) -> list[MatchBlock]:
        return await match_blocks.made_by(self.db.reader, person.user_id)
