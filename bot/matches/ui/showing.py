"""Puts one board up, tries again if Discord fails, and records it, which starts the clock."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import NamedTuple

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sending.failures import FAILURES, describe, will_pass
from bot.core.storage.database import Database, Writer
from bot.core.storage.errors import PassingStorageError
from bot.core.throttle import Throttle
from bot.matches.own_displays import OwnDisplays
from bot.matches.store import boards, seats
from bot.matches.store.boards import BoardRecord
from bot.matches.turns import Turns
from bot.matches.ui.board_sender import BoardSender
from bot.matches.ui.notices import Notices
from bot.matches.ui.posts.news import news_to_keep
from bot.matches.views import View

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 1
RETRY_SECONDS = 20
STORAGE_RETRY_SECONDS = 2
REPLIES_AT_ONCE, REPLY_SECONDS = 48, 2
"""Each holds its picture and controls. Without a limit, 450 moves at once take 17 MB more."""

Note = Callable[[View, BoardRecord], Post | str]
"""A private word, made once the board is up."""


class Asker(NamedTuple):
    reply: Reply
    note: Note | None
    private_board: asyncio.Task[None] | None = None
    """Set if that answers the request. Once it has, the reply can still carry a public board."""

    async def free_reply(self) -> Reply:
        """A private board must have the first response, which alone can be the clicked message."""
        if self.private_board:
            await asyncio.wait([self.private_board])
        return self.reply


@dataclass
class Showing:
    db: Database
    turns: Turns
    sender: BoardSender
    own: OwnDisplays
    notices: Notices
    redraw: Callable[[int, bool], None]
    """Queues another try, given the match and whether to repost."""

    def __post_init__(self) -> None:
        self._wording, self._tasks = self.sender.wording, self.sender.tasks
        self._replying = Throttle(REPLIES_AT_ONCE, REPLY_SECONDS)
        self.failing: dict[tuple[int, int | None], asyncio.TimerHandle] = {}
        """The next try, by match and seat."""

    async def show(
        self, view: View, old: BoardRecord, reply: Reply | None, repost: bool
    ) -> BoardRecord:
        if old.parent_id == old.channel_id:
            old = await self.sender.open_thread(view, old)
            async with self.db.batch() as batch:
                await boards.put(batch, view.id, old)
        if retry := self.failing.pop((view.id, view.seat), None):
            retry.cancel()
        called = view.seat is None and self.own.calls(view, view.match.turn)
        try:
            # A board with no reply waits for its channel's limit, which must hold up no other.
            async with self._replying.place() if reply else nullcontext():
                # What is not a public post is a private word to whoever asked.
                with self._wording.for_person(reply.user_id if reply else 0):
                    card = self._card(view, old, quietly=False)
                    board = await self.sender.send(
                        view, old, reply, card, repost=repost, may_ping=not called
                    )
        except FAILURES as error:
            log.warning("Match %d's board will be sent again (%s)", view.id, describe(error))
            if will_pass(error):
                self.failing[view.id, view.seat] = asyncio.get_running_loop().call_later(
                    RETRY_SECONDS if retry else FIRST_RETRY_SECONDS, self.redraw, view.id, repost
                )
            return old
        if board is None:
            return old
        # A player's own board is already in their DM, and a ping beside it could be the other's.
        new_turn = view.seat is None and (old.news_count < board.news_count or old.private)
        if new_turn or board.undeliverable:
            board = board._replace(ping_owed=called)
        new_turn &= not called
        unpinged = new_turn and board.message_id == old.message_id and not board.undeliverable
        await self.record(view, old, board, unpinged=unpinged)
        if new_turn and not board.undeliverable:
            self._tasks.start(self.notices.your_turn(view, board))
        return board

    async def ping_late(self, view: View, old: BoardRecord) -> BoardRecord:
        """For a player who has left their own display in the turn that it called them to."""
        board = old._replace(ping_owed=False)
        await self.record(view, old, board, unpinged=not board.undeliverable)
        if not board.undeliverable:
            self._tasks.start(self.notices.your_turn(view, board))
        return board

    async def show_quietly(self, view: View, old: BoardRecord, asker: Asker | None) -> BoardRecord:
        """The players have it on their own displays, so the channel may lag."""
        line = news_to_keep(view)
        board = old._replace(
            revision=view.revision,
            news_count=view.news_count,
            line=line,
            private=True,
            ping_owed=False,
        )
        if board != old or view.is_unseen:
            await self.record(view, old, board)
        if card := self._card(view, old, quietly=True):
            self._tasks.start(self._post_card(view, board, card, asker))
        if old.news_count < view.news_count or not old.private:
            self.sender.edit_quietly(view, board)
        return board

    def _card(self, view: View, old: BoardRecord, *, quietly: bool) -> Post | None:
        """A private board cannot be posted again, so under a live clock nothing pushes it away."""
        if view.terms.pace.is_live and (quietly or self.own.any_in_discord(view)):
            return None
        return self._wording.finished_game(view, old.news_count)

    async def _post_card(
        self, view: View, board: BoardRecord, card: Post, asker: Asker | None
    ) -> None:
        reply = await asker.free_reply() if asker and asker.private_board else None
        await self.sender.post_beside(view, board, card, reply)

    async def record(
        self, view: View, old: BoardRecord, board: BoardRecord, *, unpinged: bool = False
    ) -> None:
        """A disk can fill between posting a board and recording it, and no move is saved then."""
        has_news = old.news_count < board.news_count
        lost = board.undeliverable and not board.ping_owed
        seat = view.match.turn if view.seat is None else view.seat

        async def write(tx: Writer) -> None:
            if view.seat is None:
                await boards.put(tx, view.id, board)
            else:
                await seats.put_board(tx, view.id, view.seat, board)
            if old.notice_id and has_news:
                await self.notices.take_down(tx, view, old.channel_id, old.notice_id)
            if lost and (has_news or old.ping_owed or not old.undeliverable):
                await self.notices.tell_of_lost_board(tx, view)
            if unpinged:
                await self.notices.ping_for_board(tx, view, board)

        while True:
            try:
                if lost and not view.waits:
                    return await self.turns.unseen(view, write)
                if board.undeliverable or (board.private and self.own.calls(view, seat)):
                    async with self.db.batch() as batch:  # The clock is not for this to start.
                        return await write(batch)
                return await self.turns.seen(view, seat, write)
            except PassingStorageError as error:
                log.error("%s", error)
                await asyncio.sleep(STORAGE_RETRY_SECONDS)
