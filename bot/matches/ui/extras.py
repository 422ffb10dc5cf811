"""What the features that are built on matches add to their boards."""

from collections.abc import Awaitable, Callable

from bot.chat.post import Button
from bot.chat.request import Request
from bot.matches.values import StoredMatch
from engine.play.actions import Action
from engine.play.terms import Terms


class BoardExtras:
    def __init__(self) -> None:
        self.buttons: list[Callable[[StoredMatch], list[Button]]] = []
        """Each gives buttons for a match's board, whether it is in play or over."""
        self.result_lines: list[Callable[[StoredMatch], Awaitable[list[str]]]] = []
        self.start_practice: Callable[[Request, Terms], Awaitable[None]] | None = None
        """What Rematch does when the opponent was the computer."""
        self.tutor: Callable[[Request, StoredMatch, Action], Awaitable[None]] | None = None
        """Takes over a choice in a match with a tutor, and makes it or answers the request."""

    def buttons_for(self, stored: StoredMatch) -> list[Button]:
        return [button for make in self.buttons for button in make(stored)]

    async def lines_for(self, stored: StoredMatch) -> list[str]:
        makers = self.result_lines if stored.match.outcome else []
        return [line for make in makers for line in await make(stored)]
