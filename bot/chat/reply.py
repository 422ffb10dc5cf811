"""The answer to one interaction, whatever state Discord's deadline has left it in."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto

import discord

from bot.chat.failures import FAILURES, describe
from bot.chat.payload import Payload
from bot.chat.permissions import what_is_missing
from bot.chat.post import Post
from bot.chat.render_pool import RenderPool
from bot.core.counters import Counters
from bot.core.tasks import Tasks

log = logging.getLogger(__name__)

# Discord allows three seconds for a first response; the rest is for the network.
DEFER_AFTER = 1.5
# Left alone, aiohttp waits five minutes for a lost answer.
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

    A reply that is kept waiting defers itself, privately or silently, since visibility cannot
    change afterwards: a refusal can then stay private, and anything public is a follow-up.

    An upload counts towards Discord's three seconds and cannot be overtaken, so a post with one is
    deferred first. With `direct` it is not, for a caller who has another way should this one fail.
    """

    def __init__(
        self, interaction: discord.Interaction, render_pool: RenderPool, counters: Counters
    ) -> None:
        self._interaction, self._render_pool, self._counters = interaction, render_pool, counters
        self._state = _State.UNANSWERED
        self._lock = asyncio.Lock()
        self._follow_up_id: int | None = None
        self._began = time.monotonic()
        self._watchdog: asyncio.TimerHandle | None = None
        self.message_id: int | None = None
        """The message that `revise` replaces: the last that was sent or updated."""
        self.channel_id = interaction.channel_id or 0
        message = interaction.message
        self.clicked_id = message.id if message else None
        self.clicked_private = bool(message and message.flags.ephemeral)
        self.can_attach = not interaction.guild_id or interaction.app_permissions.attach_files
        # A reply may be kept for as long as its token lasts, and this is most of its memory.
        interaction.message = None

    @property
    def answered(self) -> bool:
        return self._state is _State.ANSWERED

    @property
    def expired(self) -> bool:
        return self._interaction.is_expired()

    @property
    def missing(self) -> str:
        """What the bot cannot do where this was asked, and the cure. Empty if all is well."""
        return what_is_missing(self._interaction)

    def defer_when_late(self, lag: float, tasks: Tasks) -> None:
        self._watchdog = asyncio.get_running_loop().call_later(
            max(0, DEFER_AFTER - lag), lambda: tasks.start(self._defer_late())
        )

    def give_up(self) -> None:
        """Leave the interaction without an answer."""
        if self._watchdog:
            self._watchdog.cancel()
        self._watchdog = None

    async def _defer_late(self) -> None:
        self._counters.deferred += self._state is _State.UNANSWERED
        await self.defer()

    async def _payload(self, post: Post) -> Payload:
        return await Payload.of(post, self._render_pool, can_attach=self.can_attach)

    @asynccontextmanager
    async def _calling(self, then: _State = _State.ANSWERED) -> AsyncIterator[_State]:
        """Yields the state before this call to Discord. A failure is logged and ends the block."""
        async with self._lock:
            state, self._state = self._state, then
            if state is _State.UNANSWERED:
                self.give_up()
                self._counters.first_response_seconds += time.monotonic() - self._began
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    yield state
            except FAILURES as error:
                log.warning(
                    "Interaction %d got no reply (%s)", self._interaction.id, describe(error)
                )

    async def defer(self) -> None:
        if self._state is _State.UNANSWERED:
            async with self._calling(_State.HOLDING if self.clicked_id else _State.THINKING):
                await self._interaction.response.defer(ephemeral=True)

    async def private(self, post: Post | str) -> int | None:
        return await self._send(Post(post) if isinstance(post, str) else post, True, False)

    async def public(self, post: Post, *, direct: bool = False) -> int | None:
        """The new message's id, or None if it is not known to have arrived."""
        return await self._send(post, False, direct)

    async def update(self, post: Post, *, direct: bool = False) -> bool:
        """Replace the clicked message."""
        payload = await self._payload(post)
        if payload.has_uploads and not direct:
            await self.defer()
        async with self._calling() as state:
            if state is _State.UNANSWERED:
                await self._interaction.response.edit_message(**payload.to_edit())
            else:
                await self._interaction.edit_original_response(**payload.to_edit())
            self.message_id, self._follow_up_id = self.clicked_id, None
            return True
        return False

    async def revise(self, post: Post) -> bool:
        """Replace the message `message_id`, outside its channel's rate limit.

        False once the token has expired, which takes 15 minutes.
        """
        interaction = self._interaction
        if self.expired:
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
        if self.clicked_private and self.clicked_id:
            await self.update(Post(post) if isinstance(post, str) else post)
        else:
            await self.private(post)

    async def _send(self, post: Post, private: bool, direct: bool) -> int | None:
        payload = await self._payload(post)
        # A placeholder that is filled in pings nobody.
        deferring = payload.has_uploads and not direct and not post.ping
        interaction = self._interaction
        async with self._calling() as state:
            follow_up_id = None
            if state is _State.UNANSWERED and not deferring:
                response = interaction.response
                sent = await response.send_message(**payload.to_send(), ephemeral=private)
                message_id = sent.message_id
            elif state is _State.UNANSWERED or (state is _State.THINKING and private):
                if state is _State.UNANSWERED:
                    self.clicked_id = None  # The token now stands for the new message.
                    await interaction.response.defer(ephemeral=private, thinking=True)
                message_id = (await interaction.edit_original_response(**payload.to_edit())).id
            else:
                if state is _State.THINKING:
                    # Left unfilled, the placeholder would swallow the follow-up.
                    await interaction.edit_original_response(
                        content="Done.", allowed_mentions=discord.AllowedMentions.none()
                    )
                message = await interaction.followup.send(
                    **payload.to_send(), ephemeral=private, wait=True
                )
                message_id = follow_up_id = message.id
            self.message_id, self._follow_up_id = message_id, follow_up_id
            return message_id
        return None
