"""Marks a method as a slash command. Its parameters after the Request are the options."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from bot.core.person import Person

Method = TypeVar("Method", bound=Callable[..., Awaitable[None]])


@dataclass(frozen=True)
class Group:
    """A command with subcommands, which any feature may add to."""

    name: str
    description: str
    servers_only: bool = True
    for_managers: bool = False
    """Hides it from others by default. Each command still checks who is asking."""


class Typing(NamedTuple):
    """Someone part of the way through an option."""

    person: Person
    channel_id: int
    text: str


Suggestions = Iterable[tuple[str, str | int]]
"""Labels with their values, the likeliest first."""


@dataclass(frozen=True)
class Command:
    """A decorator. `app_commands.describe`, `choices` and `guild_only` go beside it."""

    description: str
    group: Group | None = None
    name: str = ""
    """By default, the method's."""
    suggest: Mapping[str, Callable[[Any, Typing], Awaitable[Suggestions]]] = field(
        default_factory=dict
    )
    """By option, a method of the same class."""
    is_move: bool = False
    """It may be made against the clock, and so is never told "busy"."""
    between_people: bool = False
    """A server's command that also suits a DM between people."""
    in_menu: bool = False
    """It is on a member's or a message's own menu, where `description` is its name."""

    def __call__(self, method: Method) -> Method:
        vars(method)["command"] = self
        return method
