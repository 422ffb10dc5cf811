"""Telling one player something about their match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.chat import words
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.chat.sending.channels import Channels
from bot.chat.sending.sender import Outgoing, Sender
from bot.chat.sending.tidying import Tidying
from bot.core import outbox
from bot.core.outbox import Facts, Pings
from bot.core.storage.database import Database, Transaction, Writer
from bot.matches.deadlines import RunningLate
from bot.matches.finding import Matches
from bot.matches.own_displays import OwnDisplays
from bot.matches.store import boards, matches, seats
from bot.matches.store.boards import BoardRecord
from bot.matches.telling import PauseNews, tell_of_pause
from bot.matches.ui.posts.clock import (
    claimable,
    out_of_reach,
    pause_news,
    reminder,
    undeliverable,
    your_turn,
)
from bot.matches.ui.posts.controls import my_board_button
from bot.matches.ui.posts.result import result_undeliverable
from bot.matches.ui.reaching import reaching
from bot.matches.ui.wording import MatchWording
from bot.matches.values import Participant
from bot.matches.views import View
from engine.language import tr
from engine.play.clock import Lateness


@dataclass(frozen=True)
class OutOfReach(Facts):
    """For the opponent of someone whose DMs are closed, in a match between servers."""

    kind = "out-of-reach"
    match_id: int
    news_count: int
    in_server: bool = False


@dataclass(frozen=True)
class YourTurn(Facts):
    """The ping of a board that had to be an edit."""

    kind = "your-turn"
    match_id: int
    news_count: int


@dataclass(frozen=True)
class BoardLost(Facts):
    kind = "board-lost"
    match_id: int


@dataclass(frozen=True)
class DmsClosed(Facts):
    """For the channel that a player came from, in a match between servers."""

    kind = "dms-closed"
    match_id: int
    seat: int
    news_count: int


def _addressed(users: Sequence[int], post: Post, ping: Sequence[int]) -> Post:
    return replace(post, text=" ".join([*map(words.mention, users), post.text]), ping=ping)


async def _calling(view: View, user_id: int, ping: Sequence[int]) -> Post:
    if view.match.outcome:
        text = tr("Match #{match} is over. I cannot DM you its result.", match=view.id)
    else:
        text = tr(
            "It is your turn in match #{match}, and I cannot DM you its board. Your clock waits "
            "until you open it.",
            match=view.id,
        )
    return _addressed([user_id], Post(text, [[my_board_button(view.id)]]), ping)


def _to_one(
    view: View, seat: int, make: Callable[[], Post], facts: PauseNews | OutOfReach
) -> Outgoing | None:
    if view.match.outcome or view.pings_for(seat) is Pings.NONE:
        return None
    return reaching(view, seat, make, None if facts.in_server else replace(facts, in_server=True))


def _rest_of_table(view: View) -> list[Participant]:
    """In a chouette any of them may claim, and the box or the captain may be absent as well."""
    left_out = view.absent | {view.match.actor}
    return [each for n, each in enumerate(view.everyone) if view.chouette and n not in left_out]


def _hear_of_pause(view: View, place: int) -> list[Participant]:
    """A request is for those who can agree to it. A clock that stops or starts is everyone's."""
    return [
        each
        for n, each in view.present.items()
        if n != place and view.side_of(n) != view.clock.asked_by
    ]


@dataclass
class Notices:
    db: Database
    matches: Matches
    wording: MatchWording
    channels: Channels
    tidying: Tidying
    sender: Sender
    own: OwnDisplays

    def __post_init__(self) -> None:
        self.sender.word(RunningLate, self._running_late)
        self.sender.word(PauseNews, self._pause_news)
        self.sender.word(YourTurn, self._your_turn)
        self.sender.word(BoardLost, self._board_lost)
        self.sender.word(OutOfReach, self._out_of_reach)
        self.sender.word(DmsClosed, self._dms_closed)

    async def _running_late(self, facts: RunningLate) -> Outgoing | None:
        """A reminder, or word to the opponent that the match can be claimed."""
        if not (found := await self.matches.with_board(facts.match_id)):
            return None
        (view, board), seat = found, found[0].match.turn
        board = await self.matches.board_for(view, board, seat)
        holds = (view.news_count, view.clock.stage) == (facts.news_count, facts.stage)
        # Discord does not say when a private board is dismissed. A tap shows that it is not.
        if not holds or (board.private and view.clock.stops):
            return None
        late = [each.player.user_id for each in view.acting_for(seat)]
        left = all([await self.channels.has_left(view.guild_id, user_id) for user_id in late])
        if left or facts.stage is Lateness.OVERDUE:
            board = await self.matches.board_for(view, board, 1 - seat)
            make = partial(claimable, view, board, left=left)
            return self._notice(view, board, 1 - seat, make, _rest_of_table(view))
        if self.own.calls(view, seat):
            return None
        return self._notice(
            view, board, seat, partial(reminder, view, board, self.wording.play_time)
        )

    async def _pause_news(self, facts: PauseNews) -> Outgoing | None:
        if not (found := await self.matches.with_board(facts.match_id)):
            return None
        view = found[0]._replace(clock=facts.clock)
        news = partial(pause_news, view, facts.seat, self.wording.play_time, facts.place)
        if facts.place is not None:
            hearers = _hear_of_pause(view, facts.place)
            hearers = [each for each in hearers if not self.own.calls_user(view, each.user_id)]
            return self._notice(view, found[1], 1 - facts.seat, news, hearers) if hearers else None
        if self.own.calls(view, 1 - facts.seat):
            return None
        if view.between_servers:
            return _to_one(view, 1 - facts.seat, news, facts)
        return self._notice(view, found[1], 1 - facts.seat, news)

    async def _out_of_reach(self, facts: OutOfReach) -> Outgoing | None:
        found = await self.matches.with_board(facts.match_id)
        if not found or (view := found[0]).news_count != facts.news_count:
            return None
        if not await self.matches.is_out_of_reach(view, view.match.turn):
            return None
        return _to_one(view, 1 - view.match.turn, partial(out_of_reach, view), facts)

    def _notice(
        self,
        view: View,
        board: BoardRecord,
        seat: int,
        make: Callable[[], Post],
        instead: Sequence[Participant] = (),
    ) -> Outgoing | None:
        users = [each.user_id for each in instead or view.acting_for(seat) if each.user_id]
        if view.match.outcome or not users:
            return None

        async def post(ping: Sequence[int]) -> Post:
            return make() if view.between_servers else _addressed(users, make(), ping)

        if view.between_servers:
            return None if view.pings_for(seat) is Pings.NONE else Outgoing(post)
        return Outgoing(
            post, users, users[0], lambda _: make().text, partial(self._posted, view, board)
        )

    async def _posted(
        self, view: View, board: BoardRecord, tx: Transaction, message_id: int | None
    ) -> None:
        """A match's notice takes the place of its last, unless its turn has ended meanwhile."""
        if not message_id:
            return
        now, gone = await matches.get(tx, view.id), None
        if now and now.news_count == view.news_count:
            gone = await boards.replace_notice(tx, view.id, message_id)
        else:
            gone = message_id
        if gone:
            tx.after_commit.append(partial(self.tidying.delete, board.channel_id, gone))

    async def take_down(self, tx: Writer, view: View, channel_id: int, notice_id: int) -> None:
        """A notice is about one turn, and goes when that ends."""
        await boards.forget_notice(tx, view.id, notice_id)
        self.tidying.delete(channel_id, notice_id)

    async def ping_for_board(self, tx: Writer, view: View, board: BoardRecord) -> None:
        wanted = view.to_be_told(view.match.turn, Pings.CHANNEL) and not view.terms.level
        if wanted and not view.by_replies and self.channels.may_post(board.channel_id):
            await outbox.add(
                tx, view.guild_id, board.channel_id, YourTurn(view.id, view.news_count)
            )

    async def _your_turn(self, facts: YourTurn) -> Outgoing | None:
        """In a crowded channel most are never sent, as the player has tapped by then."""
        if found := await self._unanswered(facts):
            await self.channels.wait_for_room(found[1].channel_id)
            found = await self._unanswered(facts)
        if not found:
            return None
        view, board = found
        return self._notice(view, board, view.match.turn, lambda: Post(your_turn(view, board)))

    async def _unanswered(self, facts: YourTurn) -> tuple[View, BoardRecord] | None:
        if not (found := await self.matches.with_board(facts.match_id)):
            return None
        view, board = found
        moved_on = view.news_count != facts.news_count or view.taps or board.private
        return None if moved_on or self.own.calls(view, view.match.turn) else found

    async def tell_of_pause(self, view: View, seat: int, reply: Reply) -> None:
        """Tell the opponent of the player in `seat`, beside the board: by reply, if possible.

        The outbox tells a team, since it pings each player as they have asked.
        """
        board, user_id = await self.matches.board_of(view), view.players[1 - seat].user_id or 0
        message_id = None
        pings = Pings.NONE if self.own.calls(view, 1 - seat) else view.pings_for(1 - seat)
        if user_id and reply.channel_id == board.channel_id and not view.participants:
            with self.wording.for_person(user_id, view.guild_id):
                news = pause_news(view, seat, self.wording.play_time)
            missed = pings is Pings.DM and not await self.sender.direct(user_id, news.text)
            ping = [user_id] if missed or pings is Pings.CHANNEL else []
            message_id = await reply.public(_addressed([user_id], news, ping))
        if not view.by_replies:
            async with self.db.transaction() as tx:
                await self._posted(view, board, tx, message_id)
                if not message_id:
                    await tell_of_pause(tx, view, reply.user_id)

    async def your_turn(self, view: View, board: BoardRecord) -> None:
        """For a player who has asked for a DM in place of the board's ping."""
        if view.match.outcome or view.terms.level:
            return
        for user_id in view.to_be_told(view.match.turn, Pings.DM):
            with self.wording.for_person(user_id):
                await self.sender.direct(user_id, your_turn(view, board))

    async def tell_of_lost_board(self, tx: Writer, view: View) -> None:
        """By DM, to the player who must act, or to both if it held the result."""
        if view.seat is not None:
            await self._call_in_server(tx, view, view.seat)
            return
        for seat in (0, 1) if view.match.outcome else () if view.terms.level else [view.match.turn]:
            if (user_id := view.players[seat].user_id) and view.pings_for(seat) is not Pings.NONE:
                await outbox.add(tx, view.guild_id, user_id, BoardLost(view.id), direct=True)

    async def _call_in_server(self, tx: Writer, view: View, seat: int) -> None:
        home = (await seats.of_match(self.db.reader, view.id)).get(seat)
        if home and (view.match.outcome or not view.waits):
            facts = DmsClosed(view.id, seat, view.news_count)
            await outbox.add(tx, home.guild_id, home.channel_id, facts)
        if not (view.match.outcome or view.waits) and (other := view.players[1 - seat].user_id):
            stalled = OutOfReach(view.id, view.news_count)
            await outbox.add(tx, view.guild_id, other, stalled, direct=True)

    async def _dms_closed(self, facts: DmsClosed) -> Outgoing | None:
        """Others read it, so it says nothing of the opponent or the play."""
        for view, board in await self.matches.own_boards(facts.match_id):
            is_due = (view.seat, view.news_count) == (facts.seat, facts.news_count)
            if is_due and board.undeliverable and (user_id := view.players[facts.seat].user_id):
                return Outgoing(partial(_calling, view, user_id), [user_id], reader=user_id)
        return None

    async def _board_lost(self, facts: BoardLost) -> Outgoing | None:
        if not (found := await self.matches.with_board(facts.match_id)):
            return None

        async def post(ping: Sequence[int]) -> Post:
            return Post((result_undeliverable if found[0].match.outcome else undeliverable)(*found))

        return Outgoing(post) if found[1].undeliverable else None

    async def can_reach_players(self, match_id: int) -> bool:
        found = await self.matches.with_board(match_id)
        return not found or await self.channels.is_reachable(
            None if found[0].by_replies or found[0].between_servers else found[1].channel_id
        )
