"""Keeps one live board for each match: change the match, and only then show it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.analysis import AnalysisError
from bot.delivery.channels import Channels
from bot.delivery.failures import AUTOMOD, FAILURES, code, describe, signed_out, will_pass
from bot.delivery.notices import Notices
from bot.delivery.owed import Owed
from bot.delivery.reply import Reply
from bot.messages.board import live_board, receipt, thread_name
from bot.messages.clock import adrift, your_turn
from bot.messages.news import history_line
from bot.messages.post import Post
from bot.services.hub import Services
from bot.store.timers import Timer
from bot.store.values import Pings, Posted, Table
from engine.refusals import Refusal

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1
RETRY_SECONDS = 20
ENGINE_RETRY_SECONDS = 60

Deed = Callable[[Table], Awaitable[Table]]
"""Saves a change and returns the new table, or raises a Refusal."""


class NoSuchMatch(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such match in this server.")


async def no_change(table: Table) -> Table:
    return table


async def redraw(table: Table) -> Table:
    return table.outdated()


def _nameless(table: Table) -> Table:
    """Names are the only words on a board that users choose, so all that AutoMod can object to."""
    first, second = table.players
    return table._replace(players=(first._replace(name="White"), second._replace(name="Black")))


class Boards:
    def __init__(self, services: Services, channels: Channels, notices: Notices) -> None:
        self._services, self._channels, self._notices = services, channels, notices
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._owed = Owed(services)

    async def change(
        self, match_id: int, deed: Deed, reply: Reply | None = None, *, repost: bool = False
    ) -> Table:
        """Do one thing to a match and show the outcome. Each match does one thing at a time."""
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            with self._owed.if_storage_fails(match_id):
                table = await self._services.matches.get(match_id)
                if table is None:
                    raise NoSuchMatch
                table = await self._computer_turn(await deed(table))
                behind = table.posted.revision < table.revision
                if repost or behind or (reply and table.posted.adrift):
                    table = await self._show(table, reply, repost)
        if reply and not reply.answered:
            await reply.panel(receipt(table))
        return table

    async def _computer_turn(self, table: Table) -> Table:
        """Played before anything is shown, so that one board tells of both players' moves."""
        try:
            while table.computer_to_act:
                table = await self._services.practice.respond(table)
        except AnalysisError as error:
            log.warning("The computer could not act in match %d: %s", table.id, error)
            if not self._services.analyst.unavailable:
                await self._services.scheduler.later(Timer.BOARD, table.id, ENGINE_RETRY_SECONDS)
        return table

    async def catch_up(self) -> None:
        """Show every change that was saved but not posted before the bot last stopped."""
        for match_id in await self._services.matches.unshown():
            await self._owed.add(match_id)

    async def retry(self, match_id: int) -> None:
        # Cleared first, so that another failure can set it again. A crash here leaves the
        # match unshown, which catch_up finds.
        await self._services.scheduler.clear(Timer.BOARD, match_id)
        with suppress(NoSuchMatch):
            await self.change(match_id, no_change)

    async def check_on(self, channel_id: int) -> None:
        """Find new homes for the boards in a channel that has gone."""
        for match_id in await self._services.matches.kept_in(channel_id):
            await self.change(match_id, redraw)

    async def _show(self, table: Table, reply: Reply | None, repost: bool) -> Table:
        table = await self._in_its_thread(table)
        old, post = table.posted, live_board(table, self._services.uptime)
        here = reply if reply and reply.channel_id == old.channel_id else None
        new_turn = old.turn < table.turn
        if not new_turn and not repost and await self._edit(old, post, here):
            return await self._services.matches.mark_posted(
                table, old._replace(revision=table.revision)
            )

        # Edits never notify, so a new turn is a new message, and the old board shrinks.
        stub = Post((new_turn and old.line) or "-# The board has been posted again.")
        shrunk = False
        if reply and reply.clicked_private:
            await reply.update(Post("Done."))
        elif here and old.message_id and here.clicked_id == old.message_id:
            # Replies are exempt from Discord's 50 requests a second, so a click does both.
            shrunk = await here.update(stub)
        try:
            posted = await self._post(table, post, reply, repost)
        except FAILURES as error:
            log.warning("Match %d's board will be sent again (%s)", table.id, describe(error))
            if will_pass(error):
                wait = FIRST_RETRY_SECONDS if old.revision >= 0 else RETRY_SECONDS
                await self._services.scheduler.later(Timer.BOARD, table.id, wait)
            return await self._services.matches.mark_posted(table, old._replace(revision=-1))
        posted = posted._replace(line=history_line(table))
        table = await self._services.matches.mark_posted(table, posted)
        if old.message_id and not shrunk and not posted.adrift:
            await self._channels.edit(old.channel_id, old.message_id, stub)
        if new_turn or (posted.adrift and not old.adrift):
            await self._send_word(table)
        return table

    async def _in_its_thread(self, table: Table) -> Table:
        posted = table.posted
        if posted.parent_id != posted.channel_id:
            return table
        thread_id = await self._channels.open_thread(posted.channel_id, thread_name(table))
        home = posted._replace(channel_id=thread_id) if thread_id else Posted(posted.channel_id)
        return await self._services.matches.mark_posted(table, home)

    async def _edit(self, old: Posted, post: Post, reply: Reply | None) -> bool:
        if old.message_id is None:
            return False
        if reply and reply.clicked_id == old.message_id and await reply.update(post):
            return True
        return await self._channels.edit(old.channel_id, old.message_id, post)

    async def _post(self, table: Table, post: Post, reply: Reply | None, repost: bool) -> Posted:
        """Post the board at home, else in its thread's channel, else where the player asked.

        Raises one of FAILURES when Discord is failing rather than refusing.
        """
        home = table.posted._replace(message_id=None, revision=table.revision, turn=table.turn)
        if reply and reply.channel_id == home.channel_id:
            if message_id := await reply.public(post):
                return home._replace(message_id=message_id)
            reply = None
        places = [home]
        if home.parent_id:
            places.append(home._replace(channel_id=home.parent_id, parent_id=None))
        if table.posted.adrift and not reply and not repost and table.posted.turn == table.turn:
            places = []  # It was refused before, and nothing has happened since.
        for place in places:
            # The same for a resend after a crash, and different once this post is recorded.
            mark = (table.revision, place.channel_id, table.posted.message_id or 0)
            nonce = f"{table.id}:{hash(mark) % 10**12}"
            try:
                message_id = await self._send(table, place.channel_id, post, nonce)
            except FAILURES as error:
                if will_pass(error) or signed_out(error):
                    raise
                log.warning("Match %d's board was refused (%s)", table.id, describe(error))
            else:
                return place._replace(message_id=message_id)
        if reply and (message_id := await reply.public(post)):
            return Posted(reply.channel_id, message_id, table.revision, table.turn)
        return home

    async def _send(self, table: Table, channel_id: int, post: Post, nonce: str) -> int:
        try:
            return await self._channels.send(channel_id, post, nonce)
        except FAILURES as error:
            if code(error) != AUTOMOD:
                raise
        post = live_board(_nameless(table), self._services.uptime)
        return await self._channels.send(channel_id, post, nonce)

    async def _send_word(self, table: Table) -> None:
        """By DM: that it is a player's turn, if they asked for that, or that the board is lost."""
        seat = table.match.turn
        user_id, pings = table.players[seat].user_id, table.preferences[seat].pings
        if table.match.outcome or not user_id or table.terms.level or pings is Pings.NONE:
            return
        if table.posted.adrift:
            await self._notices.direct(user_id, adrift(table))
        elif pings is Pings.DM:
            await self._notices.direct(user_id, your_turn(table))
