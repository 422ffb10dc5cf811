"""Finds the match that a command or click means, and acts on it once."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.chat.clicks import on_click
from bot.chat.request import Request
from bot.matches.finding import Likely, Matches
from bot.matches.intents import Act, Intent
from bot.matches.turns import NoSuchMatch, Stale, Turns
from bot.matches.tutoring import NeedsTutor, TutorFirst
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import moved_on
from bot.matches.ui.posts.controls import which_match
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from engine.language import tr
from engine.play.actions import Kind
from engine.refusals import Refusal

MAX_CARRIED = 60
"""How much of a command's argument fits in the id of the menu that asks which match."""

Work = Callable[[Request, StoredMatch, str], Awaitable[None]]


class MatchCommand(NamedTuple):
    """Work on one match, under a name that a menu's id can carry."""

    name: str
    work: Work
    likely: Likely
    watching: bool

    async def __call__(self, request: Request, argument: str = "") -> None:
        found = await request.services[Matches].meant_by(
            request.person, request.channel_id, self.likely, watching=self.watching
        )
        if not found:
            raise Refusal(tr("You have no match in play here. Start one with `/challenge`."))
        if len(found) == 1:
            await self.work(request, found[0], argument)
            return
        # A colon divides an id's parts, and a typed move may hold one.
        carried = argument.replace(":", "：")
        if len(carried) > MAX_CARRIED:
            raise Refusal(tr("That is too long to be a move. One looks like `8/5 6/5`."))
        await request.reply.private(which_match(found, self.name, carried))

    async def clicked(self, request: Request, match_id: str) -> None:
        """The handler of a button that names its match."""
        await self.work(request, await find(request, match_id), "")


_COMMANDS: dict[str, MatchCommand] = {}


def match_command(
    name: str, *, likely: Likely = StoredMatch.waits_on, watching: bool = False
) -> Callable[[Work], MatchCommand]:
    def register(work: Work) -> MatchCommand:
        _COMMANDS[name] = MatchCommand(name, work, likely, watching)
        return _COMMANDS[name]

    return register


async def find(request: Request, match_id: str) -> StoredMatch:
    stored = await request.services[Matches].get(int(match_id))
    if stored is None or not stored.visible_to(request.person):
        raise NoSuchMatch
    if stored.by_replies and stored.match.outcome:
        await _show_missed_result(request, stored)
    return stored


async def _show_missed_result(request: Request, stored: StoredMatch) -> None:
    """Where there are only replies, a match that ended by itself waits for any click to say so."""
    board, publisher = await request.services[Matches].board_of(stored), request.services[Publisher]
    if board.revision < stored.revision and board.channel_id == request.channel_id:
        publisher.answer(stored.id, request.reply)
        await publisher.published(stored.id)


@on_click("which", is_move=True)
async def which(request: Request, name: str, argument: str, match_id: str, revision: str) -> None:
    command, stored = _COMMANDS[name], await find(request, match_id)
    if stored.log_revision > int(revision) and not command.watching:
        raise Stale
    await command.work(request, stored, argument)


async def submit(request: Request, match_id: int, seen: int, intent: Intent) -> None:
    """Make a player's move, and leave the answer to the publisher."""
    if request.by_replies:
        await find(request, str(match_id))  # For a result that nobody has been shown.
    try:
        await request.services[Turns].submit(
            match_id, request.person, seen, TutorFirst(intent), request.at
        )
    except NeedsTutor as waiting:
        tutor = request.services[BoardExtras].tutor
        assert tutor is not None
        await tutor(request, waiting.stored, waiting.action)
    except Stale:
        if request.reply.clicked_id is None:
            raise
        stored = await find(request, str(match_id))
        # A second press of Roll has what it wanted, so the dice are answer enough.
        rolled = stored.waits_on(request.person.user_id) and stored.match.game.dice
        is_roll = isinstance(intent, Act) and intent.kind is Kind.ROLL
        repeated = is_roll and rolled and stored.log_revision == seen + 1
        request.services[Publisher].answer(match_id, request.reply, None if repeated else moved_on)
    else:
        request.services[Publisher].answer(match_id, request.reply)
