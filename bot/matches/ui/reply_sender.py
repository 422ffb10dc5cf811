"""Gets a match's board into a place that only a user's install reaches, with no channel call."""

from functools import partial

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sent import Editable
from bot.chat.tidying import Tidying
from bot.core.services import Services
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import live_board, quiet_board
from bot.matches.ui.posts.by_replies import board_button
from bot.matches.ui.posts.finished_game import finished_game
from bot.matches.ui.readers import for_board, for_everyone
from bot.matches.values import StoredMatch
from engine.language import tr


class ReplySender:
    """The board never leaves its channel, where the opponent may have nothing but its buttons."""

    def __init__(self, services: Services) -> None:
        self._services, self._extras = services, services[BoardExtras]
        self._editable = Editable()

    async def send(
        self, stored: StoredMatch, old: BoardRecord, reply: Reply | None, *, repost: bool
    ) -> BoardRecord | None:
        """Where the board now is. None if it has to wait for the next click."""
        here = reply if reply and reply.channel_id == old.channel_id else None
        has_news = old.news_count < stored.news_count
        ping = has_news or old.private
        post = await self._post(stored, ping=ping)
        shown = old._replace(revision=stored.revision, news_count=stored.news_count, private=False)
        if not (ping or repost) and await self._edit(old, post, here):
            return shown
        if here is None:
            return shown if await self._edit(old, post, None) else None

        if here.clicked_private and not here.answered:
            await here.update(Post(tr("Done.")))
        elif old.message_id and here.clicked_id == old.message_id and not here.answered:
            # Should the bot stop before the next board is up, this button brings it.
            with for_board(self._services, stored):
                text = "-# " + tr("The next board is on its way.")
                waiting = Post(text, [[board_button(stored.id)]])
            if await here.update(waiting, direct=True):
                self._editable.keep(here.last)
        message_id = await here.public(post, direct=True)
        if message_id is None:
            return shown if await self._edit(old, post, None) else None
        self._editable.keep(here.last)
        if sent := self._editable.pop(old.message_id):
            with for_everyone(self._services, stored):
                card = finished_game(stored) if has_news else None
            self._services.tasks.start(sent.replace(card) if card else sent.delete())
        return shown._replace(message_id=message_id)

    async def _post(self, stored: StoredMatch, *, ping: bool) -> Post:
        with for_board(self._services, stored):
            notes, buttons = await self._extras.lines_for(stored), self._extras.buttons_for(stored)
            return live_board(stored, self._services.play_time, notes, buttons, ping=ping)

    async def _edit(self, old: BoardRecord, post: Post, reply: Reply | None) -> bool:
        clicked = reply and old.message_id and reply.clicked_id == old.message_id
        if reply and clicked and not reply.answered and await reply.update(post, direct=True):
            self._editable.keep(reply.last)
            return True
        sent = self._editable.get(old.message_id)
        return sent is not None and await sent.replace(post)

    async def amend(self, stored: StoredMatch, board: BoardRecord) -> None:
        await self._edit(board, await self._post(stored, ping=False), None)

    def edit_quietly(self, stored: StoredMatch, board: BoardRecord) -> None:
        if sent := self._editable.get(board.message_id):
            with for_everyone(self._services, stored):
                edit = partial(sent.replace, quiet_board(stored, self._services.play_time))
            self._services[Tidying].add(board.channel_id, sent.id, edit)

    async def post_beside(self, board: BoardRecord, post: Post, reply: Reply | None) -> None:
        if reply and reply.channel_id == board.channel_id:
            await reply.public(post)
