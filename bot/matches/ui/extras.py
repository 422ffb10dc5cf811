"""What the features that are built on matches add to their boards."""

from collections.abc import Awaitable, Callable

from bot.chat.page import PageButtons
from bot.chat.post import Button
from bot.chat.request import Request
from bot.matches.values import PublicMatch
from engine.play.terms import Terms


class BoardExtras:
    def __init__(self, page: PageButtons) -> None:
        self._page = page
        self.buttons: list[Callable[[PublicMatch], list[Button]]] = []
        """Each gives buttons for a match's board, whether it is in play or over."""
        self.result_buttons: list[Callable[[PublicMatch], list[Button]]] = []
        """Those that follow Rematch."""
        self.next_steps: list[Callable[[PublicMatch], Awaitable[list[Button]]]] = []
        """The last buttons of a result."""
        self.advice: list[Callable[[PublicMatch], Awaitable[list[str]]]] = []
        """Lines for the players, straight after who won."""
        self.result_lines: list[Callable[[PublicMatch], Awaitable[list[str]]]] = []
        self.start_practice: Callable[[Request, Terms], Awaitable[None]] | None = None
        """What Rematch does when the opponent was the computer."""

    def open_board(self, view: PublicMatch) -> list[Button]:
        return [] if view.match.outcome else self._page.to(f"match/{view.id}")

    async def buttons_for(self, view: PublicMatch) -> list[Button]:
        over = view.match.outcome
        makers = self.result_buttons + self.buttons if over else self.buttons
        buttons = [button for make in (self.open_board, *makers) for button in make(view)]
        for step in self.next_steps if over else ():
            buttons += await step(view)
        return buttons

    async def lines_for(self, view: PublicMatch, *, advice: bool = True) -> list[str]:
        makers = [*(self.advice if advice else ()), *self.result_lines]
        return [line for make in makers if view.match.outcome for line in await make(view)]
