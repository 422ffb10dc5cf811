"""Boards that only one person sees, kept current through their interactions' tokens."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sending.sent import Sent
from bot.core.storage.database import Database
from bot.core.tasks import Tasks
from bot.matches.finding import Matches
from bot.matches.ui.posts.board import closed_board, own_board, watched_board
from bot.matches.ui.wording import MatchWording
from bot.matches.views import View, Views
from bot.members.values import Preferences
from engine.language import tr, tr_count
from engine.refusals import Refusal

MAX_SPECTATORS = 20  # Of one match. Each is a picture to draw and send after every action.
CLOSE_EARLY = 30  # Seconds before its token ends, a board says that it has closed.
WARN_EARLY = 180  # Seconds before that, it offers to stay open.


@dataclass
class _Board:
    match_id: int
    user_id: int
    side: int | None = None
    """For a spectator. A player always sees their own."""
    look: Preferences = field(default_factory=Preferences)
    view: View | None = None
    sent: Sent | None = None
    sent_by: Reply | None = None
    due: bool = False
    replies: list[Reply] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    working: asyncio.Task[None] | None = None
    closing: asyncio.TimerHandle | None = None
    """First for the warning, and then for the close."""
    lapsing: bool = False


def _can_carry(reply: Reply) -> bool:
    return reply.last is not None and reply.last.seconds_left > CLOSE_EARLY + WARN_EARLY


class PrivateBoards:
    """They live only in memory. Whenever one is lost, the channel's board takes over."""

    calls_player = False  # Discord does not say when one is dismissed.

    def __init__(self, db: Database, matches: Matches, wording: MatchWording, tasks: Tasks) -> None:
        self.on_players_change: Callable[[int, Reply | None], None] = lambda match_id, reply: None
        """Told when a player's board opens or closes, with a reply if only that can post there."""
        self._db, self._matches, self._wording, self._tasks = db, matches, wording, tasks
        self._open: dict[int, dict[int, _Board]] = {}
        self._to_carry: dict[tuple[int, int], Reply] = {}
        """By match and user, what last answered each player of a chouette's finished game."""

    def hear(self, views: Views) -> None:
        for board in self._open.get(views.anyone.id, {}).values():
            before, view = board.view, views.of(board.user_id)
            board.view = view
            # Only its own player is shown a half-made move.
            moved = before and before.move_revision != view.move_revision
            only_taps = moved and before and before.logged == view.logged
            if not only_taps or view.waits_on(board.user_id):
                self._show(board)

    def hear_unrevised(self, views: Views) -> None:
        for board in self._open.get(views.anyone.id, {}).values():
            if board.view and board.view.unrevised != views.of(board.user_id).unrevised:
                self.redraw(board.match_id, board.user_id)

    def open(self, match_id: int, reply: Reply, note: str = "") -> asyncio.Task[None]:
        """Answer with the player's own board, which takes the place of any that they had."""
        boards = self._open.setdefault(match_id, {})
        board = boards.setdefault(reply.user_id, _Board(match_id, reply.user_id))
        board.view = None  # Their settings may have changed.
        board.replies.append(reply)
        board.notes += [f"-# {note}"] if note else []
        return self._show(board)

    def carry_over(self, finished_id: int, match_id: int, users: Collection[int]) -> None:
        """Those who finished one game on their own board get the next as a new message, since
        the old one has scrolled away."""
        for user_id in users:
            reply = self._to_carry.pop((finished_id, user_id), None)
            if reply and _can_carry(reply) and not self.has(match_id, user_id):
                reply.leave_clicked()
                self.open(match_id, reply)

    def redraw(self, match_id: int, user_id: int) -> None:
        """For a change that only this player may see, which no subscriber is told of."""
        if board := self._open.get(match_id, {}).get(user_id):
            board.view = None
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
        known = board.view if board and board.due else None
        working = self.open(match_id, reply)
        board = self._open[match_id][reply.user_id]
        board.view = known
        if stale:
            board.notes = ["-# " + tr("That button was out of date, so it did nothing.")]
        return working

    def has(self, match_id: int, user_id: int) -> bool:
        return user_id in self._open.get(match_id, ())

    async def settled(self, match_id: int, user_id: int) -> None:
        board = self._open.get(match_id, {}).get(user_id)
        if board and board.working:
            await asyncio.wait([board.working])

    def give_way(self, match_id: int, user_id: int) -> None:
        """It stays open until it is closed."""

    def close(self, match_id: int, user_id: int) -> None:
        """Say on the board that it has closed, if there is one."""
        if board := self._open.get(match_id, {}).get(user_id):
            self._close(board)

    async def _say_closed(self, board: _Board) -> None:
        if board.working:
            await asyncio.wait([board.working])
        if board.sent and (stored := await self._matches.get(board.match_id)):
            with self._wording.for_person(board.user_id):
                await board.sent.replace(closed_board(stored, board.side))

    def _forget(self, board: _Board) -> bool:
        boards = self._open.get(board.match_id, {})
        if boards.get(board.user_id) is not board:
            return False
        del boards[board.user_id]
        if not boards:
            del self._open[board.match_id]
        if board.closing:
            board.closing.cancel()
        if board.sent_by and board.view and board.view.chouette and board.view.match.outcome:
            self._to_carry = {key: r for key, r in self._to_carry.items() if _can_carry(r)}
            self._to_carry[board.match_id, board.user_id] = board.sent_by
        if board.side is None and not (board.view and board.view.match.outcome):
            by_replies = board.view and board.view.by_replies
            self.on_players_change(board.match_id, board.sent_by if by_replies else None)
        return True

    def _show(self, board: _Board) -> asyncio.Task[None]:
        board.due = True
        if board.working is None:
            board.working = self._tasks.start(self._work(board))
        return board.working

    async def _work(self, board: _Board) -> None:
        """Shows the newest state, and skips those that it is too late for."""
        shown = False
        try:
            while board.due:
                board.due, shown = False, False
                view = board.view
                if view is None:
                    if not (views := await self._matches.views(board.match_id)):
                        return
                    view = views.of(board.user_id)
                    board.view = board.view or view
                with self._wording.for_person(board.user_id):
                    arrived = await self._send(board, view)
                if arrived:
                    shown = not view.match.outcome
                    continue
                board.sent_by = None
                if not board.replies:  # One that came meanwhile has a new token to try.
                    return
        finally:
            board.working = None
            if not shown:
                self._forget(board)

    async def _send(self, board: _Board, view: View) -> bool:
        replies, notes, old = board.replies, board.notes, board.sent
        board.replies, board.notes = [], []
        post = await self._post(board, view, notes, lapsing=board.lapsing and not replies)
        if not replies:
            return old is not None and await old.replace(post)
        *earlier, reply = replies
        for each in earlier:
            self._tasks.start(each.defer() if each.clicked_id else each.panel(tr("Done.")))
        if reply.clicked_lasting or reply.clicked_private:
            arrived = await reply.update(post, direct=True)
        else:
            arrived = bool(await reply.private(post, direct=old is not None))
        if not (arrived and reply.last):
            return False
        board.sent, board.sent_by = reply.last, reply
        if old and old.id != board.sent.id:
            self._tasks.start(old.delete())
        if board.closing:
            board.closing.cancel()
        board.lapsing = False
        board.closing = asyncio.get_running_loop().call_later(
            board.sent.seconds_left - CLOSE_EARLY - WARN_EARLY, self._warn, board
        )
        if old is None and board.side is None:
            self.on_players_change(board.match_id, None)
        return True

    def _warn(self, board: _Board) -> None:
        if self._db.is_open and board.sent:
            board.closing = asyncio.get_running_loop().call_later(
                board.sent.seconds_left - CLOSE_EARLY, self._close, board
            )
            board.lapsing = True
            self.redraw(board.match_id, board.user_id)

    def _close(self, board: _Board) -> None:
        if self._db.is_open and self._forget(board):
            self._tasks.start(self._say_closed(board))

    async def _post(self, board: _Board, view: View, notes: list[str], *, lapsing: bool) -> Post:
        play_time, extras = self._wording.play_time, self._wording.extras
        notes = notes + await extras.lines_for(view)
        if lapsing and not view.match.outcome:
            notes.append("⏳ " + tr("This board is about to close. Press **Keep open** to stay."))
        if view.seat is None:
            page = extras.open_board(view)
            return watched_board(view, play_time, notes, board.side or 0, board.look, page)
        return own_board(view, play_time, notes, await extras.buttons_for(view), lapsing=lapsing)
