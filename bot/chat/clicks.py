"""TRANSIT. Routes buttons and menus by the verb that starts their id."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {}
MOVES: set[str] = set()


def on_click(verb: str, *, is_move: bool = False) -> Callable[[Handler], Handler]:
    """The handler gets the Request, the id's arguments as text, and a menu's choice."""

    def register(handler: Handler) -> Handler:
        HANDLERS[verb] = handler
        if is_move:
            MOVES.add(verb)
        return handler

    return register
