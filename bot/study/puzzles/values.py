"""A puzzle, a server's choices about them, and a member's streak."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.coach import Judged
from bot.core.outbox import Facts

PUZZLE_TIMER = "puzzle"
"""For a server that has a puzzle to close."""
REPOST_TIMER = "puzzle-post"
"""For a puzzle whose question or answer could not be posted."""


class PuzzleOrigin(StrEnum):
    """The values are stored, so they never change."""

    STOCK = "stock"
    MATCH = "match"
    POSED = "posed"


@dataclass(frozen=True)
class PuzzlePost(Facts):
    kind = "puzzle"
    puzzle_id: int
    channel_id: int
    reveal: bool


class Puzzle(NamedTuple):
    id: int
    guild_id: int
    source: PuzzleOrigin
    judged: Judged
    day: int | None
    """A daily puzzle's number. It passes over a day on which nobody looked, but not an outage."""
    poser_id: int | None
    """The user who posed it, unless they have deleted their data."""
    closes_at: float
    downtime: float
    channel_id: int | None
    closed: bool


class Server(NamedTuple):
    guild_id: int
    channel_id: int | None = None
    hour: int = 0
    """In UTC, when one daily puzzle gives way to the next."""
    stock_used: int = 0
    searches: int = 0
    next_judged: str | None = None


class Streak(NamedTuple):
    user_id: int
    name: str
    streak: int
    longest: int
    solved: int
    answered: int


Vote = list[tuple[str, int]]
"""Each answer that was given and by how many, the most popular first."""
