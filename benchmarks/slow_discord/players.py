"""People who play on the boards that they are shown, and what they find."""

import asyncio
import math
import random
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from benchmarks.slow_discord.boards import Board, Boards
from benchmarks.slow_discord.saved import read_match
from engine import legal_plays
from engine.play.clock import LIVE_CLOCKS, Pace
from tests.support.loopback import Answer, Loopback, controls

DELAY = LIVE_CLOCKS[Pace.LIVE].delay
QUICK = 0.3, 0.9
NEAR_THE_DELAY = DELAY - 0.7, DELAY - 0.2
IN_TIME = DELAY - 0.1  # The gateway takes up to 80 ms to pass an action on.
BETWEEN_TAPS = 0.3
TRY_AGAIN_AFTER = 3
PATIENCE = 20


@dataclass
class Figures:
    """What one group of players found."""

    least_waits: int = 20
    """With fewer than this, the run says too little to pass."""
    waits: list[float] = field(default_factory=list)
    """Seconds from each action to the board that followed it, or until its player gave up."""
    boards_missing: int = 0
    losses: list[float] = field(default_factory=list)
    """Seconds of bank lost in each turn that was played within the delay."""
    near_the_delay: int = 0
    """How many of those turns took nearly all of it."""
    not_private: int = 0
    """Turns that were meant for a private board, and fell back to the channel's."""

    def percentile(self, share: float) -> float:
        """By nearest rank."""
        ranked = sorted(self.waits)
        return ranked[math.ceil(share * len(ranked)) - 1] if ranked else math.nan


@dataclass
class Player:
    way: "Way"
    figures: Figures
    slow_turns: range = range(0)
    """Which of their own turns, counting from 0, take nearly all of the delay."""
    patience: float = PATIENCE
    turns: int = 0


@dataclass
class Match:
    """One match in play. A way of playing is written in terms of its methods."""

    discord: Loopback
    database: Path
    boards: Boards
    number: int
    rng: random.Random
    waiting: bool = False
    """Whether an action has been sent whose board has not come."""
    acted_at: float = 0
    seated: bool = False
    """Whether its players have opened their own boards."""

    @property
    def board(self) -> Board:
        return self.boards.newest[self.number]

    @property
    def mover(self) -> int:
        return read_match(self.database, self.number).mover

    def any_play(self) -> str:
        saved = read_match(self.database, self.number)
        return str(self.rng.choice(legal_plays(saved.position, saved.dice)))

    async def command(self, player: Player, name: str, **options: str) -> None:
        channel = self.board.message.channel_id
        await self._act(player, partial(self.discord.slash, self.mover, channel, name, **options))

    async def press(self, player: Player, label: str) -> None:
        user, control = self.mover, self.board.buttons[label]
        await self._act(player, lambda: self.discord.click(user, self.board.message, control))

    async def concede(self, player: Player) -> None:
        """The wait counts from the answer to the bot's question."""
        user, asked = self.mover, None
        while not (asked and controls(asked)):
            answer = await self.discord.slash(
                user, self.board.message.channel_id, "resign", what="match"
            )
            asked = answer.message
            await asyncio.sleep(BETWEEN_TAPS if asked and controls(asked) else TRY_AGAIN_AFTER)
        await self._act(player, partial(self.discord.click, user, asked, [*controls(asked)][-1]))

    async def _act(self, player: Player, send: Callable[[], Awaitable[Answer]]) -> None:
        """Send an action and wait for its board. Raises TimeoutError if none comes."""
        board, self.acted_at, self.waiting = self.board, time.monotonic(), True
        sending = asyncio.create_task(_until_taken(send))
        try:
            await asyncio.wait_for(self.boards.after(board), player.patience)
        except TimeoutError:
            player.figures.boards_missing += 1
            raise
        finally:
            player.figures.waits.append(time.monotonic() - self.acted_at)
            self.waiting = False
            sending.cancel()

    async def take_turn(self, player: Player) -> None:
        shown_at, banks = self.board.shown_at, read_match(self.database, self.number).banks
        thinking = NEAR_THE_DELAY if player.turns in player.slow_turns else QUICK
        player.turns += 1
        with suppress(TimeoutError):
            await player.way(self, player, shown_at + self.rng.uniform(*thinking))
        if banks and self.acted_at - shown_at <= IN_TIME:
            player.figures.losses.append(banks - read_match(self.database, self.number).banks)
            player.figures.near_the_delay += self.acted_at - shown_at >= NEAR_THE_DELAY[0]


async def _until_taken(send: Callable[[], Awaitable[Answer]]) -> None:
    """A new private message with no board after it is a refusal, and silence may be one."""
    while True:
        answer = await send()
        private = answer.message and answer.message.is_ephemeral
        if answer.kind in ("update", "deferred_update") or (answer.kind and not private):
            return
        await asyncio.sleep(TRY_AGAIN_AFTER)


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.monotonic())


Way = Callable[[Match, Player, float], Awaitable[None]]
"""Plays one turn, and sends its last action no sooner than the given moment."""


async def typed(match: Match, player: Player, decided_at: float) -> None:
    play = match.any_play()
    await sleep_until(decided_at)
    await match.command(player, "move", play=play)


async def tapped(match: Match, player: Player, decided_at: float) -> None:
    while match.board.steps:
        await asyncio.sleep(BETWEEN_TAPS)
        await match.press(player, match.rng.choice(match.board.steps))
    await asyncio.sleep(BETWEEN_TAPS)
    await sleep_until(decided_at)
    await match.press(player, "Confirm")


async def private(match: Match, player: Player, decided_at: float) -> None:
    """Tapped, once both players have opened their own boards."""
    if not match.seated:
        match.seated, board = True, match.board
        users = read_match(match.database, match.number).users
        await asyncio.gather(*(match.discord.click(u, board.message, "My board") for u in users))
        await match.discord.until(lambda: match.board.message.is_ephemeral, player.patience)
    player.figures.not_private += not match.board.message.is_ephemeral
    await tapped(match, player, decided_at)
