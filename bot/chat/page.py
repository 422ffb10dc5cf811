"""The button that leads from Discord to the page in a browser."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.post import Button
from bot.chat.verbs import Verb
from engine.language import tr

OPEN_PAGE = Verb[str]("page", is_move=True)
"""Takes a route. The presser's clock may be running."""
OPEN_POSITION = Verb[*tuple[str, ...]]("page-at")
"""Takes the fields of a position's ID, which `position_in` puts together again."""
SIGN_OUT = Verb[()]("sign-out")

_LETTERS = "~"
"""Marks a list of pins written as a letter each. In digits, many would overflow an id."""


def _short(field: str) -> str:
    if "," not in field:
        return field
    return _LETTERS + "".join(chr(ord("@") + int(point)) for point in field.split(","))


def _whole(field: str) -> str:
    if not field.startswith(_LETTERS):
        return field
    return ",".join(str(ord(letter) - ord("@")) for letter in field[1:])


def fields_of(position_id: str) -> list[str]:
    """As a button's id carries them."""
    return list(map(_short, position_id.split(":")))


def position_in(fields: Sequence[str]) -> str:
    return ":".join(map(_whole, fields))


@dataclass(frozen=True)
class PageButtons:
    is_on: bool

    def to(self, route: str, label: str | None = None) -> list[Button]:
        """None while the page is off."""
        return [Button(label or tr("Open board"), OPEN_PAGE(route))] if self.is_on else []

    def to_position(self, position_id: str) -> list[Button]:
        """For the analysis board."""
        verb = OPEN_POSITION(*fields_of(position_id))
        return [Button(tr("Open board"), verb)] if self.is_on else []

    def sign_out(self) -> list[Button]:
        return [Button(tr("Sign out everywhere"), SIGN_OUT())] if self.is_on else []
