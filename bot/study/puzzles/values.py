"""A puzzle, a server's choices about them, and a member's streak."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from bot.study.puzzles.problems import Problem

PUZZLE_TIMER = "puzzle"
"""For a server that has a puzzle to close or to post."""


class Source(StrEnum):
    """The values are stored, so they never change."""

    STOCK = "stock"
    MATCH = "match"
    POSED = "posed"


class Posted(IntEnum):
    NOTHING = 0
    QUESTION = 1
    ANSWER = 2


class Puzzle(NamedTuple):
    id: int
    guild_id: int
    source: Source
    problem: Problem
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
    next_problem: str | None = None


class Streak(NamedTuple):
    user_id: int
    name: str
    streak: int
    longest: int
    solved: int
    answered: int


Vote = list[tuple[str, int]]
"""Each answer that was given and by how many, the most popular first."""
