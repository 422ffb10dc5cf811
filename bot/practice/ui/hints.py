"""Hints, and positions for discussion."""

from collections.abc import Sequence

from discord import app_commands

from bot.chat.commands import Command
from bot.chat.page import PageButtons, position_in
from bot.chat.post import Post
from bot.chat.request import Request
from bot.chat.sending.sender import Outgoing, Sender
from bot.coach import InPlay
from bot.core.tasks import Tasks
from bot.matches.turns import seat_in
from bot.matches.ui.posts.board import position_ids
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.requests import MatchRequests
from bot.matches.values import StoredMatch
from bot.members.member_settings import MemberSettings
from bot.members.ui.diagram import Names
from bot.practice.hints import HINT_COST, ROLLOUT_COST, Hints, read_id
from bot.practice.posting import PostedPosition, Posting
from bot.practice.ui.hint_posts import hint_post, position_post, rolling_post, rollout_post
from bot.practice.ui.verbs import DEEPER, HINT, HINT_ID
from bot.render.board.wording import COLOURS
from engine import Snapshot
from engine.refusals import Refusal


class HintCommands:
    def __init__(
        self,
        hints: Hints,
        requests: MatchRequests,
        people: MemberSettings,
        tasks: Tasks,
        page: PageButtons,
    ) -> None:
        self._hints, self._people, self._tasks, self._page = hints, people, tasks, page
        self._hint = requests.command(
            "hint", self._hint_in, likely=lambda stored, _: bool(stored.terms.level)
        )
        self._position = requests.command("position", self._position_in, watching=True)

    @Command("Privately rank the plays or cube actions in a practice game")
    @app_commands.describe(
        id="Another position to ask about: its ID, and a roll like 6-3 if you wish"
    )
    async def hint(self, request: Request, id: str | None = None) -> None:
        await (self._hint(request) if id is None else self.hint_on_id(request, id))

    @HINT.handler
    async def hint_button(self, request: Request, match_id: int) -> None:
        await self._hint.on(request, match_id)

    @HINT_ID.handler
    async def hint_on_id(self, request: Request, *fields: str) -> None:
        await self._advise(request, read_id(position_in(fields)), COLOURS)

    async def _hint_in(self, request: Request, stored: StoredMatch, _: str) -> None:
        seat_in(stored, request.person.user_id)
        if not stored.terms.level:
            raise InPlay
        await self._advise(request, stored.match.snapshot, names_of(stored))

    async def _advise(self, request: Request, snapshot: Snapshot, names: Names) -> None:
        request.charge(HINT_COST)
        advice = await self._hints.hint(request.person, snapshot)
        look = await self._people.preferences(request.person.user_id)
        more = self._page.to_position(snapshot.id)
        await request.reply.panel(hint_post(advice, snapshot, names, look, more))

    @DEEPER.handler
    async def deeper(self, request: Request, *fields: str) -> None:
        """The rollout is a message of its own, so the hint stays above it for comparison."""
        request.charge(ROLLOUT_COST)
        snapshot, reply = read_id(position_in(fields)), request.reply

        async def progress(done: int, total: int) -> None:
            if done == 0:
                await reply.private(rolling_post(0))
            # Not awaited, since the rollout holds a worker that others wait for.
            elif done < total and done % 2 == 0 and reply.last and not reply.last.is_changing:
                self._tasks.start(reply.last.replace(rolling_post(done / total)))

        async def finish(post: Post) -> None:
            if not (reply.last and await reply.last.replace(post, retry=True)):
                await reply.private(post)

        try:
            rollout = await self._hints.roll_out(request.person, snapshot, progress)
        except Refusal as refusal:
            post = Post(str(refusal))
        else:
            post = rollout_post(rollout, snapshot)
        self._tasks.start(finish(post))

    @Command("Get the live match's IDs, or draw any position for discussion")
    @app_commands.describe(
        id="An XGID, or a GNU Backgammon PositionID:MatchID, to draw in the channel"
    )
    async def position(self, request: Request, id: str | None = None) -> None:
        if id is None:
            await self._position(request)
            return
        snapshot, look = read_id(id), await self._people.preferences(request.person.user_id)
        with request.announcing():
            post = position_post(snapshot, look, self._page.to_position(snapshot.id))
        await request.reply.public(post)

    async def _position_in(self, request: Request, stored: StoredMatch, _: str) -> None:
        await request.reply.panel(position_ids(stored))


class PositionPosts:
    """Words a position that was posted from the page."""

    def __init__(
        self, posting: Posting, people: MemberSettings, page: PageButtons, sender: Sender
    ) -> None:
        self._posting, self._people, self._page = posting, people, page
        sender.word(PostedPosition, self._worded)

    async def _worded(self, posted: PostedPosition) -> Outgoing | None:
        """Nothing is posted for someone who has since deleted their data."""
        poster = await self._posting.poster(posted)
        if not (poster and poster.user_id):
            return None
        snapshot, look = read_id(posted.id), await self._people.preferences(poster.user_id)

        async def post(ping: Sequence[int]) -> Post:
            return position_post(snapshot, look, self._page.to_position(posted.id), poster)

        return Outgoing(post, reader=poster.user_id if posted.in_dm else None)
