"""The answer to one interaction, whatever state Discord's deadline has left it in."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

import discord

from bot.delivery.easel import Easel
from bot.delivery.failures import FAILURES, describe
from bot.delivery.payload import Payload
from bot.messages.post import Post

log = logging.getLogger(__name__)

# Left alone, aiohttp waits five minutes for a lost answer, and the match would wait with it.
PATIENCE_SECONDS = 10


class _State(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    """A command was deferred, and its private placeholder waits to be filled."""
    HOLDING = auto()
    """A click was deferred, which shows nothing."""
    ANSWERED = auto()


class Reply:
    """Each method picks the first response, an edit or a follow-up, and none raises.

    A deferral is always private or silent, since visibility cannot change afterwards:
    a refusal can then stay private, and anything public goes out as a follow-up.
    """

    def __init__(self, interaction: discord.Interaction, easel: Easel) -> None:
        self._interaction, self._easel = interaction, easel
        self._state = _State.UNANSWERED
        self._lock = asyncio.Lock()
        self._follow_up_id: int | None = None
        self._began = time.monotonic()
        self.first_response_seconds = 0.0
        self.deferred = False
        self.channel_id = interaction.channel_id or 0
        message = interaction.message
        self.clicked_id = message.id if message else None
        self.clicked_private = bool(message and message.flags.ephemeral)
        self.can_attach = not interaction.guild_id or interaction.app_permissions.attach_files

    @property
    def answered(self) -> bool:
        return self._state is _State.ANSWERED

    async def _payload(self, post: Post) -> Payload:
        return await Payload.of(post, self._easel, can_attach=self.can_attach)

    @asynccontextmanager
    async def _calling(self, then: _State = _State.ANSWERED) -> AsyncIterator[_State]:
        """Yields the state before this call to Discord. A failure is logged and ends the block."""
        async with self._lock:
            state, self._state = self._state, then
            if state is _State.UNANSWERED:
                self.first_response_seconds = time.monotonic() - self._began
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    yield state
            except FAILURES as error:
                log.warning(
                    "Interaction %d got no reply (%s)", self._interaction.id, describe(error)
                )

    async def defer(self) -> None:
        if self._state is _State.UNANSWERED:
            self.deferred = True
            async with self._calling(_State.HOLDING if self.clicked_id else _State.THINKING):
                await self._interaction.response.defer(ephemeral=True)

    async def private(self, post: Post | str) -> int | None:
        return await self._send(Post(post) if isinstance(post, str) else post, private=True)

    async def public(self, post: Post) -> int | None:
        """The new message's id, or None if it is not known to have arrived."""
        return await self._send(post, private=False)

    async def update(self, post: Post) -> bool:
        """Replace the clicked message."""
        payload = await self._payload(post)
        async with self._calling() as state:
            if state is _State.UNANSWERED:
                await self._interaction.response.edit_message(**payload.to_edit())
            else:
                await self._interaction.edit_original_response(**payload.to_edit())
            return True
        return False

    async def revise(self, post: Post) -> bool:
        """Replace the last message that this reply sent. False once its token has expired."""
        interaction = self._interaction
        if interaction.is_expired():
            return False
        async with self._calling():
            # Drawn in turn, so that a slow picture cannot be overtaken by an earlier revision.
            changes = (await self._payload(post)).to_edit()
            if self._follow_up_id:
                await interaction.followup.edit_message(self._follow_up_id, **changes)
            else:
                await interaction.edit_original_response(**changes)
            return True
        return False

    async def panel(self, post: Post | str) -> None:
        """A private answer that takes the place of the private message it was asked from."""
        if self.clicked_private:
            await self.update(Post(post) if isinstance(post, str) else post)
        else:
            await self.private(post)

    async def _send(self, post: Post, *, private: bool) -> int | None:
        payload = await self._payload(post)
        interaction = self._interaction
        async with self._calling() as state:
            if state is _State.UNANSWERED:
                sent = await interaction.response.send_message(
                    **payload.to_send(), ephemeral=private
                )
                return sent.message_id
            if state is _State.THINKING:
                if private:
                    return (await interaction.edit_original_response(**payload.to_edit())).id
                # Left unfilled, the placeholder would swallow the follow-up.
                await interaction.edit_original_response(
                    content="Done.", allowed_mentions=discord.AllowedMentions.none()
                )
            message = await interaction.followup.send(
                **payload.to_send(), ephemeral=private, wait=True
            )
            self._follow_up_id = message.id
            return int(message.id)
        return None
