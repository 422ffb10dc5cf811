"""Posts a channel's announcements in order, and tells players in the way that they asked."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.failures import AUTOMOD, FAILURES, code, describe, signed_out, will_pass
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Post
from bot.competitions.store import announcements
from bot.competitions.values import ANNOUNCEMENT_TIMER, Announcement
from bot.core import timers
from bot.core.database import Transaction
from bot.core.outbox import Pings
from bot.core.services import Services
from bot.core.when import When
from bot.members.member_settings import MemberSettings
from bot.members.ui.direct_messages import DirectMessages
from engine.language import speaking, tr
from engine.variants import STANDARD
from engine.variants.names import variant_name

log = logging.getLogger(__name__)

RETRY_SECONDS = 20


class Wording(NamedTuple):
    text: str
    """Marked `translatable`. It may use {event}, {players}, the players one by one as {first},
    {second} and {third}, and the announcement's values."""
    buttons: Callable[[Announcement], list[Button]] | None = None
    on_posted: Callable[[Transaction, Announcement], Awaitable[None]] | None = None
    last_line: Callable[[Announcement], str] | None = None


def _nameless(announcement: Announcement) -> Announcement:
    """Without the words that users chose, which are all that AutoMod can object to."""
    people = [player._replace(name=tr("A player")) for player in announcement.players]
    return announcement._replace(name=f"#{announcement.number}", players=people)


class Announcer:
    def __init__(self, services: Services) -> None:
        self.wordings: dict[str, Wording] = {}
        self._services = services
        self._sent_direct: defaultdict[int, set[str]] = defaultdict(set)
        """By channel, the DMs of the announcement being retried. A nonce lasts only minutes."""

    def post(self, announcement: Announcement, ping: Sequence[int] = ()) -> Post:
        wording, values = self.wordings[announcement.kind], dict(announcement.values)
        names = [
            words.mention(p.user_id) if p.user_id and p.user_id in ping else words.name(p)
            for p in announcement.players
        ]
        if "when" in values:
            values["when"] = When(self._services.play_time.time_of_day(values["when"]), "f")
        event = f"**{words.safe(announcement.name, MAX_TITLE)}**"
        if (variant := values.pop("variant", STANDARD)) != STANDARD:
            event = f"{event} ({variant_name(variant)})"
        text = tr(
            wording.text,
            event=event,
            players=", ".join(names),
            **dict(zip(("first", "second", "third"), names, strict=False)),
            **values,
        )
        if wording.last_line:
            text = f"{text}\n{wording.last_line(announcement)}"
        return Post(text, [wording.buttons(announcement)] if wording.buttons else [], ping=ping)

    async def run(self, channel_id: int) -> None:
        """The timer's handler. It posts one, so that a busy channel takes turns with the rest."""
        services = self._services
        announcement = await announcements.earliest(services.db.reader, channel_id)
        posted = False
        try:
            if announcement:
                with speaking(services.languages.of_server(announcement.guild_id)):
                    await self._send(channel_id, announcement)
                posted = True
        except FAILURES as error:
            log.warning("An announcement was not posted in %d (%s)", channel_id, describe(error))
            if signed_out(error):
                raise  # The timer stays, for when the host has put the token right.
            if will_pass(error):
                await services.scheduler.later(ANNOUNCEMENT_TIMER, channel_id, RETRY_SECONDS)
                return
        self._sent_direct.pop(channel_id, None)
        async with services.db.transaction() as tx:
            if announcement:
                await announcements.remove(tx, announcement.id)
                if posted and (record := self.wordings[announcement.kind].on_posted):
                    await record(tx, announcement)
            if not await announcements.earliest(tx, channel_id):
                await timers.clear(tx, ANNOUNCEMENT_TIMER, channel_id)

    async def _send(self, channel_id: int, announcement: Announcement) -> None:
        """Each message has a nonce, so Discord drops one that a crash makes us repeat."""
        services, nonce, ping = self._services, f"a{announcement.id}", []
        for at, player in enumerate(announcement.players):
            if not player.user_id or player.id not in announcement.notified:
                continue
            pings = (await services[MemberSettings].preferences(player.user_id)).pings
            own_nonce, sent = f"{nonce}:{at}", self._sent_direct[channel_id]
            if pings is Pings.DM and own_nonce not in sent:
                with speaking(services.languages.of_person(player.user_id)):
                    text = f"{self.post(announcement).text}\n<#{channel_id}>"
                if await services[DirectMessages].send(player.user_id, text, own_nonce):
                    sent.add(own_nonce)
                else:
                    pings = Pings.CHANNEL
            if pings is Pings.CHANNEL:
                ping.append(player.user_id)
        channels = services[Channels]
        try:
            await channels.send(channel_id, self.post(announcement, ping), nonce)
        except FAILURES as error:
            if code(error) != AUTOMOD:
                raise
            await channels.send(channel_id, self.post(_nameless(announcement), ping), nonce)
