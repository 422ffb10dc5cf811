"""A server is welcomed once, however often the bot finds itself in it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.admin.store import welcomed
from bot.core import outbox
from bot.core.outbox import Facts
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database
from engine.play.clock import DAY

NEW_FOR = 30 * DAY
"""A bot that joined before this is no news, even to a database that has not heard of the server."""


@dataclass(frozen=True)
class Welcome(Facts):
    kind = "welcome"


@dataclass
class Welcoming:
    db: Database
    play_time: PlayTime

    def is_new(self, joined_at: float) -> bool:
        return self.play_time.wall() < joined_at + NEW_FOR

    async def welcome(self, channels: Mapping[int, int | None]) -> None:
        """By server, the channel for it. One with nowhere to post goes without, for good."""
        async with self.db.transaction() as tx:
            for guild_id, channel_id in channels.items():
                if await welcomed.add(tx, guild_id) and channel_id:
                    await outbox.add(tx, guild_id, channel_id, Welcome())
