"""Keeps a list current in every tab that shows it, at a bounded cost to the matches in play."""

import asyncio
from abc import abstractmethod
from dataclasses import dataclass
from time import perf_counter

from bot.core.person import Person
from bot.core.tasks import Tasks
from bot.matches.views import Views
from bot.web.rooms import Room
from bot.web.visitor import Message, Visitor
from engine.language import speaking

RECHECK_SECONDS = 10
"""For what no match tells of, such as a ruling or a new tournament."""
REST = 4
"""After making a list, this many times as long is left to other work."""


@dataclass
class _Followed:
    rest: str
    sent: Message | None = None
    recheck: asyncio.TimerHandle | None = None


class ListRoom(Room):
    """Lists are made again one at a time, and sent only when they differ. Hidden tabs wait."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._followed: dict[Visitor, _Followed] = {}
        self._due: dict[Visitor, None] = {}
        self._working: asyncio.Task[None] | None = None
        self._scores: dict[int, tuple[int, int]] = {}

    @abstractmethod
    async def listing(self, person: Person, rest: str) -> Message: ...

    async def enter(self, visitor: Visitor, rest: str) -> None:
        # Followed before it is read, so that no change falls between the two.
        followed = self._followed[visitor] = _Followed(rest)
        try:
            first = await self.listing(visitor.person, rest)
        except BaseException:
            self.leave(visitor)
            raise
        if followed.sent is None:
            self._send(visitor, followed, first)

    def leave(self, visitor: Visitor) -> None:
        self._due.pop(visitor, None)
        if recheck := self._followed.pop(visitor).recheck:
            recheck.cancel()

    def visibility_changed(self, visitor: Visitor) -> None:
        self._mark(visitor, even_hidden=False)

    def hear(self, views: Views) -> None:
        """A player hears of each turn, for the tab's title, and their server of each score."""
        view = views.anyone
        if not self._followed:
            self._scores.clear()
            return
        scored = self._scores.pop(view.id, None) != view.match.score or view.match.outcome
        if not view.match.outcome:
            self._scores[view.id] = view.match.score
        users = view.players[0].user_id, view.players[1].user_id
        for visitor in self._followed:
            plays = visitor.person.user_id in users
            if plays or (scored and abs(visitor.person.guild_id) == abs(view.guild_id)):
                self._mark(visitor, even_hidden=plays)

    def _mark(self, visitor: Visitor, even_hidden: bool) -> None:
        if visitor.visible or even_hidden:
            self._due[visitor] = None
            self._working = self._working or self._tasks.start(self._work())

    def _send(self, visitor: Visitor, followed: _Followed, listing: Message) -> None:
        if listing != followed.sent:
            followed.sent = listing
            visitor.send(listing)
        if followed.recheck:
            followed.recheck.cancel()
        loop = asyncio.get_running_loop()
        followed.recheck = loop.call_later(RECHECK_SECONDS, self._mark, visitor, False)

    async def _work(self) -> None:
        try:
            while self._due:
                visitor, began = next(iter(self._due)), perf_counter()
                del self._due[visitor]
                followed = self._followed[visitor]
                with speaking(visitor.language):
                    listing = await self.listing(visitor.person, followed.rest)
                if self._followed.get(visitor) is followed:
                    self._send(visitor, followed, listing)
                if self._due:
                    await asyncio.sleep(REST * (perf_counter() - began))
        finally:
            self._working = None
