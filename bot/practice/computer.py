"""The computer opponent: one more actor, who hears of a change and submits a move."""

import asyncio
import logging
from contextlib import suppress

from bot.coach import AnalysisError, Coach
from bot.core.person import COMPUTER, Person
from bot.core.storage.database import Database
from bot.core.storage.errors import StorageError
from bot.core.tasks import Tasks
from bot.matches.intents import Act
from bot.matches.play_on import Played
from bot.matches.store import matches
from bot.matches.turns import NoSuchMatch, Stale, Turns
from bot.matches.values import COMPUTER_ID, How, StoredMatch
from engine.play.actions import Kind

log = logging.getLogger(__name__)

RETRY_SECONDS = 60


def computer_in(guild_id: int) -> Person:
    return Person(guild_id, COMPUTER_ID, COMPUTER, COMPUTER)


class _AtRandom(Act):
    """The news says why the computer made such a move."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        after, actions = super().apply(stored, seat, at)
        news = list(after.news)
        for place, event in reversed(list(enumerate(news))):
            if event.how is How.CHOSEN and event.action.kind is self.kind is Kind.MOVE:
                news[place] = event._replace(how=How.AT_RANDOM)
                break
        return Played(after._replace(news=tuple(news)), actions)


class Computer:
    def __init__(self, db: Database, turns: Turns, coach: Coach, tasks: Tasks) -> None:
        self._db, self._turns, self._coach, self._tasks = db, turns, coach, tasks
        self._unanswered: dict[int, StoredMatch] = {}
        self._thinking: set[int] = set()
        self._retry: asyncio.TimerHandle | None = None

    def hear(self, stored: StoredMatch) -> None:
        ready = stored.computer_to_act and not stored.cup.unposted_seal
        if not ready:
            self._unanswered.pop(stored.id, None)
            return
        self._unanswered[stored.id] = stored
        if stored.id not in self._thinking:
            self._thinking.add(stored.id)
            self._tasks.start(self._answer(stored.id))

    async def catch_up(self) -> None:
        for stored in await matches.live_with_computer(self._db.reader):
            if stored.id not in self._thinking:
                self.hear(stored)

    def _try_again(self) -> None:
        self._retry = None
        if self._db.is_open:
            self._tasks.start(self.catch_up())

    async def _answer(self, match_id: int) -> None:
        try:
            while stored := self._unanswered.pop(match_id, None):
                await self._act(stored)
        except (AnalysisError, StorageError) as error:
            log.warning("The computer could not act in match %d: %s", match_id, error)
            if self._retry is None:
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self._try_again)
        finally:
            self._thinking.discard(match_id)

    async def _act(self, stored: StoredMatch) -> None:
        action, chosen = await self._coach.decide(stored)
        intent = (Act if chosen else _AtRandom)(action.kind, action.value, action.steps)
        with suppress(Stale, NoSuchMatch):
            await self._turns.submit(
                stored.id, computer_in(stored.guild_id), stored.revision, intent
            )
