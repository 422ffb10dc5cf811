"""Gets one state of a match into Discord, by the quickest way that works."""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from bot.chat import words
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES, describe, past_automod, signed_out, will_pass
from bot.chat.sending.sent import Editable, Sent
from bot.chat.sending.tidying import Tidying
from bot.core.outbox import Pings
from bot.core.tasks import Tasks
from bot.core.throttle import Allowance
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.board import thread_name
from bot.matches.ui.posts.controls import board_button
from bot.matches.ui.posts.news import history_line, news_to_keep
from bot.matches.ui.wording import MatchWording
from bot.matches.views import View
from engine.language import tr

log = logging.getLogger(__name__)

FOLLOW_UPS, FOLLOW_UP_SECONDS = 26, 60
"""Of the 30 that a channel may be allowed. The rest are for whatever is not a board."""


def _needs_no_telling(view: View, old: BoardRecord, reply: Reply | None) -> bool:
    """Every new DM notifies, so a player's own board is only edited unless it calls on them."""
    if view.seat is None or not old.message_id or (reply and not reply.clicked_id):
        return False
    return view.pings_for(view.seat) is Pings.NONE or (view.waits and not view.match.outcome)


@dataclass
class BoardSender:
    """Only a first response is free of a channel's rate limits, so a typed turn is one.

    Whatever answers a click is drawn as a reply to the clicked message, which must then stay. So a
    tapped turn is the bot's own message, and in a channel with no room for one, an edit.
    """

    wording: MatchWording
    channels: Channels
    tidying: Tidying
    tasks: Tasks

    def __post_init__(self) -> None:
        self._editable = Editable()
        self._follow_ups = Allowance(FOLLOW_UPS, FOLLOW_UP_SECONDS)
        self._replied_to: dict[int, int] = {}

    async def open_thread(self, view: View, board: BoardRecord) -> BoardRecord:
        with self.wording.for_everyone(view):
            name = thread_name(view)
        thread_id = await self.channels.open_thread(board.channel_id, name)
        return board._replace(channel_id=thread_id) if thread_id else board._replace(parent_id=None)

    def keep_as_a_line(self, match_id: int, message_id: int) -> None:
        """For a board to which a private one is the reply."""
        self._replied_to[match_id] = message_id

    async def send(
        self,
        view: View,
        old: BoardRecord,
        reply: Reply | None,
        card: Post | None,
        *,
        repost: bool,
        may_ping: bool,
    ) -> BoardRecord | None:
        """Where the board now is. Raises one of FAILURES if Discord fails rather than refuses.

        A player's view goes to their DM, and anyone's to the channel.
        `card` is the last position of a game that has ended since the old board.
        """
        here = reply if reply and reply.channel_id == old.channel_id else None
        if view.by_replies:
            return await self._send_by_replies(view, old, here, card, repost, may_ping)
        if view.seat is not None and not (old := await self.in_dm(view, old)).channel_id:
            return old._replace(revision=view.revision, news_count=view.news_count, private=False)
        if not (card or repost) and _needs_no_telling(view, old, here):
            old = old._replace(news_count=view.news_count, private=False)
        has_news = old.news_count < view.news_count
        ping = has_news or old.undeliverable or old.private
        post = await self.wording.board(view, ping=ping and may_ping, reply=here)
        if not (has_news or repost or old.private) and await self._edit(view, old, post, here):
            return old._replace(revision=view.revision)

        # Edits never notify, so a new turn is a new message. The old one becomes the card, or else
        # a line, or goes.
        stays = bool(card) or old.keeps_lines or self._is_replied_to(view, old)
        on_old = bool(here and old.message_id and here.clicked_id == old.message_id)
        reply_first = bool(here and self._is_best_carried_by(here, old))
        if not (reply_first or self._has_room(old.channel_id)):
            if here and on_old and stays and here.is_untouched:
                reply_first = True
            elif not (stays or repost or old.private) and await self._edit(view, old, post, here):
                line = news_to_keep(view)
                return old._replace(revision=view.revision, news_count=view.news_count, line=line)

        stub, answering = card or self._line(view, old), None
        if reply and reply.clicked_private and not reply.answered:
            answering = self.tasks.start(reply.update(Post(tr("Done."))))
        elif here and on_old and not (old.private or reply_first):
            answering = self.tasks.start(self._shrink(here, stub))
        # One that was refused is not tried again until something has happened.
        asked = bool(reply) or repost or has_news or not old.undeliverable
        new = await self._place(view, old, post, reply, answering, reply_first, try_channels=asked)
        shrunk = bool(answering and await answering) and on_old
        sent = self._editable.get(old.message_id or 0)
        if new.undeliverable and view.seat is None and sent and await sent.replace(post):
            # Where the bot may not post, the last reply can still show it, though with no ping.
            # A closed DM's would start a clock of which no reminder could warn.
            return new._replace(message_id=sent.id, line=news_to_keep(view))
        self._editable.pop(old.message_id)
        self._replied_to.pop(view.id, None)
        stays |= bool(here and on_old and here.last and here.last.id == new.message_id)
        if old.message_id and not new.undeliverable and not (shrunk and stays):
            # A lagging edit may be on its way to a quiet board, so that one waits its turn.
            sent = None if old.private and stays else sent
            keep = stub if stays else None
            self.tasks.start(self._retire(old.channel_id, old.message_id, keep, sent))
        return new._replace(line=news_to_keep(view))

    async def in_dm(self, view: View, board: BoardRecord) -> BoardRecord:
        """A player's own board, with its channel unless Discord refuses to open one."""
        if board.channel_id:
            return board
        try:
            user_id = view.players[view.seat or 0].user_id or 0
            return board._replace(channel_id=await self.channels.open_dm(user_id))
        except FAILURES as error:
            if will_pass(error) or signed_out(error):
                raise
            log.info("Match %d's board has no DM to go to (%s)", view.id, describe(error))
            return board

    def _is_best_carried_by(self, reply: Reply, old: BoardRecord) -> bool:
        """A command's first response is a reply to nothing, and a challenge is never deleted."""
        if reply.is_untouched and not reply.clicked_id:
            return True
        is_first_board = old.news_count < 0
        return is_first_board and not reply.follows_private and self._can_reply(reply)

    def _can_reply(self, reply: Reply) -> bool:
        return reply.is_untouched or self._follow_ups.has_room(reply.channel_id)

    def _has_room(self, channel_id: int) -> bool:
        """For a new message that is no first response."""
        if self.channels.may_post(channel_id):
            return self.channels.has_room(channel_id)
        return self._follow_ups.has_room(channel_id)

    def _is_replied_to(self, view: View, old: BoardRecord) -> bool:
        return self._replied_to.get(view.id, 0) == old.message_id

    def _line(self, view: View, old: BoardRecord) -> Post:
        with self.wording.for_everyone(view):
            line = old.news_count < view.news_count and history_line(view, old)
            return Post(line or "-# " + tr("The board has been posted again."))

    async def _shrink(self, reply: Reply, stub: Post) -> bool:
        """Replace the clicked board, whose click can then also delete it."""
        if shrunk := await reply.update(stub, direct=True):
            self._editable.keep(reply.last)
        return shrunk

    async def _send_by_replies(
        self,
        view: View,
        old: BoardRecord,
        here: Reply | None,
        card: Post | None,
        repost: bool,
        may_ping: bool,
    ) -> BoardRecord | None:
        """Where only a user's install reaches, the board never leaves its channel, since the
        opponent may have nothing but its buttons. None if it has to wait for the next click."""
        ping = old.news_count < view.news_count or old.private
        post = await self.wording.board(view, ping=ping and may_ping)
        shown = old._replace(
            revision=view.revision,
            news_count=view.news_count,
            line=news_to_keep(view),
            private=False,
        )
        fresh = here if here and not here.answered else None
        on_old = bool(here and old.message_id and here.clicked_id == old.message_id)
        crowded = on_old and not self._follow_ups.has_room(old.channel_id)
        if (crowded or not (ping or repost)) and await self._edit(view, old, post, fresh):
            return shown
        if fresh and fresh.clicked_private:
            await fresh.update(Post(tr("Done.")))
        elif fresh and on_old and not fresh.answered:
            # Should the bot stop before the next board is up, this button brings it.
            with self.wording.for_board(view):
                waiting = Post(
                    "-# " + tr("The next board is on its way."), [[board_button(view.id)]]
                )
            await self._shrink(fresh, waiting)
        if not (here and (message_id := await self._as_reply(here, post))):
            return shown if await self._edit(view, old, post) else None
        if on_old or self._is_replied_to(view, old):
            card = card or self._line(view, old)
        self._replied_to.pop(view.id, None)
        if sent := self._editable.pop(old.message_id):
            self.tasks.start(sent.replace(card) if card else sent.delete())
        return shown._replace(message_id=message_id)

    async def amend(self, view: View, board: BoardRecord) -> None:
        await self._edit(view, board, await self.wording.board(view, ping=False))

    def edit_quietly(self, view: View, board: BoardRecord) -> None:
        """Only the newest state waits, and it goes when the channel's limit has room."""

        async def edit() -> None:
            await self._edit(view, board, self.wording.quiet_board(view))

        self.tidying.add(board.channel_id, board.message_id, edit)

    async def post_beside(
        self, view: View, board: BoardRecord, post: Post, reply: Reply | None
    ) -> None:
        if view.by_replies or not self.channels.may_post(board.channel_id):
            if reply and reply.channel_id == board.channel_id:
                await reply.public(post)
        else:
            send = partial(self.channels.send, board.channel_id, post)
            self.tidying.add(board.channel_id, post.text, send)

    async def _edit(
        self, view: View, old: BoardRecord, post: Post, reply: Reply | None = None
    ) -> bool:
        if old.message_id is None:
            return False
        if reply and reply.clicked_id == old.message_id and await reply.update(post, direct=True):
            self._editable.keep(reply.last)
            return True
        if (sent := self._editable.get(old.message_id)) and await sent.replace(post):
            return True
        if view.by_replies:
            return False
        self._editable.pop(old.message_id)
        return await self.channels.edit(old.channel_id, old.message_id, post)

    async def _retire(
        self, channel_id: int, message_id: int, keep: Post | None, sent: Sent | None
    ) -> None:
        if keep and not (sent and await sent.replace(keep)):
            self.tidying.edit(channel_id, message_id, keep)
        elif not keep and not (sent and await sent.delete()):
            self.tidying.delete(channel_id, message_id)

    async def _place(
        self,
        view: View,
        old: BoardRecord,
        post: Post,
        reply: Reply | None,
        answering: asyncio.Task[bool] | None,
        reply_first: bool,
        *,
        try_channels: bool,
    ) -> BoardRecord:
        """Post the board at home, else in its thread's channel, else where the player asked.

        `answering` is the reply's first response, if that is on its way.
        """
        home = old._replace(
            message_id=None, revision=view.revision, news_count=view.news_count, private=False
        )
        here = reply if reply and reply.channel_id == home.channel_id else None
        ways: list[tuple[BoardRecord, Reply | None]] = [(home, None)] if try_channels else []
        if here:
            first = reply_first or not self.channels.may_post(home.channel_id)
            ways.insert(0 if first else 1, (home, here))
        if try_channels and home.parent_id:
            ways.append((home._replace(channel_id=home.parent_id, parent_id=None), None))
        if reply and not here:
            ways.append((home._replace(channel_id=reply.channel_id, parent_id=None), reply))
        for place, carrier in ways:
            if carrier and answering:
                await answering
            if carrier:
                message_id = await self._as_reply(carrier, post)
            else:
                message_id = await self._to_channel(view, place.channel_id, post, old)
            if message_id:
                return place._replace(message_id=message_id)
        return home

    async def _as_reply(self, reply: Reply, post: Post) -> int | None:
        if not reply.is_untouched:
            self._follow_ups.use(reply.channel_id)
        if message_id := await reply.public(post, direct=True):
            self._editable.keep(reply.last)
        return message_id

    async def _to_channel(
        self, view: View, channel_id: int, post: Post, old: BoardRecord
    ) -> int | None:
        """None if Discord refuses it."""
        # The same for a resend after a crash, and different once this post is recorded.
        nonce = f"{view.id}:{hash((view.revision, channel_id, old.message_id or 0)) % 10**12}"

        async def send() -> int:
            again = words.are_withheld() and await self.wording.board(view, ping=bool(post.ping))
            return await self.channels.send(channel_id, again or post, nonce)

        try:
            return await past_automod(send)
        except FAILURES as error:
            if will_pass(error) or signed_out(error):
                raise
            log.warning("Match %d's board was refused (%s)", view.id, describe(error))
            return None
