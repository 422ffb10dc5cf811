"""Boards that only one person sees, kept current through their interactions' tokens."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sent import Sent
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import own_board, watched_board
from bot.matches.ui.posts.controls import my_board_button
from bot.matches.ui.readers import for_person
from bot.matches.values import COMPUTER_ID, StoredMatch
from bot.members.values import Preferences
from engine.language import tr, tr_count
from engine.refusals import Refusal

log = logging.getLogger(__name__)

MAX_SPECTATORS = 20  # Of one match. Each is a picture to draw and send after every action.
CLOSE_EARLY = 30  # Seconds before its token ends, a board says that it has closed.


@dataclass
class _Board:
    match_id: int
    user_id: int
    side: int | None = None
    """For a spectator. A player always sees their own."""
    look: Preferences = field(default_factory=Preferences)
    stored: StoredMatch | None = None
    sent: Sent | None = None
    sent_by: Reply | None = None
    due: bool = False
    replies: list[Reply] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    working: asyncio.Task[None] | None = None
    closing: asyncio.TimerHandle | None = None


class PrivateBoards:
    """They live only in memory. Whenever one is lost, the channel's board takes over."""

    def __init__(self, services: Services) -> None:
        self.on_players_change: Callable[[int, Reply | None], None] = lambda match_id, reply: None
        """Told when a player's board opens or closes, with a reply if only that can post there."""
        self._services, self._extras = services, services[BoardExtras]
        self._open: dict[int, dict[int, _Board]] = {}

    def hear(self, stored: StoredMatch) -> None:
        for board in self._open.get(stored.id, {}).values():
            before, board.stored = board.stored, stored
            # Only its own player is shown a half-made move.
            only_taps = before and before.taps != stored.taps and before.logged == stored.logged
            if not only_taps or stored.waits_on(board.user_id):
                self._show(board)

    def open(self, match_id: int, reply: Reply) -> asyncio.Task[None]:
        """Answer with the player's own board, which takes the place of any that they had."""
        boards = self._open.setdefault(match_id, {})
        board = boards.setdefault(reply.user_id, _Board(match_id, reply.user_id))
        board.stored = None  # Their settings may have changed.
        board.replies.append(reply)
        return self._show(board)

    def redraw(self, match_id: int, user_id: int) -> None:
        """For a change that only this player may see, which no subscriber is told of."""
        if board := self._open.get(match_id, {}).get(user_id):
            board.stored = None
            self._show(board)

    def watch(self, match_id: int, reply: Reply, side: int, look: Preferences) -> None:
        others = [b for b in self._open.get(match_id, {}).values() if b.user_id != reply.user_id]
        if sum(board.side is not None for board in others) >= MAX_SPECTATORS:
            raise Refusal(
                tr_count(
                    "{count} person is watching. Follow the channel's board.",
                    "{count} people are watching. Follow the channel's board.",
                    MAX_SPECTATORS,
                )
            )
        self.open(match_id, reply)
        board = self._open[match_id][reply.user_id]
        board.side, board.look = side, look

    def take(self, match_id: int, reply: Reply, *, stale: bool) -> asyncio.Task[None] | None:
        """Answer a request that is a private board's to answer, and return the work of doing so.

        A typed move gets a fresh board, since its player may have dismissed the old one.
        """
        board = self._open.get(match_id, {}).get(reply.user_id)
        typed = reply.clicked_id is None and board is not None and board.side is None
        if not (reply.clicked_lasting or typed):
            return None
        # A state that has been drawn is read again, since drawing it started its clock.
        known = board.stored if board and board.due else None
        working = self.open(match_id, reply)
        board = self._open[match_id][reply.user_id]
        board.stored = known
        if stale:
            board.notes = ["-# " + tr("That button was out of date, so it did nothing.")]
        return working

    async def are_in_use(self, stored: StoredMatch) -> bool:
        """Whether every player is at their own board, once that of the one to act is current."""
        people = [player.user_id for player in stored.players if player.user_id != COMPUTER_ID]
        if stored.match.outcome or not self._has(stored.id, people):
            return False
        mover = self._open[stored.id].get(stored.players[stored.match.turn].user_id or 0)
        if mover and mover.working:
            await asyncio.wait([mover.working])
        return self._has(stored.id, people)

    def _has(self, match_id: int, user_ids: Sequence[int | None]) -> bool:
        return all(user_id in self._open.get(match_id, ()) for user_id in user_ids)

    def close(self, match_id: int, user_id: int) -> None:
        """Say on the board that it has closed, if there is one."""
        if (board := self._open.get(match_id, {}).get(user_id)) and self._forget(board):
            self._services.tasks.start(self._say_closed(board))

    async def _say_closed(self, board: _Board) -> None:
        if board.working:
            await asyncio.wait([board.working])
        if board.sent:
            with for_person(self._services, board.user_id):
                await board.sent.replace(closed_board(board.match_id))

    def _forget(self, board: _Board) -> bool:
        boards = self._open.get(board.match_id, {})
        if boards.get(board.user_id) is not board:
            return False
        del boards[board.user_id]
        if not boards:
            del self._open[board.match_id]
        if board.closing:
            board.closing.cancel()
        if board.side is None and not (board.stored and board.stored.match.outcome):
            by_replies = board.stored and board.stored.by_replies
            self.on_players_change(board.match_id, board.sent_by if by_replies else None)
        return True

    def _show(self, board: _Board) -> asyncio.Task[None]:
        board.due = True
        if board.working is None:
            board.working = self._services.tasks.start(self._work(board))
        return board.working

    async def _work(self, board: _Board) -> None:
        """Shows the newest state, and skips those that it is too late for."""
        shown = False
        try:
            while board.due:
                board.due, shown = False, False
                stored = board.stored or await self._services[Matches].get(board.match_id)
                board.stored = board.stored or stored
                if stored is None:
                    return
                with for_person(self._services, board.user_id):
                    arrived = await self._send(board, stored)
                if arrived:
                    shown = not stored.match.outcome
                    continue
                board.sent_by = None
                if not board.replies:  # One that came meanwhile has a new token to try.
                    return
        finally:
            board.working = None
            if not shown:
                self._forget(board)

    async def _send(self, board: _Board, stored: StoredMatch) -> bool:
        replies, notes, old = board.replies, board.notes, board.sent
        board.replies, board.notes = [], []
        post = await self._post(board, stored, notes)
        if not replies:
            return old is not None and await old.replace(post)
        *earlier, reply = replies
        for each in earlier:
            self._services.tasks.start(each.defer() if each.clicked_id else each.panel(tr("Done.")))
        if reply.clicked_lasting or reply.clicked_private:
            arrived = await reply.update(post, direct=True)
        else:
            arrived = bool(await reply.private(post, direct=old is not None))
        if not (arrived and reply.last):
            return False
        board.sent, board.sent_by = reply.last, reply
        if old and old.id != board.sent.id:
            self._services.tasks.start(old.delete())
        if board.closing:
            board.closing.cancel()
        board.closing = asyncio.get_running_loop().call_later(
            board.sent.seconds_left - CLOSE_EARLY, self._expire, board
        )
        if old is None and board.side is None:
            self.on_players_change(board.match_id, None)
        return True

    def _expire(self, board: _Board) -> None:
        if self._services.db.is_open and self._forget(board):
            self._services.tasks.start(self._say_closed(board))

    async def _post(self, board: _Board, stored: StoredMatch, notes: list[str]) -> Post:
        play_time, notes = self._services.play_time, notes + await self._extras.lines_for(stored)
        seat = stored.seat_of(board.user_id)
        if seat is None:
            return watched_board(stored, play_time, notes, board.side or 0, board.look)
        return own_board(stored, play_time, notes, self._extras.buttons_for(stored), seat)


def closed_board(match_id: int) -> Post:
    return Post(
        tr(
            "This board has closed, and match #{match} goes on in the channel. Discord keeps a "
            "private board open for 15 minutes after its last tap.",
            match=match_id,
        ),
        [[my_board_button(match_id)]],
    )
