"""Lets the simulated Discord settle while a browser is connected to the bot."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

import simcord
from aiohttp.web import RequestHandler

from bot.core.listening import UNHEARD

Method = Callable[..., Awaitable[Any]]


@contextmanager
def browsers_outside(env: simcord.Env) -> Iterator[None]:
    """simcord waits for each of the bot's tasks, unless it is declared to be waiting for input.

    aiohttp has two for a connection. What a socket asks for is done in a third, and is waited for.
    """

    def declared(method: Method) -> Method:
        async def wait(handler: RequestHandler, *arguments: Any) -> Any:
            work = method(handler, *arguments)
            if handler.logger is not UNHEARD:
                return await work
            return await env.external_wait(work, reason="a browser")

        return wait

    start, handle = declared(RequestHandler.start), declared(RequestHandler._handle_request)
    with patch.multiple(RequestHandler, start=start, _handle_request=handle):
        yield
