"""What the features that are built on matches add to their boards."""

from collections.abc import Awaitable, Callable

from bot.chat.post import Button
from bot.chat.request import Request
from bot.matches.values import PublicMatch
from engine.play.terms import Terms


class BoardExtras:
    def __init__(self) -> None:
        self.buttons: list[Callable[[PublicMatch], list[Button]]] = []
        """Each gives buttons for a match's board, whether it is in play or over."""
        self.result_lines: list[Callable[[PublicMatch], Awaitable[list[str]]]] = []
        self.start_practice: Callable[[Request, Terms], Awaitable[None]] | None = None
        """What Rematch does when the opponent was the computer."""

    def buttons_for(self, view: PublicMatch) -> list[Button]:
        return [button for make in self.buttons for button in make(view)]

    async def lines_for(self, view: PublicMatch) -> list[str]:
        makers = self.result_lines if view.match.outcome else []
        return [line for make in makers for line in await make(view)]
