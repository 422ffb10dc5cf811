"""Matches that two players owe each other in some event, as the features that run events see it."""

from math import inf
from typing import NamedTuple, Protocol

from bot.core.storage.database import Sql, Transaction
from bot.matches.values import StoredMatch
from bot.members.values import Player
from engine.play.terms import Terms


class Fixture(NamedTuple):
    kind: str
    """The name under which its feature registered, such as "league"."""
    id: int
    label: str
    """Users' text, such as the event's name."""
    terms: Terms
    match_id: int | None = None
    """Its match, if one has been opened. Whatever ends that decides the fixture."""
    entrant_ids: frozenset[int | None] = frozenset()
    """The users who play in its event, and so may not confirm its result as managers."""
    closes_at: float = inf
    """In play time, a deadline of the event's that does not wait for a report."""

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.id}"


class FixtureSource(Protocol):
    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        """Those that are still to be decided."""

    async def attach(self, tx: Transaction, fixture_id: int, stored: StoredMatch) -> None:
        """Make a reported match the fixture's, before `Turns.on_end` hears of it, or refuse."""

    async def report_fell(self, tx: Transaction, fixture_id: int) -> None:
        """Its report was rejected or has expired, so a deadline that waited for it is due."""


class Fixtures:
    def __init__(self) -> None:
        self.sources: dict[str, FixtureSource] = {}

    async def between(self, sql: Sql, first: Player, second: Player) -> list[Fixture]:
        sources = self.sources.values()
        return [each for source in sources for each in await source.between(sql, first, second)]
