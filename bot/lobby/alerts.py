"""Telling those who asked when someone is looking for a match in a channel."""

from dataclasses import dataclass

from bot.core import outbox
from bot.core.outbox import Facts, Pings
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.lobby import store
from bot.matches.opponents.pairing import may_meet
from bot.matches.store import challenges
from bot.matches.values import Challenge
from bot.members.store import people, players
from engine.language import tr
from engine.play.clock import HOUR
from engine.refusals import Refusal

QUIET_HOURS = 6
"""Nobody is told more often than once in so long, in one server."""
MAX_TOLD = 20
"""About one challenge. Those who were told longest ago come first."""


@dataclass(frozen=True)
class SomeoneLooking(Facts):
    kind = "someone-looking"
    challenge_id: int
    user_ids: tuple[int, ...]
    direct: bool


@dataclass
class Alerts:
    db: Database
    play_time: PlayTime

    async def is_on(self, user_id: int, channel_id: int) -> bool:
        return await store.is_on(self.db.reader, user_id, channel_id)

    async def turn_on(self, person: Person, channel_id: int) -> None:
        if person.guild_id <= 0:
            raise Refusal(tr("I can tell you that only in a server that has added me."))
        async with self.db.transaction() as tx:
            await store.add(tx, (await players.enrol(tx, person)).id, channel_id)

    async def turn_off(self, user_id: int, channel_id: int) -> None:
        async with self.db.transaction() as tx:
            await store.remove(tx, user_id, channel_id)

    async def forget_channel(self, guild_id: int, channel_id: int) -> None:
        async with self.db.transaction() as tx:
            await store.remove_all(tx, channel_id)

    async def tell(self, tx: Transaction, challenge: Challenge) -> None:
        """Of a challenge that has just been posted, unless it has found someone already."""
        if challenge.opponent_id or await challenges.is_asking(tx, challenge):
            return
        now, guild_id = self.play_time.now(), challenge.guild_id
        told: dict[int, bool] = {}
        for person in await store.due(tx, challenge.channel_id, now):
            if len(told) == MAX_TOLD:
                break
            if await may_meet(tx, person, challenge):
                await store.keep_quiet(tx, person, now + QUIET_HOURS * HOUR)
                told[person.user_id] = (await people.get(tx, person.user_id))[0].pings is Pings.DM
        for user_id in filter(told.get, told):
            facts = SomeoneLooking(challenge.id, (user_id,), True)
            await outbox.add(tx, guild_id, user_id, facts, direct=True)
        if here := tuple(user_id for user_id, direct in told.items() if not direct):
            facts = SomeoneLooking(challenge.id, here, False)
            await outbox.add(tx, guild_id, challenge.channel_id, facts)
