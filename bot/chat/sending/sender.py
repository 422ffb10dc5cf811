"""Sends what waits in the outbox. The rules for retries, AutoMod, pings and closed DMs are here."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from bot.chat import words
from bot.chat.post import Post
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import (
    DMS_CLOSED,
    FAILURES,
    code,
    describe,
    past_automod,
    signed_out,
    will_pass,
)
from bot.core import outbox, places
from bot.core.languages import Languages
from bot.core.outbox import OUTBOX_TIMER, Facts, Pings, Unsent
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.storage.errors import StorageError
from bot.core.storage.json_columns import from_json
from engine.language import speaking

log = logging.getLogger(__name__)
SomeFacts = TypeVar("SomeFacts", bound=Facts)

RETRY_SECONDS = 20
RECIPIENTS_AT_ONCE = 32


@dataclass(frozen=True)
class Outgoing:
    """How one message of the outbox is worded, and who is told."""

    post: Callable[[Sequence[int]], Awaitable[Post]]
    """Given the users to ping. It is called again for each language, and after AutoMod."""
    notify: Sequence[int] = ()
    """The users who are told as their settings ask."""
    asked_for: bool = field(default=False, kw_only=True)
    """They asked for this very message, so they are pinged even if they want no others."""
    reader: int | None = None
    """The user in whose language it is posted. With none, it is in the server's."""
    as_direct: Callable[[int], str] | None = None
    """What a user gets by DM. By default it is the post's text, with the way to its channel."""
    on_done: Callable[[Transaction, int | None], Awaitable[None]] | None = None
    """Given the message's id, or None if Discord refused it, as its row is deleted."""


class Wishes(Protocol):
    async def pings(self, user_id: int) -> Pings: ...

    async def note_closed_dms(self, user_id: int) -> None: ...


class Sender:
    """A message is sent before its row is deleted. After a crash, Discord drops the repeat."""

    def __init__(
        self,
        db: Database,
        scheduler: Scheduler,
        languages: Languages,
        channels: Channels,
        wishes: Wishes,
    ) -> None:
        self._db, self._scheduler, self._languages = db, scheduler, languages
        self._channels, self._wishes = channels, wishes
        self._writers: dict[str, tuple[type, Callable[[Any], Awaitable[Outgoing | None]]]] = {}
        scheduler.handle(OUTBOX_TIMER, self._send_next, RECIPIENTS_AT_ONCE)

    def word(
        self, facts: type[SomeFacts], writer: Callable[[SomeFacts], Awaitable[Outgoing | None]]
    ) -> None:
        """Say who words a kind of message. A writer gives None for one that no longer holds."""
        if facts.kind in self._writers:
            raise ValueError(f"The message {facts.kind!r} has two writers")
        self._writers[facts.kind] = facts, writer

    async def direct(self, user_id: int, text: str, nonce: str | None = None) -> bool:
        """One try at a DM, for what is also to be seen elsewhere."""
        try:
            await self._send_direct(user_id, Post(text), nonce)
        except FAILURES as error:
            log.info("A direct message was not sent (%s)", describe(error))
            return False
        return True

    async def _send_direct(self, user_id: int, post: Post, nonce: str | None) -> int:
        try:
            return await self._channels.send_direct(user_id, post, nonce)
        except FAILURES as error:
            if code(error) in DMS_CLOSED:
                await self._wishes.note_closed_dms(user_id)
            raise

    async def _send_next(self, recipient: int) -> None:
        """One at a time, so that a busy channel takes turns with the rest."""
        unsent = await outbox.earliest(self._db.reader, recipient)
        outgoing = message_id = None
        try:
            if unsent and (outgoing := await self._worded(unsent)):
                message_id = await self._send(unsent, outgoing)
        except FAILURES as error:
            log.warning("A message for %d was not sent (%s)", recipient, describe(error))
            if will_pass(error) or signed_out(error):
                await self._scheduler.later(OUTBOX_TIMER, recipient, RETRY_SECONDS)
                return
        except StorageError:
            raise
        except Exception:
            log.exception("A message for %d was dropped, so as not to hold up the rest", recipient)
        async with self._db.transaction() as tx:
            if outgoing and outgoing.on_done:
                await outgoing.on_done(tx, message_id)
            await outbox.remove(tx, recipient, unsent)

    async def _worded(self, unsent: Unsent) -> Outgoing | None:
        facts, writer = self._writers[unsent.kind]
        return await writer(from_json(unsent.facts, facts))

    async def _send(self, unsent: Unsent, outgoing: Outgoing) -> int | None:
        recipient, nonce = unsent.recipient, f"{unsent.nonce:x}"
        if unsent.direct:
            with speaking(self._languages.of_person(recipient)):
                return await self._send_direct(recipient, await outgoing.post([]), nonce)
        if places.by_replies(unsent.guild_id):
            return None
        ping = await self._tell(unsent, outgoing) if unsent.ping is None else unsent.ping

        async def send() -> int:
            post = await outgoing.post(ping)
            if post.picture and words.are_withheld():
                post = replace(post, picture=replace(post.picture, alt=post.picture.filename))
            return await self._channels.send(recipient, replace(post, ping=ping), nonce)

        with speaking(self._languages.of_person(outgoing.reader, unsent.guild_id)):
            return await past_automod(send)

    async def _tell(self, unsent: Unsent, outgoing: Outgoing) -> list[int]:
        """DM those who asked for that. Returns whom to ping, among them anyone a DM missed."""
        ping, tried = [], False
        for at, user_id in enumerate(outgoing.notify):
            pings = await self._wishes.pings(user_id)
            if pings is Pings.DM:
                tried = True
                with speaking(self._languages.of_person(user_id)):
                    if outgoing.as_direct:
                        text = outgoing.as_direct(user_id)
                    else:
                        text = f"{(await outgoing.post([])).text}\n<#{unsent.recipient}>"
                if not await self.direct(user_id, text, f"{unsent.nonce:x}:{at}"):
                    pings = Pings.CHANNEL
            if pings is Pings.CHANNEL or (pings is Pings.NONE and outgoing.asked_for):
                ping.append(user_id)
        if tried:  # A nonce lasts only minutes, and the channel may be tried for hours.
            async with self._db.transaction() as tx:
                await outbox.set_ping(tx, unsent, ping)
        return ping
