"""A message that is ready to send."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from bot.core.pages import Page
from engine.language import language, tr

ROW = 5
MAX_ROWS = 5
CLOSE = "close"
"""The verb of the button that closes a private message which is kept current."""


def control_id(verb: str, *arguments: object) -> str:
    """A control's whole meaning is in its id, so that it outlives a restart.

    Posted controls stay clickable for good: a verb and the order of its arguments never change.
    """
    return ":".join(map(str, (verb, *arguments)))


Style = Literal["primary", "secondary", "success", "danger"]


class Button(NamedTuple):
    label: str
    id: str
    style: Style = "secondary"
    enabled: bool = True


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None


class Menu(NamedTuple):
    """A select. The chosen value reaches the verb's handler as its last argument."""

    placeholder: str
    id: str
    options: Sequence[Option]


class PersonMenu(NamedTuple):
    """A select of the people who are here. The handler's last argument is the chosen one's id."""

    placeholder: str
    id: str


Row = Sequence[Button] | Menu | PersonMenu


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], bytes]
    """Run off the event loop, perhaps in another process, and only where it can be attached."""
    alt: str
    filename: str = "board.png"
    as_text: Callable[[], str] | None = None
    """What takes the picture's place where the bot may not attach files."""
    language: str = field(default_factory=language)
    """That of the post around it, which may no longer be in force when it is drawn."""


@dataclass(frozen=True)
class Post:
    text: str
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    ping: Sequence[int] = ()
    """The only users whom this message may notify."""
    files: Sequence[tuple[str, bytes]] = ()


def asking_first(text: str, verb: str, *arguments: object) -> Post:
    """For whatever cannot be undone. The text and the id both name its object."""
    return Post(text, [[Button(tr("Confirm"), control_id(verb, *arguments), "danger")]])


def in_rows(buttons: Sequence[Button], width: int = ROW) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def pager(page: Page[Any], verb: str, *arguments: object) -> list[Row]:
    """Previous and Next, whose ids end in the page to show. Nothing for a single page."""
    if page.count == 1:
        return []
    at = page.number
    return [
        [
            Button(tr("Previous"), control_id(verb, *arguments, at - 1), enabled=at > 0),
            Button(tr("Next"), control_id(verb, *arguments, at + 1), enabled=at + 1 < page.count),
        ]
    ]
