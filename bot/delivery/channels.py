"""Messages sent as the bot itself, where there is no interaction to answer."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any, Final, TypeVar

import discord

from bot.delivery.easel import Easel
from bot.delivery.failures import FAILURES, UNKNOWN_MEMBER, code, describe, will_pass
from bot.delivery.payload import Payload
from bot.messages.post import Post

log = logging.getLogger(__name__)

T = TypeVar("T")

# Long enough for discord.py to wait out a rate limit or retry a 5xx.
PATIENCE_SECONDS = 30
WEEK: Final = 10080  # In minutes: the longest that an idle thread stays open.


_calls: set[asyncio.Future[Any]] = set()


def _forget(call: asyncio.Future[Any]) -> None:
    _calls.discard(call)
    if not call.cancelled():
        call.exception()  # Whoever still waited has been told.


async def _in_time(request: Awaitable[T]) -> T:
    """Stop waiting, but never cancel: discord.py, cancelled during a global rate limit, would
    hold every later request for good."""
    call = asyncio.ensure_future(request)
    _calls.add(call)
    call.add_done_callback(_forget)
    async with asyncio.timeout(PATIENCE_SECONDS):
        return await asyncio.shield(call)


class Channels:
    def __init__(self, client: discord.Client, easel: Easel) -> None:
        self._client, self._easel = client, easel

    def _can_attach(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return True
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    async def _payload(self, channel_id: int, post: Post) -> Payload:
        can_attach = not post.picture or self._can_attach(channel_id)
        return await Payload.of(post, self._easel, can_attach=can_attach)

    async def send(self, channel_id: int, post: Post, nonce: str | None = None) -> int:
        """The new message's id. Raises one of FAILURES.

        Discord drops a repeat of a `nonce` for a few minutes, so a resend after a crash is safe.
        """
        # By id, since an archived thread is not in discord.py's cache.
        channel = self._client.get_partial_messageable(channel_id)
        payload = await self._payload(channel_id, post)
        arguments = payload.to_send()
        if nonce:
            arguments["nonce"] = nonce
        return int((await _in_time(channel.send(**arguments))).id)

    async def edit(self, channel_id: int, message_id: int, post: Post) -> bool:
        """Replace a message. False if it is gone or cannot be edited."""
        payload = await self._payload(channel_id, post)
        changes = discord.http.handle_message_parameters(**payload.to_edit())
        try:
            # Message.edit would also build a Message from the answer, which nothing here reads.
            await _in_time(self._client.http.edit_message(channel_id, message_id, params=changes))
        except FAILURES as error:
            log.info("Message %d could not be edited (%s)", message_id, describe(error))
            return False
        return True

    async def send_direct(self, user_id: int, post: Post, nonce: str | None = None) -> int:
        """Raises one of FAILURES."""
        channel = await _in_time(self._client.create_dm(discord.Object(user_id)))
        return await self.send(channel.id, post, nonce)

    async def open_thread(self, channel_id: int, name: str) -> int | None:
        """A new public thread's id, or None where the bot cannot make one."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return None
        try:
            thread = await _in_time(
                channel.create_thread(
                    name=name, type=discord.ChannelType.public_thread, auto_archive_duration=WEEK
                )
            )
        except FAILURES as error:
            log.warning("No thread could be made in %d (%s)", channel_id, describe(error))
            return None
        return thread.id

    async def check_link(self, channel_id: int) -> None:
        """Raises one of FAILURES unless Discord answers, be it with a refusal."""
        try:
            await _in_time(self._client.http.get_channel(channel_id))
        except FAILURES as error:
            if will_pass(error):
                raise

    async def has_left(self, guild_id: int, user_id: int | None) -> bool:
        """Asked of Discord, since without the members intent no event says so."""
        if not guild_id or not user_id:
            return False
        try:
            await _in_time(self._client.http.get_member(guild_id, user_id))
        except FAILURES as error:
            return code(error) == UNKNOWN_MEMBER
        return False
