"""Keeps one live board for each match: change the match, and only then show it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.delivery.channels import Channels
from bot.delivery.failures import FAILURES, describe
from bot.delivery.reply import Reply
from bot.messages.board import live_board, receipt
from bot.messages.news import history_line
from bot.messages.post import Post
from bot.services.hub import Services
from bot.store.values import Posted, Table
from engine.refusals import Refusal

log = logging.getLogger(__name__)

Deed = Callable[[Table], Awaitable[Table]]
"""Saves a change and returns the new table, or raises a Refusal."""


async def no_change(table: Table) -> Table:
    return table


class Boards:
    def __init__(self, services: Services, channels: Channels) -> None:
        self._services, self._channels = services, channels
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def change(
        self, match_id: int, deed: Deed, reply: Reply | None = None, *, repost: bool = False
    ) -> Table:
        """Do one thing to a match and show the outcome. Each match does one thing at a time."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            table = await self._services.matches.get(match_id)
            if table is None:
                raise Refusal("That match no longer exists.")
            table = await deed(table)
            if repost or table.posted.revision < table.revision:
                table = await self._show(table, reply, repost)
        if reply and not reply.answered:
            await reply.panel(receipt(table))
        return table

    async def catch_up(self) -> None:
        """Show every change that was saved but not posted before the bot last stopped."""
        for match_id in await self._services.matches.unshown():
            await self.change(match_id, no_change)

    async def _show(self, table: Table, reply: Reply | None, repost: bool) -> Table:
        old, post = table.posted, live_board(table)
        if reply and reply.channel_id != old.channel_id:
            reply = None
        same_turn = old.turn == table.turn
        if same_turn and not repost and await self._edit(old, post, reply):
            message_id = old.message_id
        else:
            stub = Post("-# The board is further down." if same_turn else history_line(table))
            message_id = await self._post_anew(table, post, stub, reply)
        if message_id is None:
            return table
        posted = Posted(old.channel_id, message_id, table.revision, table.turn)
        await self._services.matches.mark_posted(table.id, posted)
        return replace(table, posted=posted)

    async def _edit(self, old: Posted, post: Post, reply: Reply | None) -> bool:
        if old.message_id is None:
            return False
        if reply and reply.clicked_id == old.message_id and await reply.update(post):
            return True
        return await self._channels.edit(old.channel_id, old.message_id, post)

    async def _post_anew(
        self, table: Table, post: Post, stub: Post, reply: Reply | None
    ) -> int | None:
        """Post a new board, since edits never notify, and shrink the one before to `stub`."""
        old = table.posted
        shrunk = False
        if reply and reply.clicked_private:
            await reply.update(Post("Done."))
        elif reply and old.message_id and reply.clicked_id == old.message_id:
            # Replies are exempt from Discord's 50 requests a second, so a click does both.
            shrunk = await reply.update(stub)
        message_id = await reply.public(post) if reply else None
        if message_id is None:
            try:
                nonce = f"{table.id}:{table.revision}" if old.revision < table.revision else None
                message_id = await self._channels.send(old.channel_id, post, nonce)
            except FAILURES as error:
                log.warning("Match %d's board was not posted (%s)", table.id, describe(error))
                return None
        if old.message_id and not shrunk:
            await self._channels.edit(old.channel_id, old.message_id, stub)
        return message_id
