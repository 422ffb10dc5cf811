"""Keeps a list current in every tab that shows it, at a bounded cost to the matches in play."""

import asyncio
from abc import abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field
from time import perf_counter

from bot.core.person import Person
from bot.core.tasks import Tasks
from bot.matches.views import Views
from bot.web.rooms import Room
from bot.web.visitor import Message, Visitor
from engine.language import speaking
from engine.refusals import Refusal

RECHECK_SECONDS = 10
"""For what no match tells of, such as a ruling or a new tournament."""
REST = 4
"""After making a list, this many times as long is left to other work."""


@dataclass(eq=False)
class _Audience:
    """The tabs that show one server's list in one language, each with what it was last sent."""

    key: tuple[int, str, str]
    sent: dict[Visitor, Message | None] = field(default_factory=dict)
    common: Message | None = None
    recheck: asyncio.TimerHandle | None = None


class ListRoom(Room):
    """Lists are made again one at a time, and sent only when they differ. Hidden tabs wait.

    What an audience has in common is read once for all of it.
    """

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._audiences: dict[tuple[int, str, str], _Audience] = {}
        self._of_user: dict[int, dict[Visitor, _Audience]] = {}
        self._due: dict[tuple[_Audience, Visitor | None], None] = {}
        self._working: asyncio.Task[None] | None = None
        self._scores: dict[int, tuple[int, int]] = {}

    @abstractmethod
    async def listing(self, member: Person, rest: str) -> Message:
        """As it is for a member who plays in nothing."""

    async def personal(self, person: Person, common: Message) -> Message:
        return common

    async def enter(self, visitor: Visitor, rest: str) -> None:
        # Followed before it is read, so that no change falls between the two.
        key = visitor.person.guild_id, rest, visitor.language
        audience = self._audiences.setdefault(key, _Audience(key))
        audience.sent[visitor] = None
        self._of_user.setdefault(visitor.person.user_id, {})[visitor] = audience
        if not audience.recheck:
            self._recheck_later(audience)
        try:
            await self._read(audience)
            await self._send(audience, visitor)
        except BaseException:
            self.leave(visitor)
            raise

    def leave(self, visitor: Visitor) -> None:
        audience = (own := self._of_user[visitor.person.user_id]).pop(visitor)
        del audience.sent[visitor]
        if not own:
            del self._of_user[visitor.person.user_id]
        if not audience.sent and audience.recheck:
            audience.recheck.cancel()
            del self._audiences[audience.key]

    def visibility_changed(self, visitor: Visitor) -> None:
        if visitor.visible:
            audience = self._of_user[visitor.person.user_id][visitor]
            self._mark(audience)
            self._mark(audience, visitor)

    def hear(self, views: Views) -> None:
        """A player hears of each turn, for the tab's title, and their server of each score."""
        view = views.anyone
        if not self._audiences:
            self._scores.clear()
            return
        if self._scores.pop(view.id, None) != view.match.score or view.match.outcome:
            for audience in self._audiences.values():
                if abs(audience.key[0]) == abs(view.guild_id):
                    self._mark(audience)
        if not view.match.outcome:
            self._scores[view.id] = view.match.score
        for each in view.everyone:
            for visitor, audience in self._of_user.get(each.user_id, {}).items():
                self._mark(audience, visitor)

    def _recheck_later(self, audience: _Audience) -> None:
        def recheck() -> None:
            self._mark(audience)
            self._recheck_later(audience)

        audience.recheck = asyncio.get_running_loop().call_later(RECHECK_SECONDS, recheck)

    def _mark(self, audience: _Audience, visitor: Visitor | None = None) -> None:
        """One tab's list, or else what is common to them all."""
        if visitor or any(each.visible for each in audience.sent):
            self._due[audience, visitor] = None
            self._working = self._working or self._tasks.start(self._work())

    async def _read(self, audience: _Audience) -> None:
        guild_id, rest, _ = audience.key
        common = await self.listing(Person(guild_id, 0, "", ""), rest)
        before, audience.common = audience.common, common
        if before not in (None, common):
            for visitor in audience.sent:
                if visitor.visible:
                    self._mark(audience, visitor)

    async def _send(self, audience: _Audience, visitor: Visitor) -> None:
        if audience.common is not None and visitor in audience.sent:
            listing = await self.personal(visitor.person, audience.common)
            if audience.sent.get(visitor, listing) != listing:
                audience.sent[visitor] = listing
                visitor.send(listing)

    async def _work(self) -> None:
        try:
            while self._due:
                (audience, visitor), began = next(iter(self._due)), perf_counter()
                del self._due[audience, visitor]
                # A tournament that has been deleted keeps its last list.
                with speaking(audience.key[2]), suppress(Refusal):
                    await (self._send(audience, visitor) if visitor else self._read(audience))
                if self._due:
                    await asyncio.sleep(REST * (perf_counter() - began))
        finally:
            self._working = None
