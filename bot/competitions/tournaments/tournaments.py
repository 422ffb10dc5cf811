"""TRANSIT: for bot/demo/history.py. The service is in running.py."""

from typing import Any

from bot.competitions.tournaments import running
from bot.competitions.tournaments.values import TournamentPlan
from bot.core.person import Person


class Tournaments:
    def __init__(self, events: running.Tournaments) -> None:
        self._events, self.join = events, events.join

    async def create(self, *arguments: Any) -> Any:
        person, manager, name, format, terms, channel = arguments
        plan = TournamentPlan()
        return await self._events.create(person, name, terms, plan, channel, format, manager)

    async def get(self, number: int, person: Person) -> Any:
        return await self._events.meant(person, number)

    async def listed(self, guild_id: int) -> Any:
        return await self._events.listed(Person(guild_id, 0, "", ""))
