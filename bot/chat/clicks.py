"""Routes buttons and menus by the verb that starts their id."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, cast

import discord

from bot.chat.request import Request, serve
from engine.language import tr
from engine.refusals import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_HANDLERS: dict[str, Callable[..., Awaitable[None]]] = {}
_MOVES: set[str] = set()


def on_click(verb: str, *, is_move: bool = False) -> Callable[[Handler], Handler]:
    """The handler gets the Request, the id's arguments as text, and a menu's choice."""

    def register(handler: Handler) -> Handler:
        _HANDLERS[verb] = handler
        if is_move:
            _MOVES.add(verb)
        return handler

    return register


async def route(interaction: discord.Interaction) -> None:
    data = cast(dict[str, Any], interaction.data)
    verb, *arguments = ":".join([data["custom_id"], *data.get("values", [])]).split(":")

    async def handle(request: Request) -> None:
        if verb not in _HANDLERS:
            raise Refusal(tr("I don't know that button. `/board` posts a fresh board."))
        await _HANDLERS[verb](request, *arguments)

    await serve(interaction, handle, is_move=verb in _MOVES)
