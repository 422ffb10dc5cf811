"""What the store hands out: players, challenges and matches as the bot knows them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.actions import Action
from engine.dice import Cup
from engine.game import Win
from engine.match import Match
from engine.rules import Rules


class Person(NamedTuple):
    """Someone on Discord, as one request names them."""

    guild_id: int
    user_id: int
    name: str
    username: str


class Player(NamedTuple):
    id: int
    user_id: int | None
    name: str
    username: str


@dataclass(frozen=True, slots=True)
class Terms:
    rules: Rules = field(default_factory=Rules)
    rated: bool = True


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    challenger: Player
    opponent_id: int | None
    """None when anyone may accept."""
    terms: Terms
    secret: bytes = field(repr=False)
    expires_at: float


class Event(NamedTuple):
    """An action worth telling. A move carries the dice it was played with."""

    action: Action
    automatic: bool = False
    win: Win | None = None


class Posted(NamedTuple):
    """Where a match's live board is, and what it shows."""

    channel_id: int
    message_id: int | None = None
    revision: int = -1
    turn: int = -1


class RatingChange(NamedTuple):
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Table:
    """A match together with its players, its dice and its place in Discord."""

    id: int
    guild_id: int
    players: tuple[Player, Player]
    terms: Terms
    cup: Cup
    match: Match
    posted: Posted
    started_at: float
    updated_at: float
    news: tuple[Event, ...] = ()
    """What happened between the last board and this one."""
    revision: int = 0
    """Rises with every change, so that a stale button can be told from a live one."""
    turn: int = 0
    """Rises whenever there is news, which calls for a new message."""
    logged: int = 0
    rolls: int = 0
    ratings: tuple[RatingChange, RatingChange] | None = None

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat in (0, 1) if self.players[seat].user_id == user_id), None)

    def waits_on(self, user_id: int) -> bool:
        return not self.match.outcome and self.players[self.match.turn].user_id == user_id
