"""Direct messages, for those who allow them."""

# TRANSIT: this whole file. Sender.direct replaces it.

import logging

from bot.chat.channels import Channels
from bot.chat.failures import DMS_CLOSED, FAILURES, code, describe
from bot.chat.post import Post
from bot.core.outbox import Pings
from bot.members.member_settings import MemberSettings

log = logging.getLogger(__name__)


class DirectMessages:
    def __init__(self, channels: Channels, settings: MemberSettings) -> None:
        self._channels, self._settings = channels, settings

    async def send(self, user_id: int, text: str, nonce: str | None = None) -> bool:
        """Send a DM. Someone whose DMs are closed goes back to pings in the channel."""
        try:
            await self._channels.send_direct(user_id, Post(text), nonce)
        except FAILURES as error:
            log.info("A direct message was not sent (%s)", describe(error))
            wishes = await self._settings.preferences(user_id)
            if code(error) in DMS_CLOSED and wishes.pings is Pings.DM:
                await self._settings.choose(user_id, {"pings": Pings.CHANNEL})
            return False
        return True
