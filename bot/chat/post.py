"""A message that is ready to send."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from bot.chat.verbs import SEPARATOR, Verb
from bot.core.pages import Page
from engine.language import language, tr

ROW = 5
MAX_ROWS = 5
CLOSE_BOARD = Verb[int]("close")
"""Closes the private message that is kept current with a match."""


Style = Literal["primary", "secondary", "success", "danger", "link"]


class Button(NamedTuple):
    label: str
    id: str
    style: Style = "secondary"
    enabled: bool = True


def link_button(label: str, address: str) -> Button:
    """Pressing it opens the address, and tells the bot nothing."""
    return Button(label, address, "link")


class Option(NamedTuple):
    label: str
    value: str
    description: str | None = None


class Menu(NamedTuple):
    """A select. Its id and the chosen value together make a verb's id."""

    placeholder: str
    id: str
    options: Sequence[Option]


class PersonMenu(NamedTuple):
    """A select of the people who are here. The handler's last argument is the chosen one's id."""

    placeholder: str
    id: str
    of_roles: bool = False


def menu_of(placeholder: str, options: Sequence[Option]) -> Menu:
    """Each option's value is a whole id of one verb. What they share becomes the menu's own id."""
    ids = [option.value.split(SEPARATOR) for option in options]
    columns = zip(*(parts[:-1] for parts in ids), strict=False)
    shared = [same[0] for same in takewhile(lambda column: len(set(column)) == 1, columns)]
    own = (SEPARATOR.join(parts[len(shared) :]) for parts in ids)
    cut = [option._replace(value=value) for option, value in zip(options, own, strict=True)]
    return Menu(placeholder, SEPARATOR.join(shared), cut)


def person_menu(placeholder: str, choose: Callable[[int], str]) -> PersonMenu:
    """`choose` makes an id that ends in a user's."""
    return PersonMenu(placeholder, choose(0).rpartition(SEPARATOR)[0])


def role_menu(placeholder: str, choose: Callable[[int], str]) -> PersonMenu:
    """`choose` makes an id that ends in a role's."""
    return person_menu(placeholder, choose)._replace(of_roles=True)


Row = Sequence[Button] | Menu | PersonMenu


@dataclass(frozen=True)
class Picture:
    draw: Callable[[], bytes]
    """Run off the event loop, and only where it can be attached."""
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


def asking_first(text: str, confirm: str) -> Post:
    """For whatever cannot be undone. The text and the id both name its object."""
    return Post(text, [[Button(tr("Confirm"), confirm, "danger")]])


def in_rows(buttons: Sequence[Button], width: int = ROW) -> list[Row]:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def pager(page: Page[Any], turn_to: Callable[[int], str]) -> list[Row]:
    """Previous and Next, with the id that `turn_to` makes for a page. Nothing for a single page."""
    at = page.number
    before = Button(tr("Previous"), turn_to(at - 1), enabled=at > 0)
    after = Button(tr("Next"), turn_to(at + 1), enabled=at + 1 < page.count)
    return [[before, after]] if page.count > 1 else []
