"""The answer to one interaction, whatever state Discord's deadline has left it in."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto
from functools import partial

import discord

from bot.chat.forms import Form, modal_of
from bot.chat.installs import place_of
from bot.chat.permissions import what_is_missing
from bot.chat.post import CLOSE_BOARD, Post
from bot.chat.sending.drawing import Drawing
from bot.chat.sending.failures import FAILURES, describe
from bot.chat.sending.payload import Payload
from bot.chat.sending.sent import PATIENCE_SECONDS, Sent
from bot.core import places
from bot.core.counters import Counters
from bot.core.tasks import Tasks
from engine.language import tr, translatable

log = logging.getLogger(__name__)

# Discord allows three seconds for a first response; the rest is for the network.
DEFER_AFTER = 1.5
KEPT_PRIVATE = translatable(
    "Discord shows my replies here only to you, so a new board cannot be shared here. That takes "
    "the Use External Apps and Send Messages permissions. You can always play in a DM."
)
UPLOAD_SECONDS = 300  # For an upload that has no other way to arrive: 10 MB at 300 kbit/s.


class _State(Enum):
    UNANSWERED = auto()
    THINKING = auto()
    """A command was deferred, and its private placeholder waits to be filled."""
    HOLDING = auto()
    """A click was deferred, which shows nothing."""
    ANSWERED = auto()


def _has_close_button(message: discord.Message) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    ids = (control.custom_id or "" for row in rows for control in row.children)
    return any(each.startswith(f"{CLOSE_BOARD.name}:") for each in ids)


class Reply:
    """Each method picks the first response, an edit or a follow-up, and none raises.

    A reply that is kept waiting defers itself, privately or silently, since visibility cannot
    change afterwards: a refusal can then stay private, and anything public is a follow-up.

    An upload counts towards Discord's three seconds and cannot be overtaken, so a post with one is
    deferred first. With `direct` it is not, for a caller who has another way should this one fail.
    """

    def __init__(
        self, interaction: discord.Interaction, drawing: Drawing, counters: Counters
    ) -> None:
        self._interaction, self._counters = interaction, counters
        self._state = _State.UNANSWERED
        self._lock = asyncio.Lock()
        self._last_was_private = False
        self._began = time.monotonic()
        self._watchdog: asyncio.TimerHandle | None = None
        self.last: Sent | None = None
        """The message that was last sent or updated."""
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        message = interaction.message
        self.clicked_id = message.id if message else None
        self.clicked_text = message.content if message else ""
        private = bool(message and message.flags.ephemeral)
        self.clicked_lasting = private and message is not None and _has_close_button(message)
        """A private message with a Close button, which no panel takes the place of."""
        self.clicked_private = private and not self.clicked_lasting
        self.can_attach = not interaction.guild_id or interaction.app_permissions.attach_files
        self._payload = partial(Payload.of, drawing=drawing, can_attach=self.can_attach)
        # A reply may be kept for as long as its token lasts, and this is most of its memory.
        interaction.message = None

    @property
    def answered(self) -> bool:
        return self._state is _State.ANSWERED

    @property
    def is_untouched(self) -> bool:
        """Whether what is sent next is the first response, and so no follow-up."""
        return self._state is _State.UNANSWERED

    @property
    def follows_private(self) -> bool:
        """Whether a public post would be drawn as a reply to a message that others cannot see."""
        clicked = self.clicked_private or self.clicked_lasting
        return clicked or self._state is _State.THINKING or self._last_was_private

    @property
    def missing(self) -> str:
        """What the bot cannot do where this was asked, and the cure. Empty if all is well."""
        return what_is_missing(self._interaction)

    def leave_clicked(self) -> None:
        """From now on, nothing takes the place of the private message that was clicked."""
        self.clicked_lasting = self.clicked_private = False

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
        self._counters.deferred += self.is_untouched
        await self.defer()

    @asynccontextmanager
    async def _calling(
        self, then: _State = _State.ANSWERED, *, uploading: bool = False
    ) -> AsyncIterator[_State]:
        """Yields the state before this call to Discord. A failure is logged and ends the block."""
        async with self._lock:
            state, self._state = self._state, then
            if state is _State.UNANSWERED:
                self.give_up()
                self._counters.first_response_seconds += time.monotonic() - self._began
            try:
                async with asyncio.timeout(UPLOAD_SECONDS if uploading else PATIENCE_SECONDS):
                    yield state
            except FAILURES as error:
                log.warning(
                    "Interaction %d got no reply (%s)", self._interaction.id, describe(error)
                )

    async def defer(self) -> None:
        if self.is_untouched:
            async with self._calling(_State.HOLDING if self.clicked_id else _State.THINKING):
                await self._interaction.response.defer(ephemeral=True, thinking=not self.clicked_id)

    async def form(self, form: Form) -> None:
        """Discord takes a form only as the first response, so open it before any slow work."""
        if self.is_untouched:
            async with self._calling():
                await self._interaction.response.send_modal(modal_of(form))
        else:
            await self.private(tr("I was too slow to open that form. Try again."))

    async def private(self, post: Post | str, *, direct: bool = False) -> int | None:
        return await self._send(Post(post) if isinstance(post, str) else post, True, direct)

    async def public(self, post: Post, *, direct: bool = False) -> int | None:
        """The new message's id, or None if it is not known to have arrived."""
        message_id = await self._send(post, False, direct)
        hidden = message_id and self._last_was_private
        if hidden and self.last and places.by_replies(place_of(self._interaction)):
            await self.last.replace(Post(tr(KEPT_PRIVATE)))
            return None
        return message_id

    async def update(self, post: Post, *, direct: bool = False) -> bool:
        """Replace the clicked message."""
        payload = await self._payload(post)
        if payload.has_uploads and not direct:
            await self.defer()
        async with self._calling(uploading=payload.has_uploads and not direct) as state:
            if state is _State.UNANSWERED:
                await self._interaction.response.edit_message(**payload.to_edit())
            else:
                await self._interaction.edit_original_response(**payload.to_edit())
            self.last = Sent(self._interaction, self.clicked_id or 0, self._payload)
            return True
        return False

    async def panel(self, post: Post | str) -> None:
        """A private answer that takes the place of the private message it was asked from.

        If that fails it is a new message, since some answers are given only once.
        """
        post = Post(post) if isinstance(post, str) else post
        if not (self.clicked_private and self.clicked_id and await self.update(post)):
            await self.private(post)

    async def _send(self, post: Post, private: bool, direct: bool) -> int | None:
        payload = await self._payload(post)
        # A placeholder that is filled in pings nobody.
        deferring = payload.has_uploads and not direct and not post.ping
        interaction = self._interaction
        async with self._calling(uploading=deferring) as state:
            follow_up = False
            if state is _State.UNANSWERED and not deferring:
                response = interaction.response
                sent = await response.send_message(**payload.to_send(), ephemeral=private)
                message_id, self._last_was_private = sent.message_id, sent.is_ephemeral()
            elif state is _State.UNANSWERED or (state is _State.THINKING and private):
                if state is _State.UNANSWERED:
                    self.clicked_id = None  # The token now stands for the new message.
                    await interaction.response.defer(ephemeral=private, thinking=True)
                filled = await interaction.edit_original_response(**payload.to_edit())
                message_id, self._last_was_private = filled.id, filled.flags.ephemeral
            else:
                if state is _State.THINKING:
                    # Left unfilled, the placeholder would swallow the follow-up.
                    await interaction.edit_original_response(
                        content=tr("Done."), allowed_mentions=discord.AllowedMentions.none()
                    )
                message = await interaction.followup.send(
                    **payload.to_send(), ephemeral=private, wait=True
                )
                message_id, follow_up = message.id, True
                self._last_was_private = message.flags.ephemeral
            self.last = Sent(interaction, message_id or 0, self._payload, follow_up=follow_up)
            return message_id
        return None
