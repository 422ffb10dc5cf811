"""A table, its sheet, and the messages that it sends. None of them holds a dice secret."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from bot.core.outbox import Facts
from bot.matches.values import COMPUTER_ID
from bot.members.values import Player
from engine.club.evening import Evening
from engine.play.terms import Terms

TABLE_TIMER = "table"
"""For a table that has waited too long to start, or whose next game is due."""
FREE = 0
"""A seat in doubles that nobody has taken."""


class Stage(StrEnum):
    """The values are stored, so they never change."""

    GATHERING = "gathering"
    PLAYING = "playing"
    BREAK = "break"
    CLOSED = "closed"


class Closing(StrEnum):
    """Why a table closes. The values are stored, so they never change."""

    ASKED = "asked"
    EXPIRED = "expired"
    TOO_FEW = "too-few"
    ABANDONED = "abandoned"
    SHEET_FULL = "sheet-full"
    CANNOT_POST = "cannot-post"
    RESTORED = "restored"
    DOUBLES_BEGUN = "doubles-begun"


class Game(NamedTuple):
    match_id: int
    points: Mapping[int, int]
    """By player, the box first. Empty while it is in play, and if it was abandoned."""


@dataclass(frozen=True)
class Table:
    """Players are named by their ids, which `players` looks up."""

    id: int
    guild_id: int
    channel_id: int
    host: int
    """Whoever opened it, and once they leave, the first person who stays."""
    terms: Terms
    due_at: float
    """In play time, when it expires or its next game starts."""
    seal: str = ""
    """The commitment to the dice of the game in play, or else of the next."""
    salt: int | None = None
    """In a break, the id of the first message that showed the seal."""
    message_id: int | None = None
    """Its card. Each game has a new one."""
    stage: Stage = Stage.GATHERING
    closing: Closing | None = None
    """While a game is in play, it is the last."""
    evening: Evening = field(default_factory=Evening)
    seats: tuple[int, ...] = ()
    """By place, for doubles."""
    revision: int = 0
    games: tuple[Game, ...] = ()
    players: Mapping[int, Player] = field(default_factory=dict)

    @property
    def is_doubles(self) -> bool:
        return bool(self.seats)

    @property
    def staying(self) -> list[Player]:
        """Those who will play its next game."""
        return [self.players[each] for each in self.seats or self.evening.staying if each != FREE]

    @property
    def people(self) -> list[Player]:
        return [each for each in self.staying if each.user_id != COMPUTER_ID]

    def has(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.staying)

    @property
    def in_play(self) -> int | None:
        """The match that is being played."""
        return self.games[-1].match_id if self.stage is Stage.PLAYING else None

    def game_after(self, match_id: int) -> int | None:
        """The match that followed this one, once it has begun."""
        return next((game.match_id for game in self.games if game.match_id > match_id), None)

    @property
    def scored(self) -> list[Game]:
        return [game for game in self.games if game.points]

    @property
    def totals(self) -> list[tuple[Player, int]]:
        """The best first, of all who have finished a game here."""
        totals: Counter[int] = Counter()
        for game in self.games:
            totals.update(game.points)
        return [(self.players[player], points) for player, points in totals.most_common()]


class Career(NamedTuple):
    """One player's chouettes in one server."""

    games: int
    points: int


@dataclass(frozen=True)
class CardDue(Facts):
    """A table's card is to be edited, or posted if it has none."""

    kind = "table-card"

    table_id: int
    revision: int


@dataclass(frozen=True)
class CardDone(Facts):
    """A card has been succeeded by another, and keeps only its seal."""

    kind = "table-card-done"

    table_id: int
    channel_id: int
    message_id: int
    game: int | None
    """From 1. None if its game was never played."""
    seal: str
