"""Gets one state of a match into Discord, by the quickest way that works."""

import logging
from functools import partial

from bot.chat.channels import Channels
from bot.chat.failures import AUTOMOD, FAILURES, code, describe, signed_out, will_pass
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sent import Editable, Sent
from bot.chat.tidying import Tidying
from bot.core.services import Services
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import live_board, quiet_board, thread_name
from bot.matches.ui.posts.finished_game import finished_game
from bot.matches.ui.posts.news import history_line, news_to_keep
from bot.matches.ui.readers import for_board, for_everyone
from bot.matches.values import StoredMatch
from engine.language import tr

log = logging.getLogger(__name__)


def _nameless(stored: StoredMatch) -> StoredMatch:
    """Names are the only words on a board that users choose, so all that AutoMod can object to."""
    first, second = stored.players
    white, black = first._replace(name=tr("White")), second._replace(name=tr("Black"))
    return stored._replace(players=(white, black))


class BoardSender:
    """Replies are exempt from a channel's rate limits, so they are used wherever there is one."""

    def __init__(self, services: Services) -> None:
        self._services, self._extras = services, services[BoardExtras]
        self._channels, self._tidying = services[Channels], services[Tidying]
        self._editable = Editable()

    async def open_thread(self, stored: StoredMatch, board: BoardRecord) -> BoardRecord:
        with for_everyone(self._services, stored):
            name = thread_name(stored)
        thread_id = await self._channels.open_thread(board.channel_id, name)
        return board._replace(channel_id=thread_id) if thread_id else board._replace(parent_id=None)

    async def send(
        self, stored: StoredMatch, old: BoardRecord, reply: Reply | None, *, repost: bool
    ) -> BoardRecord:
        """Where the board now is. Raises one of FAILURES if Discord fails rather than refuses."""
        here = reply if reply and reply.channel_id == old.channel_id else None
        has_news = old.news_count < stored.news_count
        post = await self._post(stored, here, ping=has_news or old.undeliverable or old.private)
        if not (has_news or repost or old.private) and await self._edit(old, post, here):
            return old._replace(revision=stored.revision)

        # Edits never notify, so a new turn is a new message. The old one becomes the last position
        # of a game that has ended, or else a line, or goes.
        with for_everyone(self._services, stored):
            card = finished_game(stored) if has_news else None
            stub = card or Post(
                (has_news and history_line(stored, old))
                or "-# " + tr("The board has been posted again.")
            )
        clicked = None
        if reply and reply.clicked_private and not reply.answered:
            await reply.update(Post(tr("Done.")))
        elif here and old.message_id and here.clicked_id == old.message_id and not old.private:
            clicked = here.last if await here.update(stub, direct=True) else None
        # One that was refused is not tried again until something has happened.
        asked = bool(reply) or repost or has_news or not old.undeliverable
        new = await self._place(stored, old, post, reply, try_channels=asked)
        sent = self._editable.get(old.message_id or 0)
        if new.undeliverable and sent and await sent.replace(post):
            # Where the bot may not post, the last reply can still show it, though with no ping.
            return new._replace(message_id=sent.id, line=news_to_keep(stored))
        editable = self._editable.pop(old.message_id)
        keep = stub if card or old.keeps_lines else None
        if old.message_id and not new.undeliverable and not (clicked and keep):
            # A lagging edit may be on its way to a quiet board, so that one waits its turn.
            sent = None if old.private and keep else clicked or editable
            self._services.tasks.start(self._retire(old.channel_id, old.message_id, keep, sent))
        return new._replace(line=news_to_keep(stored))

    async def amend(self, stored: StoredMatch, board: BoardRecord) -> None:
        await self._edit(board, await self._post(stored, None, ping=False), None)

    def edit_quietly(self, stored: StoredMatch, board: BoardRecord) -> None:
        """Only the newest state waits, and it goes when the channel's limit has room."""
        channel_id, message_id = board.channel_id, board.message_id

        async def edit(message_id: int) -> None:
            with for_everyone(self._services, stored):
                post = quiet_board(stored, self._services.play_time)
            sent = self._editable.get(message_id)
            if not (sent and await sent.replace(post)):
                self._editable.pop(message_id)
                await self._channels.edit(channel_id, message_id, post)

        if message_id:
            self._tidying.add(channel_id, message_id, partial(edit, message_id))

    async def post_beside(self, board: BoardRecord, post: Post, reply: Reply | None) -> None:
        if not (reply and reply.channel_id == board.channel_id and await reply.public(post)):
            send = partial(self._channels.send, board.channel_id, post)
            self._tidying.add(board.channel_id, post.text, send)

    async def _post(self, stored: StoredMatch, reply: Reply | None, *, ping: bool) -> Post:
        with for_board(self._services, stored):
            notes = await self._extras.lines_for(stored)
            if reply and reply.missing:
                notes.append(f"-# ⚠️ {reply.missing}")
            buttons = self._extras.buttons_for(stored)
            return live_board(stored, self._services.play_time, notes, buttons, ping=ping)

    async def _edit(self, old: BoardRecord, post: Post, reply: Reply | None) -> bool:
        if old.message_id is None:
            return False
        if reply and reply.clicked_id == old.message_id and await reply.update(post, direct=True):
            self._editable.keep(reply.last)
            return True
        if (sent := self._editable.get(old.message_id)) and await sent.replace(post):
            return True
        self._editable.pop(old.message_id)
        return await self._channels.edit(old.channel_id, old.message_id, post)

    async def _retire(
        self, channel_id: int, message_id: int, keep: Post | None, sent: Sent | None
    ) -> None:
        if keep and not (sent and await sent.replace(keep)):
            self._tidying.edit(channel_id, message_id, keep)
        elif not keep and not (sent and await sent.delete()):
            self._tidying.delete(channel_id, message_id)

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
        home = old._replace(
            message_id=None, revision=stored.revision, news_count=stored.news_count, private=False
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
            return home._replace(channel_id=reply.channel_id, message_id=message_id, parent_id=None)
        return home

    async def _as_reply(self, reply: Reply, post: Post) -> int | None:
        if message_id := await reply.public(post, direct=True):
            self._editable.keep(reply.last)
        return message_id

    async def _to_channel(
        self, stored: StoredMatch, channel_id: int, post: Post, nonce: str
    ) -> int:
        try:
            return await self._channels.send(channel_id, post, nonce)
        except FAILURES as error:
            if code(error) != AUTOMOD:
                raise
        with for_board(self._services, stored):
            post = await self._post(_nameless(stored), None, ping=bool(post.ping))
        return await self._channels.send(channel_id, post, nonce)
