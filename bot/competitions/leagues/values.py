"""A league as the bot knows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from bot.competitions.values import Competition
from bot.members.values import Player
from engine.club import league as rules
from engine.club.league import FixtureResult, LeagueStanding

LEAGUE_TIMER = "league"
"""For a league that has changed, or whose next reminder or date is due."""


class FixtureState(StrEnum):
    """The values are stored, so they never change."""

    OPEN = "open"
    PLAYING = "playing"
    ENDED = "ended"
    """Its match gave the result."""
    AWARDED = "awarded"
    """By a ruling, or because the other player left."""
    UNPLAYED = "unplayed"


UNDECIDED = (FixtureState.OPEN, FixtureState.PLAYING)


@dataclass(frozen=True)
class LeaguePlan:
    size: int = 6
    meetings: int = 1
    moves: int = 1
    """How many go up from each division, and how many come down."""
    days: int = 90
    spread: bool = False
    """Whether each round has its own date, and not the season's last day."""


@dataclass(frozen=True)
class League(Competition):
    kind = "league"
    plan: LeaguePlan
    season: int
    """The latest to have started, from 1."""
    ends_at: float


@dataclass(frozen=True)
class LeagueFixture:
    id: int
    league: int
    season: int
    division: int
    players: tuple[int, int]
    due_at: float
    state: FixtureState
    result: FixtureResult | None
    match: int | None
    revision: int
    """Rises with each change of state. A ruling's button carries the one that it saw."""
    secret: bytes | None = field(repr=False)
    offered_by: int | None
    offered_at: float

    def opponent_of(self, player: int) -> int:
        return self.players[self.players[0] == player]


@dataclass(frozen=True)
class Division:
    number: int
    """From 0."""
    players: Mapping[int, Player]
    """By id, in order of seeding."""
    gone: frozenset[int]
    fixtures: Sequence[LeagueFixture]
    meetings: int
    opponents: Mapping[int, int]
    """How many each player had who left before a latecomer came."""

    @cached_property
    def results(self) -> list[FixtureResult]:
        return [fixture.result for fixture in self.fixtures if fixture.result]

    @cached_property
    def table(self) -> list[LeagueStanding]:
        return rules.table(
            list(self.players), self.results, self.gone, self.meetings, self.opponents
        )

    @cached_property
    def struck_out(self) -> set[int]:
        return rules.struck_out(
            list(self.players), self.results, self.gone, self.meetings, self.opponents
        )

    def between(self, first: int, second: int) -> list[LeagueFixture]:
        return [f for f in self.fixtures if set(f.players) == {first, second}]


class DivisionPage(NamedTuple):
    league: League
    season: int
    division: Division
    divisions: int
    up: int
    down: int
    """With `up`, how many would change division as the tables stand."""


class SeatedFixture(NamedTuple):
    """A fixture with its league and its two players, in the order that the caller named them."""

    league: League
    fixture: LeagueFixture
    first: Player
    second: Player
