"""Players on sockets. They run in a process of their own, and are the same for both servers."""

import asyncio
import gc
import json
import random
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import aiohttp
import msgspec

PATIENCE = 60
AT_ONCE = 20


@dataclass(frozen=True)
class Seat:
    """What a signed-in browser has."""

    socket: str
    headers: dict[str, str]
    route: str


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    """For each move, from its sending to the opponent's view of it."""
    views: list[str] = field(default_factory=list)
    """One of middling size for the player to move, and one for the other, with no revision."""


class Player:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket, self._ids, self._changed = socket, count(1), asyncio.Event()
        self.view: dict[str, Any] = {"revision": -1}
        self.seen_at = 0.0
        """When this revision first came."""

    async def read(self) -> None:
        async for message in self._socket:
            now, said = time.perf_counter(), msgspec.json.decode(message.data)
            assert said["is"] != "refused", said
            if said["is"] == "match":
                if said["revision"] > self.view["revision"]:
                    self.seen_at = now
                self.view = said
                self._changed.set()
        raise ConnectionError("the server closed a socket")

    async def ask(self, do: str, **request: Any) -> None:
        await self._socket.send_json({"id": next(self._ids), "do": do, **request})

    async def sees_past(self, revision: int) -> None:
        async with asyncio.timeout(PATIENCE):
            while self.view["revision"] <= revision:
                self._changed.clear()
                await self._changed.wait()


def any_play(moves: list[dict[str, Any]], rng: random.Random) -> list[tuple[int, int]]:
    node, steps = 0, []
    while moves[node]["steps"]:
        start, end, _, node = rng.choice(moves[node]["steps"])
        steps.append((start, end))
    return steps


async def _move(pair: list[Player], rng: random.Random) -> float:
    mover, other = pair if pair[0].view["moves"] else reversed(pair)
    revision, steps = mover.view["revision"], any_play(mover.view["moves"], rng)
    began = time.perf_counter()
    await mover.ask("play", revision=revision, steps=steps)
    await other.sees_past(revision)
    await mover.sees_past(revision)
    return other.seen_at - began


def _middling(views: list[dict[str, Any]]) -> str:
    texts = (
        json.dumps({k: v for k, v in view.items() if k != "revision"}, separators=(",", ":"))
        for view in views
    )
    return sorted(texts, key=len)[len(views) // 2]


async def _play(tables: list[tuple[Seat, Seat]], every: float, rounds: int, go: Any) -> Timings:
    rng, timings, door = random.Random(1), Timings(), asyncio.Semaphore(AT_ONCE)
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(connector=connector) as client, asyncio.TaskGroup() as group:
        readers = []

        async def sit(seat: Seat) -> Player:
            async with door:
                # A browser offers compression, so these do.
                socket = await client.ws_connect(seat.socket, headers=seat.headers, compress=15)
                player = Player(socket)
                readers.append(group.create_task(player.read()))
                await player.ask("enter", route=seat.route)
                await player.sees_past(-1)
                return player

        async def play(pair: list[Player]) -> None:
            offset = rng.uniform(0, every)
            for number in range(rounds):
                await asyncio.sleep(began + offset + number * every - time.perf_counter())
                timings.seconds.append(await _move(pair, rng))

        players = await asyncio.gather(*(sit(seat) for table in tables for seat in table))
        for _ in ("seated", "told to begin"):
            await asyncio.to_thread(go.wait)
        gc.disable()  # A pause here would be counted against the server.
        began = time.perf_counter()
        await asyncio.gather(*(play(players[n : n + 2]) for n in range(0, len(players), 2)))
        await asyncio.to_thread(go.wait)
        for reader in readers:
            reader.cancel()
    views = [player.view for player in players]
    timings.views = [
        _middling([view for view in views if bool(view["moves"]) is to_move])
        for to_move in (True, False)
    ]
    return timings


def play(tables: list[tuple[Seat, Seat]], every: float, rounds: int, go: Any) -> Timings:
    """Move in each match every so often. The caller keeps step by the barrier `go`."""
    try:
        return asyncio.run(_play(tables, every, rounds, go))
    except BaseException:
        go.abort()
        raise
