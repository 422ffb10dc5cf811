"""TRANSIT: all of this file. MatchRequests replaces it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.chat.request import Request
from bot.matches.intents import Intent
from bot.matches.ui.requests import MatchRequests, Work
from bot.matches.values import StoredMatch


class _Old(NamedTuple):
    name: str
    work: Work
    options: dict[str, Any]

    async def __call__(self, request: Request, argument: str = "") -> None:
        command = request.services[MatchRequests].command(self.name, self.work, **self.options)
        await command(request, argument)

    async def clicked(self, request: Request, match_id: str) -> None:
        await self.work(request, await find(request, match_id), "")


def match_command(name: str, **options: Any) -> Callable[[Work], _Old]:
    return lambda work: _Old(name, work, options)


async def find(request: Request, match_id: str) -> StoredMatch:
    return await request.services[MatchRequests].find(request, int(match_id))


async def submit(request: Request, match_id: int, seen: int, intent: Intent) -> None:
    await request.services[MatchRequests].submit(request, match_id, seen, intent)
