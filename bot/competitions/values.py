"""A league or a ladder, as far as the two are alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from bot.members.values import Player
from engine.play.terms import Terms

ANNOUNCEMENT_TIMER = "announcement"
"""For a channel that has announcements waiting."""


@dataclass(frozen=True)
class Competition:
    kind: ClassVar[str]
    """Its command's name."""
    id: int
    guild_id: int
    channel_id: int
    organiser: Player
    name: str
    terms: Terms


class Summary(NamedTuple):
    id: int
    name: str
    live: bool
    own: bool
    """Whether the person who asked plays in it or organises it."""


class Announcement(NamedTuple):
    id: int
    guild_id: int
    kind: str
    """Names its wording. It is stored, so it never changes."""
    number: int
    name: str
    """With `number`, the competition's."""
    players: Sequence[Player]
    notified: Sequence[int]
    """The ids of those among the players who are told as their settings ask."""
    values: Mapping[str, Any]
    """Numbers and keys, never sentences. `when` is a moment in play time."""
