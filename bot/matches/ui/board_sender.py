"""Gets one state of a match into Discord, by the quickest way that works."""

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
from bot.core.tasks import Tasks
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.board import thread_name
from bot.matches.ui.posts.controls import board_button
from bot.matches.ui.posts.news import history_line, news_to_keep
from bot.matches.ui.wording import MatchWording
from bot.matches.views import View
from engine.language import tr

log = logging.getLogger(__name__)


@dataclass
class BoardSender:
    """Replies are exempt from a channel's rate limits, so they are used wherever there is one."""

    wording: MatchWording
    channels: Channels
    tidying: Tidying
    tasks: Tasks

    def __post_init__(self) -> None:
        self._editable = Editable()

    async def open_thread(self, view: View, board: BoardRecord) -> BoardRecord:
        with self.wording.for_everyone(view):
            name = thread_name(view)
        thread_id = await self.channels.open_thread(board.channel_id, name)
        return board._replace(channel_id=thread_id) if thread_id else board._replace(parent_id=None)

    async def send(
        self, view: View, old: BoardRecord, reply: Reply | None, *, repost: bool
    ) -> BoardRecord | None:
        """Where the board now is. Raises one of FAILURES if Discord fails rather than refuses."""
        here = reply if reply and reply.channel_id == old.channel_id else None
        if view.by_replies:
            return await self._send_by_replies(view, old, here, repost)
        has_news = old.news_count < view.news_count
        ping = has_news or old.undeliverable or old.private
        post = await self.wording.board(view, ping=ping, reply=here)
        if not (has_news or repost or old.private) and await self._edit(view, old, post, here):
            return old._replace(revision=view.revision)

        # Edits never notify, so a new turn is a new message. The old one becomes the last position
        # of a game that has ended, or else a line, or goes.
        card = self.wording.finished_game(view, old.news_count)
        with self.wording.for_everyone(view):
            stub = card or Post(
                (has_news and history_line(view, old))
                or "-# " + tr("The board has been posted again.")
            )
        clicked = None
        if reply and reply.clicked_private and not reply.answered:
            await reply.update(Post(tr("Done.")))
        elif here and old.message_id and here.clicked_id == old.message_id and not old.private:
            clicked = here.last if await here.update(stub, direct=True) else None
        # One that was refused is not tried again until something has happened.
        asked = bool(reply) or repost or has_news or not old.undeliverable
        new = await self._place(view, old, post, reply, try_channels=asked)
        sent = self._editable.get(old.message_id or 0)
        if new.undeliverable and sent and await sent.replace(post):
            # Where the bot may not post, the last reply can still show it, though with no ping.
            return new._replace(message_id=sent.id, line=news_to_keep(view))
        editable = self._editable.pop(old.message_id)
        keep = stub if card or old.keeps_lines else None
        if old.message_id and not new.undeliverable and not (clicked and keep):
            # A lagging edit may be on its way to a quiet board, so that one waits its turn.
            sent = None if old.private and keep else clicked or editable
            self.tasks.start(self._retire(old.channel_id, old.message_id, keep, sent))
        return new._replace(line=news_to_keep(view))

    async def _send_by_replies(
        self, view: View, old: BoardRecord, here: Reply | None, repost: bool
    ) -> BoardRecord | None:
        """Where only a user's install reaches, the board never leaves its channel, since the
        opponent may have nothing but its buttons. None if it has to wait for the next click."""
        ping = old.news_count < view.news_count or old.private
        post = await self.wording.board(view, ping=ping)
        shown = old._replace(revision=view.revision, news_count=view.news_count, private=False)
        fresh = here if here and not here.answered else None
        if not (ping or repost) and await self._edit(view, old, post, fresh):
            return shown
        if fresh and fresh.clicked_private:
            await fresh.update(Post(tr("Done.")))
        elif fresh and old.message_id and fresh.clicked_id == old.message_id and not fresh.answered:
            # Should the bot stop before the next board is up, this button brings it.
            with self.wording.for_board(view):
                waiting = Post(
                    "-# " + tr("The next board is on its way."), [[board_button(view.id)]]
                )
            if await fresh.update(waiting, direct=True):
                self._editable.keep(fresh.last)
        if not (here and (message_id := await self._as_reply(here, post))):
            return shown if await self._edit(view, old, post) else None
        if sent := self._editable.pop(old.message_id):
            card = self.wording.finished_game(view, old.news_count)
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
        posted = reply and reply.channel_id == board.channel_id and await reply.public(post)
        if not (posted or view.by_replies):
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
        self, view: View, old: BoardRecord, post: Post, reply: Reply | None, *, try_channels: bool
    ) -> BoardRecord:
        """Post the board at home, else in its thread's channel, else where the player asked."""
        home = old._replace(
            message_id=None, revision=view.revision, news_count=view.news_count, private=False
        )
        if reply and reply.channel_id == home.channel_id:
            if message_id := await self._as_reply(reply, post):
                return home._replace(message_id=message_id)
            reply = None
        places = [home] if try_channels else []
        if places and home.parent_id:
            places.append(home._replace(channel_id=home.parent_id, parent_id=None))
        for place in places:
            # The same for a resend after a crash, and different once this post is recorded.
            mark = (view.revision, place.channel_id, old.message_id or 0)
            nonce = f"{view.id}:{hash(mark) % 10**12}"
            try:
                message_id = await self._to_channel(view, place.channel_id, post, nonce)
            except FAILURES as error:
                if will_pass(error) or signed_out(error):
                    raise
                log.warning("Match %d's board was refused (%s)", view.id, describe(error))
            else:
                return place._replace(message_id=message_id)
        if reply and (message_id := await self._as_reply(reply, post)):
            return home._replace(channel_id=reply.channel_id, message_id=message_id, parent_id=None)
        return home

    async def _as_reply(self, reply: Reply, post: Post) -> int | None:
        if message_id := await reply.public(post, direct=True):
            self._editable.keep(reply.last)
        return message_id

    async def _to_channel(self, view: View, channel_id: int, post: Post, nonce: str) -> int:
        async def send() -> int:
            again = words.are_withheld() and await self.wording.board(view, ping=bool(post.ping))
            return await self.channels.send(channel_id, again or post, nonce)

        return await past_automod(send)
