import asyncio
import logging

import pytest

from bot.web.rooms import Ask, Room
from bot.web.visitor import Message
from engine.refusals import Refusal


class Say(Ask, tag="say"):
    text: str = ""


class Move(Ask, tag="move"):
    is_move = True


class Wait(Ask, tag="wait"):
    pass


class Think(Ask, tag="think"):
    is_slow = True


class Said(Message, tag="said"):
    text: str


class Parlour(Room):
    """It notes who asked for what. `wait` and `think` last until `release` is set."""

    requests = (Say, Move, Wait, Think)

    def __init__(self):
        self.inside, self.served, self.release = [], [], asyncio.Event()
        self.emptied = asyncio.Event()

    async def enter(self, visitor, rest):
        if rest:
            raise Refusal("No entry.")
        self.inside.append(visitor)

    async def handle(self, visitor, request):
        if isinstance(request, Wait | Think):
            await self.release.wait()
        if isinstance(request, Say):
            assert request.text != "fault"
            visitor.send(Said(request.text))
        self.served.append((visitor.person.username, type(request).__name__))

    def leave(self, visitor):
        self.inside.remove(visitor)
        self.emptied.set()


@pytest.fixture
def parlour(offline, site, caplog):
    offline.services.rooms["parlour"] = room = Parlour()
    yield room
    room.release.set()
    assert not [r.getMessage() for r in caplog.records if r.levelno >= logging.ERROR]


@pytest.fixture
def often(monkeypatch):
    """An open socket's sign-in is checked many times a second."""
    monkeypatch.setattr("bot.web.door.sockets.CHECK_SECONDS", 0.01)
