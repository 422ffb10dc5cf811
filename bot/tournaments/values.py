"""A tournament as the bot knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bot.members.values import Player
from engine import tournament as rules
from engine.terms import Terms
from engine.tournament import Decision, Format, Pairing

TOURNAMENT_TIMER = "tournament"
"""For a tournament that has changed."""


class Stage(StrEnum):
    """The values are stored, so they never change."""

    OPEN = "open"
    RUNNING = "running"
    DECIDED = "decided"
    """Every match is over, and the champion has yet to be announced."""
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Opened(NamedTuple):
    secret: bytes
    match: int | None
    """None between choosing the secret and posting its commitment."""
    live: bool


@dataclass(frozen=True)
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    organiser: Player
    name: str
    format: Format
    terms: Terms
    stage: Stage
    created_at: float
    revision: int
    entrants: tuple[Player, ...]
    """In order of joining, and once it has started, of seeding."""
    withdrawn: frozenset[int]
    taken_out: frozenset[int]
    """Those of the withdrawn who did not choose to go."""
    decided: Mapping[int, Decision]
    opened: Mapping[int, Opened] = field(repr=False)
    started: bool

    @cached_property
    def draw(self) -> list[Pairing]:
        return rules.pairings(self.format, len(self.entrants), self.decided) if self.started else []

    @property
    def champion(self) -> Player | None:
        if self.stage not in (Stage.DECIDED, Stage.FINISHED):
            return None
        seed = rules.champion(self.format, self.draw, len(self.entrants), self.withdrawn)
        return None if seed is None else self.entrants[seed]

    def seed_of(self, user_id: int) -> int | None:
        return next(
            (n for n, player in enumerate(self.entrants) if player.user_id == user_id), None
        )


class Summary(NamedTuple):
    id: int
    name: str
    stage: Stage
    organiser_id: int | None
