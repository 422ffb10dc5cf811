"""Finds the match that a command or click means, and acts on it once."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chat.request import Request
from bot.matches.finding import Likely, Matches
from bot.matches.intents import Act, Intent
from bot.matches.play_on import SealUnposted
from bot.matches.turns import NoSuchMatch, Stale, Turns
from bot.matches.tutoring import Doubted
from bot.matches.ui.new_seals import NewSeals
from bot.matches.ui.posts.asking_first import doubt_post
from bot.matches.ui.posts.board import moved_on
from bot.matches.ui.posts.controls import which_match
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.verbs import WHICH
from bot.matches.values import How, StoredMatch
from engine.language import tr
from engine.play.actions import Kind
from engine.refusals import Refusal

Work = Callable[[Request, StoredMatch, str], Awaitable[None]]


class MatchRequests:
    def __init__(
        self, matches: Matches, turns: Turns, publisher: Publisher, seals: NewSeals
    ) -> None:
        self._seals = seals
        self.matches, self.turns, self.publisher = matches, turns, publisher
        self._commands: dict[str, MatchCommand] = {}

    def command(
        self, name: str, work: Work, likely: Likely = StoredMatch.waits_on, watching: bool = False
    ) -> "MatchCommand":
        """Work on one match, under a name that the menu that asks which can carry."""
        self._commands[name] = MatchCommand(self, name, work, likely, watching)
        return self._commands[name]

    async def find(self, request: Request, match_id: int) -> StoredMatch:
        stored = await self.matches.get(match_id)
        if stored is None or not stored.visible_to(request.person):
            raise NoSuchMatch
        if stored.computer_to_act and stored.cup.unposted_seal:
            await self._seals.post_as_reply(request, match_id)  # The computer cannot ask for it.
        if stored.by_replies and stored.match.outcome:
            # Where there are only replies, a match that ended by itself waits for a click.
            board = await self.matches.board_of(stored)
            if board.revision < stored.revision and board.channel_id == request.channel_id:
                self.publisher.answer(stored.id, request.reply)
                await self.publisher.published(stored.id)
        return stored

    @WHICH.handler
    async def which(
        self, request: Request, name: str, argument: str, match_id: int, seen: int
    ) -> None:
        command, stored = self._commands[name], await self.find(request, match_id)
        if stored.log_revision > seen and not command.watching:
            raise Stale
        await command.work(request, stored, argument)

    async def submit(
        self, request: Request, match: StoredMatch | int, seen: int, intent: Intent
    ) -> None:
        """Make a player's move, and leave the answer to the publisher."""
        if request.by_replies and isinstance(match, int):
            match = await self.find(request, match)  # For a result that nobody has been shown.
        match_id, note = match if isinstance(match, int) else match.id, None
        try:
            try:
                await self.turns.submit(match, request.person, seen, intent, request.at)
            except SealUnposted:
                await self._seals.post_as_reply(request, match_id)
                await self.turns.submit(match_id, request.person, seen, intent, request.at)
        except Doubted as doubt:
            await request.reply.panel(doubt_post(doubt))
            return
        except Stale:
            if request.reply.clicked_id is None:
                raise
            stored = await self.find(request, match_id)
            # A second press of Roll has what it wanted, so the dice are answer enough.
            rolled = stored.waits_on(request.person.user_id) and stored.match.game.dice
            is_roll = isinstance(intent, Act) and intent.kind is Kind.ROLL
            # Nor may the second press of a private Yes replace its receipt with "it did nothing".
            done = request.reply.clicked_private and _was_just_done(stored, request, intent)
            again = ((is_roll and rolled) or done) and stored.log_revision == seen + 1
            note = None if again else moved_on
        self.publisher.answer(match_id, request.reply, note)


def _was_just_done(stored: StoredMatch, request: Request, intent: Intent) -> bool:
    chosen = [event.action for event in stored.news if event.how is How.CHOSEN]
    seat = stored.seat_of(request.person.user_id)
    return isinstance(intent, Act) and any(
        (action.player, action.kind, action.value) == (seat, intent.kind, intent.value)
        for action in chosen[-1:]
    )


@dataclass(frozen=True)
class MatchCommand:
    requests: MatchRequests
    name: str
    work: Work
    likely: Likely
    watching: bool

    async def __call__(self, request: Request, argument: str = "") -> None:
        found = await self.requests.matches.meant_by(
            request.person, request.channel_id, self.likely, watching=self.watching
        )
        if not found:
            raise Refusal(tr("You have no match in play here. Start one with `/challenge`."))
        if len(found) == 1:
            await self.work(request, found[0], argument)
        else:
            await request.reply.private(which_match(found, self.name, argument))

    async def on(self, request: Request, match_id: int, argument: str = "") -> None:
        """For a button that names its match."""
        await self.work(request, await self.requests.find(request, match_id), argument)
