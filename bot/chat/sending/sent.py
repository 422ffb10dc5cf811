"""A message that an interaction's token can still change, outside its channel's rate limits."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.post import Post
from bot.chat.sending.failures import FAILURES, describe, with_retries
from bot.chat.sending.payload import Payload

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
        self._draw, self._expires_at = draw, interaction.expires_at
        self._lock = asyncio.Lock()
        # A follow-up needs only the webhook, which takes far less memory than its interaction.
        self._edit: Callable[..., Awaitable[object]] = interaction.edit_original_response
        self._delete: Callable[[], Awaitable[None]] = interaction.delete_original_response
        if follow_up:
            self._edit = partial(interaction.followup.edit_message, message_id)
            self._delete = partial(interaction.followup.delete_message, message_id)

    @property
    def seconds_left(self) -> float:
        return (self._expires_at - discord.utils.utcnow()).total_seconds()

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    async def replace(self, post: Post, *, retry: bool = False) -> bool:
        """With `retry` it waits out a failing Discord, which can take minutes."""

        async def edit() -> None:
            # Drawn in turn, so that a slow picture cannot be overtaken by an earlier one.
            await self._edit(**(await self._draw(post)).to_edit())

        return await self._call(edit, retry=retry)

    async def delete(self) -> bool:
        return await self._call(self._delete)

    async def _call(self, change: Callable[[], Awaitable[None]], *, retry: bool = False) -> bool:
        async def attempt() -> bool:
            if self.seconds_left <= 0:
                return False
            async with asyncio.timeout(PATIENCE_SECONDS):
                await change()
            return True

        async with self._lock:
            try:
                return await (with_retries(attempt) if retry else attempt())
            except FAILURES as error:
                log.info("Message %d could not be changed (%s)", self.id, describe(error))
                return False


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
