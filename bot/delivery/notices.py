"""Telling one player something, in the way that they asked to be told."""

import logging
from dataclasses import replace

from bot.delivery.channels import Channels
from bot.delivery.failures import DMS_CLOSED, FAILURES, code, describe, will_pass
from bot.delivery.reply import Reply
from bot.messages import words
from bot.messages.post import Post
from bot.services.hub import Services
from bot.store.values import Pings, Table

log = logging.getLogger(__name__)


class Notices:
    def __init__(self, services: Services, channels: Channels) -> None:
        self._services, self._channels = services, channels

    async def direct(self, user_id: int, text: str, nonce: str | None = None) -> bool:
        """Send a DM. Someone whose DMs are closed goes back to pings in the channel."""
        try:
            await self._channels.send_direct(user_id, Post(text), nonce)
        except FAILURES as error:
            log.info("A direct message was not sent (%s)", describe(error))
            wishes = await self._services.people.preferences(user_id)
            if code(error) in DMS_CLOSED and wishes.pings is Pings.DM:
                await self._services.people.choose(user_id, {"pings": Pings.CHANNEL})
            return False
        return True

    async def tell(
        self, table: Table, seat: int, post: Post, reply: Reply | None = None, nonce: str = ""
    ) -> None:
        """Post beside the match's board. Raises one of FAILURES if that is worth repeating."""
        user_id, pings = table.players[seat].user_id, table.preferences[seat].pings
        if not user_id:
            return
        if pings is Pings.DM and not await self.direct(user_id, post.text, nonce and f"d{nonce}"):
            pings = Pings.CHANNEL
        text = f"{words.mention(user_id)} {post.text}"
        post = replace(post, text=text, ping=[user_id] if pings is Pings.CHANNEL else [])
        if reply and reply.channel_id == table.posted.channel_id and await reply.public(post):
            return
        try:
            await self._channels.send(table.posted.channel_id, post, nonce)
        except FAILURES as error:
            if will_pass(error) and not reply:
                raise
            log.warning("Match %d's notice was not posted (%s)", table.id, describe(error))
