"""Players who play through the loopback Discord, each pair in a channel of its own."""

import asyncio
import random
import re
import sqlite3
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from bot.core.storage.json_columns import from_json
from bot.matches.store.matches import load_state
from engine import legal_plays
from engine.play.terms import Terms
from tests.support.loopback import Answer, Loopback, controls

MATCHES_PER_SERVER = 10
AT_ONCE = 48
PATIENCE = 20
TRY_AGAIN_AFTER = 2  # Seconds at least, and twice as long after each refusal.


@dataclass
class Pair:
    channel: int
    users: tuple[int, int]
    board: Any = None
    play: str = ""
    """The next typed move, when it has been chosen ahead."""
    seen: list[tuple[str, str, Any]] = field(default_factory=list)
    """The text, alt text and controls of each board in the latest turn."""

    @property
    def on_turn(self) -> int:
        pinged = self.board and re.search(r"<@(\d+)>", self.board.content)
        return int(pinged[1]) if pinged and int(pinged[1]) in self.users else self.users[0]


Turn = Callable[[Pair], Awaitable[None]]
Action = Callable[[], Awaitable[Answer]]
Wanted = Callable[[Any], bool]


def seat(discord: Loopback, matches: int) -> list[Pair]:
    pairs = []
    for number in range(matches):
        if number % MATCHES_PER_SERVER == 0:
            server = discord.add_server(f"Club {number}")
        first, second = (discord.add_member(server, f"{name} {number}") for name in ("Ann", "Bob"))
        pairs.append(Pair(discord.add_channel(server), (first, second)))
    return pairs


def _is_board(message: Any) -> bool:
    """Not a game's last position, or an earlier match's result when it gains its PRs."""
    return bool(message.attachments and "Resign" in controls(message))


def _is_result(message: Any) -> bool:
    return "Rematch" in controls(message)


def _is_challenge(message: Any) -> bool:
    return "Accept" in controls(message)


def _is_analysis(message: Any) -> bool:
    return "**Analysis**" in message.content


@dataclass
class Crowd:
    """With no `database`, the bot is the bare one, which takes any move."""

    discord: Loopback
    database: Path | None
    rng: random.Random = field(default_factory=lambda: random.Random(1))
    answers: list[tuple[float | None, str | None]] = field(default_factory=list)
    """Each first response's latency and kind."""
    turned_away: int = 0
    _reader: sqlite3.Connection | None = None

    async def _act(
        self, pair: Pair, action: Action, wanted: Wanted = _is_board, *, is_move: bool = False
    ) -> None:
        """Again for as long as the bot turns it away, so that only real turns count."""
        excuses = ("Too fast",) if is_move else ("Too fast", "I am too busy")
        coming = self.discord.next_board(pair.channel, wanted)
        for refusals in count():
            answer = await action()
            self.answers.append((answer.latency, answer.kind))
            if answer.latency is None:
                # Whether it was done or turned away, the player is not told.
                await asyncio.wait([coming], timeout=PATIENCE)
                if not coming.done():
                    continue
            if not (answer.kind == "message" and answer.message and answer.message.is_ephemeral):
                break
            assert answer.message.content.startswith(excuses), answer.message
            self.turned_away += 1
            await asyncio.sleep(TRY_AGAIN_AFTER * 2**refusals * self.rng.uniform(1, 1.5))
        board = pair.board = await asyncio.wait_for(coming, PATIENCE)
        if board.attachments:
            pair.seen.append((board.content, board.attachments[0]["description"], board.components))

    def _slash(self, user: int, pair: Pair, command: str, **options: Any) -> Action:
        return partial(self.discord.slash, user, pair.channel, command, **options)

    async def start(self, pair: Pair) -> None:
        first, second = pair.users
        terms = {"opponent": second, "length": 25, "cube": "off"}
        await self._act(pair, self._slash(first, pair, "challenge", **terms), _is_challenge)
        await self._act(pair, partial(self.discord.click, second, pair.board, "Accept"))

    def choose(self, pair: Pair) -> str:
        if self.database is None:
            return "8/5 6/5"
        self._reader = self._reader or sqlite3.connect(self.database)
        query = "SELECT state, terms FROM matches WHERE channel_id = ? AND over = 0"
        ((state, terms),) = self._reader.execute(query, [pair.channel]).fetchall()
        game = load_state(state, from_json(terms, Terms).rules).game
        assert game.dice is not None
        return str(self.rng.choice(legal_plays(game.position, game.dice)))

    async def typed_turn(self, pair: Pair) -> None:
        play, pair.play = pair.play or self.choose(pair), ""
        pair.seen = []
        await self._act(pair, self._slash(pair.on_turn, pair, "move", play=play), is_move=True)

    async def tapped_turn(self, pair: Pair) -> None:
        label, pair.seen = "", []
        while label != "Confirm":
            offered = controls(pair.board)
            steps = [name for name in offered if "/" in name]
            label = self.rng.choice(steps) if steps else "Confirm"
            tap = partial(self.discord.click, pair.on_turn, pair.board, label)
            await self._act(pair, tap, is_move=True)

    async def each(self, pairs: Sequence[Pair], turn: Turn) -> None:
        waiting = deque(pairs)

        async def work() -> None:
            while waiting:
                await turn(waiting.popleft())

        await asyncio.gather(*(work() for _ in range(AT_ONCE)))

    async def paced(self, pairs: Sequence[Pair], turn: Turn, every: float, rounds: int) -> None:
        """A turn in each match every so many seconds, however slow the answers are."""
        began = time.perf_counter()

        async def play(pair: Pair) -> None:
            offset = self.rng.uniform(0, every)
            for round_ in range(rounds):
                await asyncio.sleep(began + offset + round_ * every - time.perf_counter())
                await turn(pair)

        await asyncio.gather(*map(play, pairs))

    async def keep_analysing(self, pair: Pair, finished: list[int]) -> None:
        """Play a short match, have it analysed, and do so again until cancelled."""
        discord, user = self.discord, pair.users[0]
        while True:
            await self.start(pair)
            for _ in range(12):
                await self.typed_turn(pair)
            await self._act(pair, partial(discord.concede, user, pair.channel), _is_result)
            done = discord.next_board(pair.channel, _is_analysis, private=True)
            await discord.slash(user, pair.channel, "analysis")
            await asyncio.wait_for(done, 10 * PATIENCE)
            finished.append(pair.channel)
