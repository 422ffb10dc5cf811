"""Shows each match's newest state, one board at a time, and skips those it is too late for."""

import asyncio
import logging
import math
from dataclasses import dataclass, field
from functools import partial

from bot.chat.reply import Reply
from bot.chat.sending.failures import FAILURES, describe, with_retries
from bot.core.storage.database import Database
from bot.matches.finding import Matches
from bot.matches.own_displays import OwnDisplays
from bot.matches.store import boards
from bot.matches.store.boards import BoardRecord
from bot.matches.turns import NoSuchMatch, Turns
from bot.matches.ui.board_sender import BoardSender
from bot.matches.ui.notices import Notices
from bot.matches.ui.posts.board import moved_on, receipt
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.showing import Asker, Note, Showing
from bot.matches.views import View, Views
from engine.language import tr

log = logging.getLogger(__name__)

COMPUTER_SECONDS = 5
"""How long a board waits for the computer, so that it can tell of both players' moves."""
LAG_SECONDS = 180
"""How far the channel's board may lag within a game, while no player is in Discord at all."""


@dataclass
class _Pending:
    """All that is asked of one match's next board."""

    view: View | None = None
    askers: list[Asker] = field(default_factory=list)
    redraw: bool = False
    repost: bool = False
    held: asyncio.TimerHandle | None = None
    """Set once it has had to wait for the computer, and cancelled when that wait is over."""


@dataclass
class Publisher:
    """Its queues are in memory. What a crash leaves unshown, `catch_up` finds in the database."""

    db: Database
    turns: Turns
    matches: Matches
    sender: BoardSender
    own: OwnDisplays
    private: PrivateBoards
    notices: Notices

    def __post_init__(self) -> None:
        self._wording, self._tasks = self.sender.wording, self.sender.tasks
        self.private.on_players_change = self.own.on_change = self._look_again
        self._showing = Showing(
            self.db, self.turns, self.sender, self.own, self.notices, self.redraw
        )
        self._pending: dict[int, _Pending] = {}
        self._working: dict[int, asyncio.Task[None]] = {}
        self._resting: dict[int, float] = {}
        """Until when a match's moves need nothing from Discord, nor any record."""

    @property
    def waiting(self) -> int:
        """The matches whose board is queued, on its way, or to be tried again."""
        return len({*self._pending, *self._working, *self._showing.failing})

    def hear(self, views: Views) -> None:
        view = views.anyone
        rests = self._resting.get(view.id, -math.inf) > asyncio.get_running_loop().time()
        if (
            not rests
            or view.id in self._working
            or any(e.win for e in view.news)
            or view.match.outcome
        ):
            self._ask(view.id).view = view

    def hear_unrevised(self, views: Views) -> None:
        """A partner's tap stops the team's clock, which must start again once it is redrawn."""
        if (view := views.anyone).is_doubles and view.clock.stopped_at is not None:
            self._ask(view.id).view = view

    def answer(
        self, match_id: int, reply: Reply, note: Note | None = None, *, repost: bool = False
    ) -> None:
        """Answer a request with the match's next board, or once that is up. Returns at once.

        Called straight after a change, with no wait between, it is in time to carry that change.
        """
        private = None if repost else self.private.take(match_id, reply, stale=note is moved_on)
        if not (private or note):
            self.own.give_way(match_id, reply.user_id)
        pending = self._ask(match_id)
        pending.askers.append(Asker(reply, None if private else note, private))
        pending.repost |= repost

    def _look_again(self, match_id: int, spare: Reply | None = None) -> None:
        """Show the board in the channel or leave it to the players' own, whichever now applies.

        `spare` has been answered, and can carry the board if no newer reply does.
        """
        pending = self._ask(match_id)
        if spare:
            pending.askers.insert(0, Asker(spare, None))

    async def published(self, match_id: int) -> None:
        """Returns once all that has been asked of the match's board has been tried."""
        if working := self._working.get(match_id):
            await asyncio.wait([working])

    def redraw(self, match_id: int, repost: bool = False) -> None:
        """Draw the board again as it is, which also finds out whether it has been lost."""
        pending = self._ask(match_id)
        pending.redraw, pending.repost = True, pending.repost or repost

    def redraw_later(self, match_id: int, channel_id: int) -> None:
        """The same, behind all that matters in its channel."""
        self.sender.tidying.add(channel_id, ("redraw", match_id), partial(self._redrawn, match_id))

    async def _redrawn(self, match_id: int) -> None:
        self.redraw(match_id)
        await self.published(match_id)

    async def amend(self, match_id: int) -> None:
        """Add to a result that is already up. One that has been deleted is not posted again."""

        async def edit() -> None:
            await self.published(match_id)
            found = await self.matches.with_board(match_id)
            if found and found[0].revision == found[1].revision:
                apart = found[0].between_servers
                for each in await self.matches.own_boards(match_id) if apart else [found]:
                    await self.sender.amend(*each)

        try:
            await with_retries(edit)
        except FAILURES as error:
            log.info("Match %d's result was not amended (%s)", match_id, describe(error))

    async def catch_up(self) -> None:
        for match_id in await boards.behind(self.db.reader):
            self._ask(match_id)

    async def check_on(self, guild_id: int, channel_id: int) -> None:
        """Find new places for the boards in a channel that has gone."""
        for match_id in await boards.live_in(self.db.reader, channel_id):
            self.redraw(match_id)

    def _ask(self, match_id: int) -> _Pending:
        self._resting.pop(match_id, None)
        if match_id not in self._working:
            self._working[match_id] = self._tasks.start(self._work(match_id))
        return self._pending.setdefault(match_id, _Pending())

    async def _work(self, match_id: int) -> None:
        try:
            first = True
            while match_id in self._pending and not self._waits_for_computer(match_id):
                pending = self._pending.pop(match_id)
                # Recording a board can change the match, so a state heard meanwhile is read again.
                await self._publish(match_id, pending, pending.view if first else None)
                first = False
        finally:
            del self._working[match_id]

    def _waits_for_computer(self, match_id: int) -> bool:
        pending = self._pending[match_id]

        def stop_waiting() -> None:
            held.cancel()
            self._ask(match_id)

        if not (pending.view and pending.view.computer_to_act):
            if pending.held:
                pending.held.cancel()
            return False
        held = pending.held or asyncio.get_running_loop().call_later(COMPUTER_SECONDS, stop_waiting)
        pending.held = held
        return not held.cancelled()

    async def _publish(self, match_id: int, pending: _Pending, view: View | None) -> None:
        askers = pending.askers
        try:
            if not (found := await self.matches.with_board(match_id, view)):
                raise NoSuchMatch
            view, board = found
            if view.between_servers:
                await self._publish_to_each(view, board, pending)
                return self._rest(view)
            # The first board is always posted, since spectators find the match by it.
            posted = board.news_count >= 0
            quietly = posted and not pending.repost and await self.own.are_in_use(view)
            plain = [asker for asker in askers if not asker.note] or askers
            behind = board.revision < view.revision or (askers and board.undeliverable)
            if quietly:
                board = await self._showing.show_quietly(view, board, plain[-1] if plain else None)
                self._rest(view)
            elif behind or board.private or pending.redraw or pending.repost:
                reply = await plain[-1].free_reply() if plain else None
                board = await self._showing.show(view, board, reply, pending.repost)
            elif view.is_doubles and view.is_unseen and not board.undeliverable:
                await self.own.is_current(view, view.match.turn)
                await self.turns.seen(view, view.match.turn)
            current = board.news_count == view.news_count
            if board.ping_owed and current and not self.own.calls(view, view.match.turn):
                board = await self._showing.ping_late(view, board)
        except Exception as error:
            if not (gone := isinstance(error, NoSuchMatch)):
                log.exception("Match %d's board could not be made", match_id)
            for asker in askers:
                with self._wording.for_person(asker.reply.user_id):
                    text = tr("Something went wrong on my side. `/board` shows where you stand.")
                    self._tasks.start(asker.reply.panel(str(NoSuchMatch()) if gone else text))
        else:
            self._acknowledge_all(askers, view, board)

    def _rest(self, view: View) -> None:
        if view.id not in self._pending and self.own.call_everyone(view):
            self._resting[view.id] = asyncio.get_running_loop().time() + LAG_SECONDS

    def _acknowledge_all(self, askers: list[Asker], view: View, board: BoardRecord) -> None:
        for asker in askers:
            if not asker.private_board and (asker.note or not asker.reply.answered):
                with self._wording.for_person(asker.reply.user_id):
                    self._tasks.start(_acknowledge(asker, view, board))

    async def _publish_to_each(self, view: View, board: BoardRecord, pending: _Pending) -> None:
        """The match's own record stays behind until both have the result, so that `catch_up`
        looks at each player's."""
        own = await self.matches.own_boards(view.id)
        shown = await asyncio.gather(*(self._publish_own(*each, pending) for each in own))
        if view.match.outcome and all(each.revision == view.revision for each in shown):
            async with self.db.batch() as batch:
                await boards.put(batch, view.id, board._replace(revision=view.revision))

    async def _publish_own(self, view: View, board: BoardRecord, pending: _Pending) -> BoardRecord:
        """On a private board if the player has one or asks from outside their DM, else there."""
        user_id, over = view.players[view.seat or 0].user_id or 0, bool(view.match.outcome)
        askers = [a for a in pending.askers if a.reply.user_id == user_id and not a.private_board]
        if askers:
            board = await self.sender.in_dm(view, board)
        in_dm = [asker for asker in askers if asker.reply.channel_id == board.channel_id]
        outside = [asker for asker in askers if asker not in in_dm]
        if any(not asker.reply.clicked_private for asker in in_dm):
            self.private.close(view.id, user_id)
        for asker in outside:
            self.private.open(view.id, asker.reply)
        behind = board.revision < view.revision
        # Only its own player is shown a half-made move, and closed DMs are not tried for nothing.
        idle = view.waits and not over and (board.undeliverable or bool(view.taps and behind))
        if await self.own.is_current(view, view.seat or 0):
            old, board = board, board._replace(revision=view.revision, news_count=view.news_count)
            if (board := board._replace(private=True)) != old or view.is_unseen:
                await self._showing.record(view, old, board)
        elif in_dm or (not idle and (behind or board.private or pending.redraw)):
            reply = in_dm[-1].reply if in_dm else None
            board = await self._showing.show(view, board, reply, pending.repost and bool(in_dm))
        self._acknowledge_all(in_dm, view, board)
        return board

    async def close(self) -> None:
        for timer in (
            *self._showing.failing.values(),
            *(each.held for each in self._pending.values()),
        ):
            if timer:
                timer.cancel()


async def _acknowledge(asker: Asker, view: View, board: BoardRecord) -> None:
    reply, note, _ = asker
    if note:
        await reply.panel(note(view, board))
    elif reply.clicked_id and not reply.clicked_private:
        await reply.defer()
    else:
        await reply.panel(receipt(view, board))
