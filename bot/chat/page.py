"""The button that leads from Discord to the page in a browser."""

from dataclasses import dataclass

from bot.chat.post import Button
from bot.chat.verbs import Verb
from engine.language import tr

OPEN_PAGE = Verb[str]("page", is_move=True)
"""Takes a route. The presser's clock may be running."""
OPEN_POSITION = Verb[*tuple[str, ...]]("page-at")
"""Takes the fields of a position's ID. With none, the ID is the first line of its message."""
SIGN_OUT = Verb[()]("sign-out")

MAX_ID = 100
"""The length of a control's id, which a position with many pins would exceed."""


@dataclass(frozen=True)
class PageButtons:
    is_on: bool

    def to(self, route: str, label: str | None = None) -> list[Button]:
        """None while the page is off."""
        return [Button(label or tr("Open board"), OPEN_PAGE(route))] if self.is_on else []

    def to_position(self, position_id: str) -> list[Button]:
        """For the analysis board."""
        verb = OPEN_POSITION(*position_id.split(":"))
        button = Button(tr("Open board"), verb if len(verb) <= MAX_ID else OPEN_POSITION())
        return [button] if self.is_on else []

    def sign_out(self) -> list[Button]:
        return [Button(tr("Sign out everywhere"), SIGN_OUT())] if self.is_on else []
