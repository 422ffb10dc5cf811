"""The button that leads from Discord to the page in a browser."""

from dataclasses import dataclass

from bot.chat.post import Button
from bot.chat.verbs import Verb
from engine.language import tr

OPEN_PAGE = Verb[str]("page", is_move=True)
"""Takes a route. The presser's clock may be running."""
SIGN_OUT = Verb[()]("sign-out")


@dataclass(frozen=True)
class PageButtons:
    is_on: bool

    def to(self, route: str, label: str | None = None) -> list[Button]:
        """None while the page is off."""
        return [Button(label or tr("Open board"), OPEN_PAGE(route))] if self.is_on else []

    def sign_out(self) -> list[Button]:
        return [Button(tr("Sign out everywhere"), SIGN_OUT())] if self.is_on else []
