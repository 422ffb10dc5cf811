"""Messages sent as the bot itself, where there is no interaction to answer."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import Any, Final, TypeVar

import discord

from bot.chat.post import Post
from bot.chat.sending.drawing import Drawing
from bot.chat.sending.failures import (
    FAILURES,
    UNKNOWN_MEMBER,
    code,
    describe,
    past_automod,
    signed_out,
    will_pass,
)
from bot.chat.sending.payload import Payload
from bot.core.throttle import Allowance

log = logging.getLogger(__name__)

T = TypeVar("T")

# Long enough for discord.py to wait out a rate limit or retry a 5xx.
PATIENCE_SECONDS = 30
LINK_CHECK_SECONDS, LINK_CHECK_LASTS = 3, 1
SENDS, SEND_SECONDS = 4, 5.5
"""Of a channel's 5 in 5 seconds: discord.py holds back the answer to the last until they end."""
MAX_UNDER_WAY = 50  # What Discord allows the whole bot in a second.
MOST_OVERDUE = 1000  # Sends remembered after timing out. Not every one is tried again.
WEEK: Final = 10080  # In minutes: the longest that an idle thread stays open.


_calls: set[asyncio.Future[Any]] = set()


def _forget(call: asyncio.Future[Any]) -> None:
    _calls.discard(call)
    if not call.cancelled():
        call.exception()  # Whoever still waited has been told.


async def _in_time(request: Awaitable[T], seconds: float | None = None) -> T:
    """Stop waiting, but never cancel: discord.py, cancelled during a global rate limit, would
    hold every later request for good."""
    call = asyncio.ensure_future(request)
    _calls.add(call)
    call.add_done_callback(_forget)
    async with asyncio.timeout(seconds or PATIENCE_SECONDS):
        return await asyncio.shield(call)


def _no_mention(name: str) -> str:
    """Discord repeats a thread's or an event's name in notices, where we cannot limit pings."""
    return name.replace("@", "\N{FULLWIDTH COMMERCIAL AT}")


class Channels:
    def __init__(self, client: discord.Client, drawing: Drawing) -> None:
        self._client, self._drawing = client, drawing
        self._sends = Allowance(SENDS, SEND_SECONDS)
        self._overdue: dict[tuple[int, str | None], asyncio.Future[discord.Message]] = {}
        self._checking = asyncio.Lock()
        self._reachable, self._checked_at = True, -math.inf

    def _permissions(self, channel_id: int) -> discord.Permissions | None:
        """None where they are not known."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.parent is None:
            return None
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            return channel.permissions_for(channel.guild.me)
        return None

    async def _payload(self, channel_id: int, post: Post) -> Payload:
        allowed = self._permissions(channel_id) if post.picture else None
        can_attach = allowed is None or allowed.attach_files
        return await Payload.of(post, self._drawing, can_attach=can_attach)

    async def send(self, channel_id: int, post: Post, nonce: str | None = None) -> int:
        """The new message's id. Raises one of FAILURES.

        Discord drops a repeat of a `nonce` for a few minutes, so a resend after a crash is safe.
        A send that timed out goes on, and a repeat of its `nonce` waits for that one instead.
        """
        key = channel_id, nonce
        sending = self._overdue.pop(key, None) or await self._begin(channel_id, post, nonce)
        try:
            return (await _in_time(sending)).id
        except TimeoutError:
            if nonce and not (sending.done() and sending.exception()):
                self._overdue[key] = sending
                if len(self._overdue) > MOST_OVERDUE:
                    del self._overdue[next(iter(self._overdue))]
            raise

    async def _begin(
        self, channel_id: int, post: Post, nonce: str | None
    ) -> asyncio.Future[discord.Message]:
        self._sends.use(channel_id)
        # By id, since an archived thread is not in discord.py's cache.
        channel = self._client.get_partial_messageable(channel_id)
        payload = await self._payload(channel_id, post)
        arguments = payload.to_send()
        if nonce:
            arguments["nonce"] = nonce
        return asyncio.ensure_future(channel.send(**arguments))

    async def edit(self, channel_id: int, message_id: int, post: Post) -> bool:
        """Replace a message. False if it is gone or may not be edited.

        Raises one of FAILURES when Discord is failing rather than refusing.
        """
        if not self._can_view(channel_id):
            return False
        changes = (await self._payload(channel_id, post)).to_edit()
        return await self._change(self._message(channel_id, message_id).edit(**changes), message_id)

    async def reword(self, channel_id: int, message_id: int, word: Callable[[], Post]) -> bool:
        """The same, for a message that can do without users' words if AutoMod blocks them."""

        async def edit() -> None:
            changes = (await self._payload(channel_id, word())).to_edit()
            await self._message(channel_id, message_id).edit(**changes)

        return self._can_view(channel_id) and await self._change(past_automod(edit), message_id)

    async def delete(self, channel_id: int, message_id: int) -> bool:
        """The same for deleting one."""
        if not self._can_view(channel_id):
            return False
        return await self._change(self._message(channel_id, message_id).delete(), message_id)

    def has_room(self, channel_id: int) -> bool:
        """Whether a new message would go without waiting for a rate limit."""
        return len(_calls) < MAX_UNDER_WAY and self._sends.has_room(channel_id)

    async def wait_for_room(self, channel_id: int) -> None:
        """For a message that must not make others in its channel wait."""
        await self._sends.wait_for_room(channel_id)

    def may_post(self, channel_id: int) -> bool:
        """False only where the permissions are known to forbid it."""
        allowed = self._permissions(channel_id)
        if isinstance(self._client.get_channel(channel_id), discord.Thread):
            return allowed is None or allowed.send_messages_in_threads
        return allowed is None or allowed.send_messages

    async def may_post_for(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """Whether the bot and this member can both write there. False unless Discord says so."""
        if not self.may_post(channel_id):
            return False
        if not (found := await self._access(guild_id, channel_id, user_id)):
            return False
        channel, allowed = found
        if not isinstance(channel, discord.Thread):
            return allowed.send_messages
        return allowed.send_messages_in_threads and (allowed.manage_threads or not channel.locked)

    async def may_view(self, guild_id: int, channel_id: int, user_id: int) -> bool:
        """False unless Discord says so. It is not asked about a channel that is open to all."""
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = None if channel.is_private() else channel.parent
        if (
            isinstance(channel, discord.abc.GuildChannel)
            and channel.permissions_for(channel.guild.default_role).view_channel
            and not any(each.view_channel is False for each in channel.overwrites.values())
        ):
            return True
        return await self._access(guild_id, channel_id, user_id) is not None

    async def _access(
        self, guild_id: int, channel_id: int, user_id: int
    ) -> tuple[discord.abc.GuildChannel | discord.Thread, discord.Permissions] | None:
        """The channel and what a member may do there, if Discord says that they can see it."""
        if not (guild := self._client.get_guild(guild_id)):
            return None
        try:
            member = await _in_time(guild.fetch_member(user_id))
            channel = guild.get_channel_or_thread(channel_id)
            channel = channel or await _in_time(guild.fetch_channel(channel_id))
            allowed = channel.permissions_for(member)
            sees_all = allowed.manage_threads
            if isinstance(channel, discord.Thread) and channel.is_private() and not sees_all:
                await _in_time(channel.fetch_member(user_id))
        except (*FAILURES, discord.ClientException):
            return None
        return (channel, allowed) if allowed.view_channel else None

    def name_of(self, channel_id: int) -> str:
        """Empty for a DM, and for a channel that is not known."""
        return getattr(self._client.get_channel(channel_id), "name", None) or ""

    def _can_view(self, channel_id: int) -> bool:
        allowed = self._permissions(channel_id)
        return allowed is None or allowed.view_channel

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _change(self, call: Awaitable[object], message_id: int) -> bool:
        try:
            await _in_time(call)
        except FAILURES as error:
            if will_pass(error) or signed_out(error):
                raise
            log.info("Message %d could not be changed (%s)", message_id, describe(error))
            return False
        return True

    async def send_direct(self, user_id: int, post: Post, nonce: str | None = None) -> int:
        """Raises one of FAILURES."""
        return await self.send(await self.open_dm(user_id), post, nonce)

    async def open_dm(self, user_id: int) -> int:
        """The channel's id, which does not show that the user takes DMs. Raises one of FAILURES."""
        return (await _in_time(self._client.create_dm(discord.Object(user_id)))).id

    async def open_thread(self, channel_id: int, name: str) -> int | None:
        """A new public thread's id, or None where the bot cannot make one."""
        channel = self._client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return None
        try:
            thread = await _in_time(
                channel.create_thread(
                    name=_no_mention(name),
                    type=discord.ChannelType.public_thread,
                    auto_archive_duration=WEEK,
                )
            )
        except FAILURES as error:
            log.warning("No thread could be made in %d (%s)", channel_id, describe(error))
            return None
        return thread.id

    async def create_event(
        self, guild_id: int, name: str, start: datetime, end: datetime, location: str
    ) -> int | None:
        """A new scheduled event's id, or None where the bot may not make one."""
        guild = self._client.get_guild(guild_id)
        allowed = guild.me.guild_permissions if guild and guild.me else discord.Permissions.none()
        if not (guild and (allowed.create_events or allowed.manage_events)):
            return None
        making = guild.create_scheduled_event(
            name=_no_mention(name),
            start_time=start,
            end_time=end,
            entity_type=discord.EntityType.external,
            privacy_level=discord.PrivacyLevel.guild_only,
            location=location,
        )
        try:
            return (await _in_time(making)).id
        except FAILURES as error:
            log.warning("No event could be made in %d (%s)", guild_id, describe(error))
            return None

    async def delete_event(self, guild_id: int, event_id: int) -> None:
        if guild := self._client.get_guild(guild_id):
            try:
                await _in_time((await _in_time(guild.fetch_scheduled_event(event_id))).delete())
            except FAILURES as error:
                log.info("Event %d could not be deleted (%s)", event_id, describe(error))

    async def is_reachable(self, channel_id: int | None) -> bool:
        """Whether Discord answers promptly, be it with a refusal. One answer serves a moment.

        With no channel to ask about, it asks about the bot itself.
        """
        async with self._checking:
            loop = asyncio.get_running_loop()
            if loop.time() > self._checked_at + LINK_CHECK_LASTS:
                client = self._client
                ask = client.fetch_channel(channel_id) if channel_id else client.application_info()
                try:
                    await _in_time(ask, LINK_CHECK_SECONDS)
                    self._reachable = True
                except FAILURES as error:
                    self._reachable = not will_pass(error)
                self._checked_at = loop.time()
            return self._reachable

    async def set_role(self, guild_id: int, role_id: int, user_id: int, *, held: bool) -> bool:
        """Whether the member now is as asked. Raises one of FAILURES if Discord is failing."""
        guild = self._client.get_guild(guild_id)
        role = guild.get_role(role_id) if guild else None
        if not (guild and role):
            return not held
        if not (guild.me.guild_permissions.manage_roles and role.is_assignable()):
            return False
        try:
            member = await _in_time(guild.fetch_member(user_id))
            if bool(member.get_role(role_id)) != held:
                await _in_time(member.add_roles(role) if held else member.remove_roles(role))
        except FAILURES as error:
            if will_pass(error):
                raise
            log.warning("Role %d could not be moved (%s)", role_id, describe(error))
            return code(error) == UNKNOWN_MEMBER and not held
        return True

    async def has_left(self, guild_id: int, user_id: int | None) -> bool:
        return await self.is_member(guild_id, user_id) is False if user_id else False

    async def is_member(
        self, guild_id: int, user_id: int, seconds: float | None = None
    ) -> bool | None:
        """Asked of Discord, since without the members intent no event says. None if unknown."""
        if not (guild := self._client.get_guild(guild_id)):
            return None
        try:
            await _in_time(guild.fetch_member(user_id), seconds)
        except FAILURES as error:
            return False if code(error) == UNKNOWN_MEMBER else None
        return True
