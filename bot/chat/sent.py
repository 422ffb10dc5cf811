"""A message that an interaction's token can still change, outside its channel's rate limits."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.failures import FAILURES, describe
from bot.chat.payload import Payload
from bot.chat.post import Post

log = logging.getLogger(__name__)

# Left alone, aiohttp waits five minutes for a lost answer.
PATIENCE_SECONDS = 10


class Sent:
    """It holds the token, which is a secret, so it lives only in memory. That lasts 15 minutes."""

    def __init__(
        self,
        interaction: discord.Interaction,
        message_id: int,
        draw: Callable[[Post], Awaitable[Payload]],
        *,
        follow_up: bool = False,
    ) -> None:
        self.id = message_id
        self._interaction, self._draw, self._follow_up = interaction, draw, follow_up
        self._lock = asyncio.Lock()

    @property
    def seconds_left(self) -> float:
        return (self._interaction.expires_at - discord.utils.utcnow()).total_seconds()

    async def replace(self, post: Post) -> bool:
        interaction = self._interaction

        async def edit() -> None:
            # Drawn in turn, so that a slow picture cannot be overtaken by an earlier one.
            changes = (await self._draw(post)).to_edit()
            if self._follow_up:
                await interaction.followup.edit_message(self.id, **changes)
            else:
                await interaction.edit_original_response(**changes)

        return await self._call(edit)

    async def delete(self) -> bool:
        if self._follow_up:
            return await self._call(partial(self._interaction.followup.delete_message, self.id))
        return await self._call(self._interaction.delete_original_response)

    async def _call(self, change: Callable[[], Awaitable[None]]) -> bool:
        async with self._lock:
            if self.seconds_left <= 0:
                return False
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await change()
            except FAILURES as error:
                log.info("Message %d could not be changed (%s)", self.id, describe(error))
                return False
            return True


class Editable:
    """Messages by id, each for as long as the token that last wrote it is good."""

    def __init__(self) -> None:
        self._kept: OrderedDict[int | None, Sent] = OrderedDict()

    def keep(self, sent: Sent | None) -> None:
        if sent:
            self._kept[sent.id] = sent
            self._kept.move_to_end(sent.id)
        while self._kept and next(iter(self._kept.values())).seconds_left <= 0:
            self._kept.popitem(last=False)

    def get(self, message_id: int | None) -> Sent | None:
        return self._kept.get(message_id)

    def pop(self, message_id: int | None) -> Sent | None:
        return self._kept.pop(message_id, None)
