"""Takes each of one tab's messages to its room, within the limits, and answers it."""

import asyncio
import logging
import operator
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from functools import cache, partial, reduce
from typing import Annotated, NamedTuple

import msgspec
from aiohttp import WSCloseCode

from bot.core.admission import Admission, TurnedAway
from bot.core.storage.errors import StorageError
from bot.core.tasks import Tasks
from bot.web.door.line import Line
from bot.web.rooms import Ask, Room
from bot.web.visitor import Message, Visitor, unmarked
from engine.language import tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

MAX_MESSAGE = 4096
MAX_WAITING = 64


class Enter(Ask, tag="enter"):
    is_move = True  # Whoever may still move must be able to reach their board.

    route: Annotated[str, msgspec.Meta(max_length=200)]


class Visible(Ask, tag="visible"):
    visible: bool


class SignOut(Ask, tag="sign-out"):
    """This browser alone."""


class Done(Message, tag="done"):
    id: int


class Refused(Message, tag="refused"):
    id: int | None
    text: str


class _Envelope(msgspec.Struct):
    do: str
    id: Annotated[int, msgspec.Meta(ge=0, le=2**53)] | None = None


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("I cannot do that here. Reload the page and try again."))


class House(NamedTuple):
    """What all tabs share."""

    rooms: Mapping[str, Room]
    moves: Admission
    others: Admission
    tasks: Tasks
    sign_out: Callable[["Tab"], Awaitable[None]]


@cache
def _decoder(*requests: type[Ask]) -> Callable[[str | bytes], Ask]:
    return msgspec.json.Decoder(reduce(operator.or_, requests, Enter | Visible | SignOut)).decode


class Tab:
    def __init__(self, house: House, line: Line, visitor: Visitor, cookie: str) -> None:
        self._house, self.line, self.visitor, self.cookie = house, line, visitor, cookie
        self._room: Room | None = None
        self._last_id = -1
        self._waiting: deque[tuple[int | None, str | bytes]] = deque()
        self._serving: asyncio.Task[None] | None = None
        self._slow: set[asyncio.Task[None]] = set()
        asks: list[type[Ask]] = [Enter]
        asks += (ask for room in house.rooms.values() for ask in room.requests)
        self._moves = {ask.__struct_config__.tag for ask in asks if ask.is_move}

    def hear(self, text: str | bytes) -> None:
        """Never waits, so that a pong is read as soon as it comes."""
        try:
            envelope = msgspec.json.decode(text, type=_Envelope)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            envelope = _Envelope("")
        try:
            self._admit(envelope, len(text))
        except Refusal as refusal:
            self._refuse(envelope.id, refusal)
        else:
            self._waiting.append((envelope.id, text))
            self._serving = self._serving or self._house.tasks.start(self._serve_all())

    def _admit(self, envelope: _Envelope, size: int) -> None:
        house = self._house
        allowance = house.moves if envelope.do in self._moves else house.others
        allowance.count(self.visitor.person.user_id)
        if size > MAX_MESSAGE:
            raise Refusal(
                tr("That is too long: the limit is {limit} characters.", limit=MAX_MESSAGE)
            )
        if not envelope.do:
            raise Unreadable
        if envelope.id is not None:
            if envelope.id <= self._last_id:
                raise Refusal(tr("That was sent twice, so I ignored the repeat."))
            self._last_id = envelope.id
        if len(self._waiting) >= MAX_WAITING:
            raise Refusal(tr("Too fast: I am still working on your last few. Wait a moment."))

    def _refuse(self, id: int | None, refusal: Refusal) -> None:
        if isinstance(refusal, TurnedAway) and refusal.silent:
            self.line.close(WSCloseCode.POLICY_VIOLATION, str(refusal))
        else:
            self.visitor.send(Refused(id, unmarked(str(refusal))))

    async def _serve_all(self) -> None:
        while self._waiting:
            id, text = self._waiting.popleft()
            await self._answer(id, partial(self._serve, id, text))
        self._serving = None

    async def _answer(self, id: int | None, work: Callable[[], Awaitable[bool]]) -> None:
        """`work` says whether it is done, and has not been left to a task of its own."""
        try:
            if await work() and id is not None:
                self.visitor.send(Done(id))
        except Refusal as refusal:
            self._refuse(id, refusal)
        except StorageError as error:
            log.error("%s", error)
            text = tr("{cause} Please tell the bot's host.", cause=tr(error.cause))
            self._refuse(id, Refusal(text))
        except Exception:
            log.exception("A request from the page failed")
            self._refuse(id, Refusal(tr("Something went wrong on my side. Try again.")))

    async def _serve(self, id: int | None, text: str | bytes) -> bool:
        room, visitor = self._room, self.visitor
        try:
            request = _decoder(*(room.requests if room else ()))(text)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            raise Unreadable from None
        if isinstance(request, Enter):
            await self._enter(request.route)
        elif isinstance(request, Visible):
            changed, visitor.visible = visitor.visible != request.visible, request.visible
            if room and changed:
                room.visibility_changed(visitor)
        elif isinstance(request, SignOut):
            await self._house.sign_out(self)
        elif room and request.is_slow:
            task = asyncio.create_task(self._answer(id, partial(self._slowly, room, request)))
            self._slow.add(task)
            task.add_done_callback(partial(self._slow_ended, id))
            return False
        elif room:
            await room.handle(visitor, request)
        return True

    async def _slowly(self, room: Room, request: Ask) -> bool:
        with self._house.others.place(self.visitor.person.user_id):
            await room.handle(self.visitor, request)
        return True

    def _slow_ended(self, id: int | None, task: asyncio.Task[None]) -> None:
        self._slow.discard(task)
        if task.cancelled() and id is not None:
            self.visitor.send(Done(id))

    async def _enter(self, route: str) -> None:
        self._leave()
        word, _, rest = route.partition("/")
        if not (room := self._house.rooms.get(word)):
            raise Refusal(tr("There is no such page."))
        await room.enter(self.visitor, rest)
        self._room = room

    def _leave(self) -> None:
        for task in self._slow:
            task.cancel()
        room, self._room = self._room, None
        if room:
            room.leave(self.visitor)

    async def check(self) -> None:
        if self._room:
            await self._room.check(self.visitor)

    def forget_waiting(self) -> None:
        self._waiting.clear()

    async def end(self) -> None:
        """What has been received is still done: a move may be confirmed as the tab is closed."""
        try:
            if self._serving:
                await asyncio.wait([self._serving])
        finally:
            self._leave()
