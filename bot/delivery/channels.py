"""Messages sent as the bot itself, where there is no interaction to answer."""

import logging

import discord

from bot.delivery.failures import FAILURES, describe
from bot.delivery.payload import Payload
from bot.messages.post import Post

log = logging.getLogger(__name__)


class Channels:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def _can_attach(self, channel_id: int) -> bool:
        channel = self._client.get_channel(channel_id)
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        if isinstance(channel, discord.abc.GuildChannel) and channel.guild.me:
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    async def send(self, channel_id: int, post: Post, nonce: str | None = None) -> int:
        """The new message's id. Raises one of FAILURES.

        Discord drops a repeat of a `nonce` for a few minutes, so a resend after a crash is safe.
        """
        # By id, since an archived thread is not in discord.py's cache.
        channel = self._client.get_partial_messageable(channel_id)
        payload = await Payload.of(post, can_attach=self._can_attach(channel_id))
        arguments = payload.to_send()
        if nonce:
            arguments["nonce"] = nonce
        return int((await channel.send(**arguments)).id)

    async def edit(self, channel_id: int, message_id: int, post: Post) -> bool:
        """Replace a message. False if it is gone or cannot be edited."""
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        payload = await Payload.of(post, can_attach=self._can_attach(channel_id))
        try:
            await message.edit(**payload.to_edit())
        except FAILURES as error:
            log.info("Message %d could not be edited (%s)", message_id, describe(error))
            return False
        return True
