"""What one kind of event supplies to the Events list and the Organise panel."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

from bot.chat import words
from bot.chat.post import Button, Post, Row
from bot.chat.request import Request
from bot.competitions import store
from bot.competitions.ui.commands import EventCommands, caller
from bot.competitions.ui.verbs import HAND_OVER, MOVE_HERE, ORGANISE_ONE
from bot.competitions.values import LIVE, C, Competition, Stage
from bot.core.person import Person
from bot.members.values import Player
from engine.language import tr
from engine.play.clock import DAY, MINUTE
from engine.refusals import Refusal

MAX_DECISIONS = 5
"""Shown at once: a row of buttons."""
STALLED_AFTER, LIVE_STALLED_AFTER = 4 * DAY, 15 * MINUTE
"""Longer than a turn takes, unless a pause or a vacation has stopped the clock."""


class Decision(NamedTuple):
    """Something that waits for an organiser, and the press that deals with it."""

    text: str
    label: str
    id: str
    can_wait: bool = False
    """It holds up no match, so it comes after those that do."""


class PersonAction(NamedTuple):
    """An action whose button asks whom it is for."""

    key: str
    label: str
    question: str
    choose: Callable[[int], str]


Action = Button | PersonAction


def chosen(request: Request, user_id: int) -> Person:
    if person := request.chosen_member(user_id):
        return person
    raise Refusal(tr("Pick a member of this server who is not a bot."))


def whole_number(typed: str, least: int, most: int) -> int:
    typed = typed.strip()
    if typed.isdecimal() and least <= int(typed) <= most:
        return int(typed)
    raise Refusal(tr("Type a whole number from {least} to {most}.", least=least, most=most))


def award_label(player: Player) -> str:
    # Translators: a button that gives a match to this player.
    return tr("Award to {player}", player=words.plain(words.called(player)))


def stalled(first: Player, second: Player, decide: str) -> Decision:
    text = tr(
        "The match between {first} and {second} has stalled.",
        first=words.name(first),
        second=words.name(second),
    )
    return Decision(text, tr("Decide"), decide)


def handing_over(event: Competition) -> list[Action]:
    choose = partial(HAND_OVER, event.kind, event.id)
    return [
        PersonAction("organiser", tr("Hand over"), tr("Who runs it from now on?"), choose),
        Button(tr("Announce here"), MOVE_HERE(event.kind, event.id)),
    ]


async def show_step(request: Request, event: Competition, text: str, *rows: Row) -> None:
    """A step of an action, in the panel's place."""
    back = Button(tr("Back"), ORGANISE_ONE(event.kind, event.id))
    await request.reply.panel(Post(text, [*rows, [back]]))


@dataclass
class KindPanel(EventCommands[C], ABC):
    """A kind also answers the buttons that it supplies."""

    heading: ClassVar[str]
    """Its name in the plural, marked `translatable`."""
    stages: ClassVar[tuple[Stage, ...]] = LIVE
    """At which an organiser may have something to do."""

    @abstractmethod
    def state(self, event: C) -> str:
        """A sentence on what it is, and how far it has got."""

    @abstractmethod
    def standings(self, event: C) -> str:
        """The id of the control that shows them."""

    @abstractmethod
    async def for_member(self, event: C, person: Person, *, plays: bool) -> list[Button]:
        """At most four."""

    @abstractmethod
    async def decisions(self, event: C) -> list[Decision]:
        """The most pressing first. It may stop once past MAX_DECISIONS of each sort."""

    @abstractmethod
    def actions(self, event: C) -> list[Action]:
        """All but removing a player and cancelling."""

    @abstractmethod
    async def ask_to_remove(self, request: Request, event: C, user_id: int) -> None: ...

    @abstractmethod
    async def ask_to_cancel(self, request: Request, event: C) -> None: ...

    def is_settled(self, event: C) -> bool:
        return event.is_over

    async def in_charge(self, request: Request, number: int) -> C:
        sql = self.events.db.reader
        return await self.events.kind.in_charge(sql, number, caller(request), *self.stages)

    async def move_here(self, request: Request, event: C) -> None:
        await self._place_to_post(request)
        await self.events.hand_over(event.id, caller(request), None, request.channel_id)

    async def _stalled_matches(self, event: C) -> list[int]:
        after = LIVE_STALLED_AFTER if event.terms.pace.is_live else STALLED_AFTER
        since, tables = self.events.play_time.wall() - after, self.events.kind.tables
        return await store.unmoved_since(self.events.db.reader, tables, event.id, since)
