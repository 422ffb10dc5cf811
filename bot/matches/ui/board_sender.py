"""Gets one state of a match into Discord, by the quickest way that works."""

import logging
from collections import OrderedDict

from bot.chat.channels import Channels
from bot.chat.failures import AUTOMOD, FAILURES, code, describe, signed_out, will_pass
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.tidying import Tidying
from bot.core.services import Services
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import live_board, thread_name
from bot.matches.ui.posts.news import history_line
from bot.matches.values import StoredMatch

log = logging.getLogger(__name__)


def _nameless(stored: StoredMatch) -> StoredMatch:
    """Names are the only words on a board that users choose, so all that AutoMod can object to."""
    first, second = stored.players
    return stored._replace(players=(first._replace(name="White"), second._replace(name="Black")))


class BoardSender:
    """Replies are exempt from a channel's rate limits, so they are used wherever there is one."""

    def __init__(self, services: Services) -> None:
        self._services, self._extras = services, services[BoardExtras]
        self._channels, self._tidying = services[Channels], services[Tidying]
        self._last_replies: OrderedDict[int, Reply] = OrderedDict()
        """By message: the reply that last wrote each live board, and can still edit it."""

    async def open_thread(self, stored: StoredMatch, board: BoardRecord) -> BoardRecord:
        thread_id = await self._channels.open_thread(board.channel_id, thread_name(stored))
        return board._replace(channel_id=thread_id) if thread_id else BoardRecord(board.channel_id)

    async def send(
        self, stored: StoredMatch, old: BoardRecord, reply: Reply | None, *, repost: bool
    ) -> BoardRecord:
        """Where the board now is. Raises one of FAILURES if Discord fails rather than refuses."""
        here = reply if reply and reply.channel_id == old.channel_id else None
        has_news = old.news_count < stored.news_count
        post = await self._post(stored, here, ping=has_news or old.undeliverable)
        if not has_news and not repost and await self._edit(old, post, here):
            return old._replace(revision=stored.revision)

        # Edits never notify, so a new turn is a new message, and the old board shrinks.
        stub = Post((has_news and old.line) or "-# The board has been posted again.")
        shrunk = False
        if reply and reply.clicked_private:
            await reply.update(Post("Done."))
        elif here and old.message_id and here.clicked_id == old.message_id:
            shrunk = await here.update(stub)
        # One that was refused is not tried again until something has happened.
        asked = bool(reply) or repost or has_news or not old.undeliverable
        new = await self._place(stored, old, post, reply, try_channels=asked)
        editor = self._last_replies.pop(old.message_id or 0, None)
        if old.message_id and not shrunk and not new.undeliverable:
            self._services.tasks.start(self._shrink(old, stub, editor))
        return new._replace(line=history_line(stored))

    async def _post(self, stored: StoredMatch, reply: Reply | None, *, ping: bool) -> Post:
        notes = await self._extras.lines_for(stored)
        if reply and reply.missing:
            notes.append(f"-# ⚠️ {reply.missing}")
        buttons = self._extras.buttons_for(stored)
        return live_board(stored, self._services.play_time, notes, buttons, ping=ping)

    def _keep(self, reply: Reply) -> None:
        kept = self._last_replies
        kept[reply.message_id or 0] = reply
        kept.move_to_end(reply.message_id or 0)
        while kept and next(iter(kept.values())).expired:
            kept.popitem(last=False)

    async def _edit(self, old: BoardRecord, post: Post, reply: Reply | None) -> bool:
        if old.message_id is None:
            return False
        if reply and reply.clicked_id == old.message_id and await reply.update(post, direct=True):
            self._keep(reply)
            return True
        if await _revise(self._last_replies.get(old.message_id), old.message_id, post):
            return True
        self._last_replies.pop(old.message_id, None)
        return await self._channels.edit(old.channel_id, old.message_id, post)

    async def _shrink(self, old: BoardRecord, stub: Post, editor: Reply | None) -> None:
        assert old.message_id is not None
        if not await _revise(editor, old.message_id, stub):
            self._tidying.edit(old.channel_id, old.message_id, stub)

    async def _place(
        self,
        stored: StoredMatch,
        old: BoardRecord,
        post: Post,
        reply: Reply | None,
        *,
        try_channels: bool,
    ) -> BoardRecord:
        """Post the board at home, else in its thread's channel, else where the player asked."""
        home = old._replace(message_id=None, revision=stored.revision, news_count=stored.news_count)
        if reply and reply.channel_id == home.channel_id:
            if message_id := await self._as_reply(reply, post):
                return home._replace(message_id=message_id)
            reply = None
        places = [home] if try_channels else []
        if places and home.parent_id:
            places.append(home._replace(channel_id=home.parent_id, parent_id=None))
        for place in places:
            # The same for a resend after a crash, and different once this post is recorded.
            mark = (stored.revision, place.channel_id, old.message_id or 0)
            nonce = f"{stored.id}:{hash(mark) % 10**12}"
            try:
                message_id = await self._to_channel(stored, place.channel_id, post, nonce)
            except FAILURES as error:
                if will_pass(error) or signed_out(error):
                    raise
                log.warning("Match %d's board was refused (%s)", stored.id, describe(error))
            else:
                return place._replace(message_id=message_id)
        if reply and (message_id := await self._as_reply(reply, post)):
            return BoardRecord(reply.channel_id, message_id, stored.revision, stored.news_count)
        return home

    async def _as_reply(self, reply: Reply, post: Post) -> int | None:
        if message_id := await reply.public(post, direct=True):
            self._keep(reply)
        return message_id

    async def _to_channel(
        self, stored: StoredMatch, channel_id: int, post: Post, nonce: str
    ) -> int:
        try:
            return await self._channels.send(channel_id, post, nonce)
        except FAILURES as error:
            if code(error) != AUTOMOD:
                raise
        post = await self._post(_nameless(stored), None, ping=bool(post.ping))
        return await self._channels.send(channel_id, post, nonce)


async def _revise(reply: Reply | None, message_id: int, post: Post) -> bool:
    return reply is not None and reply.message_id == message_id and await reply.revise(post)
