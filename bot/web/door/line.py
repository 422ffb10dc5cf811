"""A socket's outgoing side: what waits to be sent, its pings, and its closing."""

import asyncio
import secrets
import statistics
import time
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.web.visitor import Message

MAX_UNSENT = 512 * 1024
CLOSING_SECONDS = 2
SIGNED_OUT, TOO_MANY_TABS = 4401, 4429
"""The close codes after which the page does not reconnect."""


class Bye(Message, tag="bye"):
    text: str


class Line:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._writing: asyncio.Task[None] | None = None
        self._close_code: int | None = None
        self._cut_off: asyncio.TimerHandle | None = None
        self._ping: tuple[bytes, float] | None = None
        self._round_trips: deque[float] = deque(maxlen=5)

    @property
    def is_open(self) -> bool:
        return self._close_code is None and not self.transport.is_closing()

    def send(self, text: bytes) -> None:
        if self._unsent_bytes > MAX_UNSENT:
            self.drop()
        elif self.is_open:
            self._unsent.append(text)
            self._unsent_bytes += len(text)
            self._writing = self._writing or asyncio.create_task(self._write())

    def close(self, code: int, text: str) -> None:
        """Say why, and close. Nothing more is sent or served."""
        if self.is_open:
            self.send(msgspec.json.encode(Bye(text)))
            self._close_code = code
            self._cut_off = asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.drop)

    def drop(self) -> None:
        self._unsent.clear()
        self.transport.abort()

    async def end(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing], timeout=CLOSING_SECONDS)
        if self._cut_off:
            self._cut_off.cancel()
        if self._writing or self.transport.get_write_buffer_size():
            self.drop()

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self._unsent:
                text = self._unsent.popleft()
                self._unsent_bytes -= len(text)
                await self.socket.send_frame(text, WSMsgType.TEXT)
            if self._close_code:
                await self.socket.close(code=self._close_code)
        self._writing = None

    async def keep_pinging(self, seconds: float) -> None:
        """Drops a reader who has not reached one ping by the next. Its answer cannot be guessed."""
        with suppress(ConnectionError, TimeoutError):
            while not self._ping:
                self._ping = secrets.token_hex(4).encode(), time.perf_counter()
                async with asyncio.timeout(seconds):
                    await self.socket.ping(self._ping[0])
                await asyncio.sleep(seconds)
        self.drop()

    def answered(self, pong: bytes) -> float | None:
        """The usual round trip lately, or None if this answers no ping."""
        if not self._ping or pong != self._ping[0]:
            return None
        self._round_trips.append(time.perf_counter() - self._ping[1])
        self._ping = None
        return statistics.median_low(self._round_trips)
