"""Finds the match that a command or click means, and acts on it once."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

from bot.chat.request import Request
from bot.core.person import Person
from bot.matches.finding import Likely, Matches
from bot.matches.intents import Act, Intent
from bot.matches.play_on import SealUnposted
from bot.matches.teams.acting import Depart
from bot.matches.teams.wishes import BUILDING
from bot.matches.turns import MatchIsOver, NoSuchMatch, Stale, Turns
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
from engine.play.doubles import partner_of
from engine.refusals import Refusal

Work = Callable[[Request, StoredMatch, str], Awaitable[None]]


class MatchRequests:
    def __init__(
        self, matches: Matches, turns: Turns, publisher: Publisher, seals: NewSeals
    ) -> None:
        self._seals = seals
        self.matches, self.turns, self.publisher = matches, turns, publisher
        self._commands: dict[str, MatchCommand] = {}
        self.with_no_match: list[Callable[[Person], Awaitable[None]]] = []
        """Each may refuse first, with a better reason why the person has none."""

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
                after = await self.turns.submit(match, request.person, seen, intent, request.at)
            except SealUnposted:
                await self._seals.post_as_reply(request, match_id)
                after = await self.turns.submit(match_id, request.person, seen, intent, request.at)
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
        else:
            is_apart = after.builds_apart(after.place_of(request.person.user_id))
            is_private = after.is_doubles or isinstance(intent, BUILDING)
            if is_apart and is_private and after.log_revision <= seen:
                if not isinstance(intent, BUILDING):
                    await self.look_for_partner(after, request.person.user_id)
                self.publisher.private.open(match_id, request.reply)
                return
        self.publisher.answer(match_id, request.reply, note)

    async def look_for_partner(self, stored: StoredMatch, user_id: int) -> None:
        """In doubles, nobody waits for the agreement of a partner who has left the server."""
        if stored.is_doubles and (place := stored.place_of(user_id)) is not None:
            own, partner = stored.wishes[place], stored.wishes[partner_of(place)]
            if own.conceding or own.auto_race or own.auto_roll > partner.auto_roll:
                await self.go_on_without_leavers(stored, [partner_of(place)])

    async def go_on_without_leavers(self, stored: StoredMatch, places: Iterable[int]) -> bool:
        """Whether any of these participants has left the server, of which no event tells."""
        channels, found = self.publisher.sender.channels, False
        for place in set(places) - stored.absent:
            if await channels.has_left(stored.guild_id, stored.participants[place].user_id):
                found = True
                with suppress(MatchIsOver):
                    await self.turns.submit(stored.id, None, None, Depart(place))
        return found


def _was_just_done(stored: StoredMatch, request: Request, intent: Intent) -> bool:
    chosen = [event.action for event in stored.news if event.how is How.CHOSEN]
    place = stored.place_of(request.person.user_id)
    # In doubles the log does not say which partner it was.
    return (
        isinstance(intent, Act)
        and not stored.is_doubles
        and any(
            (action.who or action.player, action.kind, action.value)
            == (place, intent.kind, intent.value)
            for action in chosen[-1:]
        )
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
            for check in self.requests.with_no_match:
                await check(request.person)
            raise Refusal(tr("You have no match in play here. Start one with `/challenge`."))
        if len(found) == 1:
            await self.work(request, found[0], argument)
        else:
            await request.reply.private(which_match(found, self.name, argument))

    async def on(self, request: Request, match_id: int, argument: str = "") -> None:
        """For a button that names its match."""
        await self.work(request, await self.requests.find(request, match_id), argument)
