"""Posting a position in a channel, for someone who is not in Discord to type the command."""

from dataclasses import dataclass
from typing import Protocol

from bot.core import outbox, places
from bot.core.outbox import Facts
from bot.core.person import Person
from bot.core.storage.database import Database
from bot.core.throttle import Allowance
from bot.members.store import players
from bot.members.values import Player
from engine import Snapshot
from engine.language import tr
from engine.play.clock import MINUTE
from engine.refusals import Refusal

POSTS_A_MINUTE = 3


@dataclass(frozen=True)
class PostedPosition(Facts):
    kind = "position"
    id: str
    player: int
    in_dm: bool


class KnownChannels(Protocol):
    def name_of(self, channel_id: int) -> str: ...

    async def may_post_for(self, guild_id: int, channel_id: int, user_id: int) -> bool: ...


class Posting:
    channels: KnownChannels | None = None
    """The side in Discord sets it."""

    def __init__(self, db: Database) -> None:
        self._db, self._tries = db, Allowance(POSTS_A_MINUTE, MINUTE)

    def channel_name(self, person: Person, channel_id: int) -> str | None:
        """Empty if it is not known, and None where the bot can only answer commands."""
        if self.channels is None or not channel_id or places.by_replies(person.guild_id):
            return None
        return self.channels.name_of(channel_id)

    async def post(self, person: Person, channel_id: int, snapshot: Snapshot) -> None:
        """A try that is refused counts too, since each is a question for Discord."""
        guild_id, user_id = person.guild_id, person.user_id
        if self.channels is None or self.channel_name(person, channel_id) is None:
            raise Refusal(tr("I cannot post there. Copy the ID, and give it to /position."))
        if not self._tries.has_room(user_id):
            raise Refusal(
                tr("Too fast: the limit is {limit} posts a minute.", limit=POSTS_A_MINUTE)
            )
        self._tries.use(user_id)
        if guild_id and not await self.channels.may_post_for(guild_id, channel_id, user_id):
            raise Refusal(
                tr(
                    "That was not posted: you and I must both be able to write in the channel "
                    "where you asked for your link."
                )
            )
        async with self._db.transaction() as tx:
            player = await players.enrol(tx, person)
            await outbox.add(
                tx, guild_id, channel_id, PostedPosition(snapshot.id, player.id, not guild_id)
            )

    async def poster(self, posted: PostedPosition) -> Player | None:
        return await players.get(self._db.reader, posted.player)
