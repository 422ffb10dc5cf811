"""Gets a match's board into a place that only a user's install reaches, with no channel call."""

from functools import partial

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sent import Editable
from bot.chat.tidying import Tidying
from bot.core.tasks import Tasks
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.by_replies import board_button
from bot.matches.ui.wording import Wording
from bot.matches.views import View
from engine.language import tr


class ReplySender:
    """The board never leaves its channel, where the opponent may have nothing but its buttons."""

    def __init__(self, wording: Wording, tidying: Tidying, tasks: Tasks) -> None:
        self._wording, self._tidying, self._tasks = wording, tidying, tasks
        self._editable = Editable()

    async def send(
        self, view: View, old: BoardRecord, reply: Reply | None, *, repost: bool
    ) -> BoardRecord | None:
        """Where the board now is. None if it has to wait for the next click."""
        here = reply if reply and reply.channel_id == old.channel_id else None
        ping = old.news_count < view.news_count or old.private
        post = await self._wording.board(view, ping=ping)
        shown = old._replace(revision=view.revision, news_count=view.news_count, private=False)
        if not (ping or repost) and await self._edit(old, post, here):
            return shown
        if here is None:
            return shown if await self._edit(old, post, None) else None

        if here.clicked_private and not here.answered:
            await here.update(Post(tr("Done.")))
        elif old.message_id and here.clicked_id == old.message_id and not here.answered:
            # Should the bot stop before the next board is up, this button brings it.
            with self._wording.for_board(view):
                text = "-# " + tr("The next board is on its way.")
                waiting = Post(text, [[board_button(view.id)]])
            if await here.update(waiting, direct=True):
                self._editable.keep(here.last)
        message_id = await here.public(post, direct=True)
        if message_id is None:
            return shown if await self._edit(old, post, None) else None
        self._editable.keep(here.last)
        if sent := self._editable.pop(old.message_id):
            card = self._wording.finished_game(view, old.news_count)
            self._tasks.start(sent.replace(card) if card else sent.delete())
        return shown._replace(message_id=message_id)

    async def _edit(self, old: BoardRecord, post: Post, reply: Reply | None) -> bool:
        clicked = reply and old.message_id and reply.clicked_id == old.message_id
        if reply and clicked and not reply.answered and await reply.update(post, direct=True):
            self._editable.keep(reply.last)
            return True
        sent = self._editable.get(old.message_id)
        return sent is not None and await sent.replace(post)

    async def amend(self, view: View, board: BoardRecord) -> None:
        await self._edit(board, await self._wording.board(view, ping=False), None)

    def edit_quietly(self, view: View, board: BoardRecord) -> None:
        if sent := self._editable.get(board.message_id):
            edit = partial(sent.replace, self._wording.quiet_board(view))
            self._tidying.add(board.channel_id, sent.id, edit)

    async def post_beside(self, board: BoardRecord, post: Post, reply: Reply | None) -> None:
        if reply and reply.channel_id == board.channel_id:
            await reply.public(post)
