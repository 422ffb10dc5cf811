"""One run: the real process, a slow Discord, and members who play every match that opens."""

import asyncio
import math
import random
import tempfile
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from benchmarks.slow_discord.boards import Board, Boards
from benchmarks.slow_discord.players import PATIENCE, QUICK, Figures, Match, Player, Way
from tests.support.loopback import Delay, Loopback, Message, Process, controls, launch
from tests.support.loopback.rate_limits import RateLimits
from tests.support.simulated import orphaned_boards

SLOW_EVERY = 20
READY_AFTER = 3  # discord.py reports that it is ready two seconds after the last server arrives.
# With no cube to turn, every decision is a move.
LIVE = {"pace": "live", "length": 25, "cube": "off"}


class Club:
    def __init__(self, discord: Loopback, database: Path) -> None:
        self.discord, self.database, self.boards = discord, database, Boards(discord)
        self.server = discord.add_server()
        self.channel = discord.add_channel(self.server)
        self.rng = random.Random(1)
        self.players: dict[int, Player] = {}
        self.matches: dict[int, Match] = {}
        self.figures: dict[str, Figures] = {}
        """By the name of each group that is judged."""
        self.notes: list[str] = []
        self.misses: list[str] = []
        self.resign_after = math.inf
        """Turns in each match."""
        self._tasks: list[asyncio.Task[Any]] = []
        self._playing: dict[asyncio.Task[Any], Match] = {}
        self._ending = False

    def join(self, player: Player) -> int:
        user = self.discord.add_member(self.server, f"Player {len(self.players)}")
        self.players[user] = player
        return user

    def join_many(self, count: int, way: Way, group: str, slow_within: int = 8) -> list[int]:
        """Each is slow once in their first `slow_within` turns, and then now and again."""
        figures, users = self.figures.setdefault(group, Figures()), []
        for _ in range(count):
            slow_turns = range(self.rng.randrange(slow_within), 10**6, SLOW_EVERY)
            users.append(self.join(Player(way, figures, slow_turns)))
        return users

    async def launch_for_setting_up(self) -> Process:
        """With no limit on users, and a Discord that answers at once."""
        return await launch(self.discord, self.database)

    async def launch(self) -> None:
        """With the default limits. From here on Discord is slow, and new matches are played."""
        await launch(self.discord, self.database, env={"BARPOINT_ACTIONS_PER_MINUTE": ""})
        await asyncio.sleep(READY_AFTER)
        self.discord.rest.delay = self.discord.gateway.delay = Delay()
        self.discord.rest.rate_limits = RateLimits()
        self.boards.on_new_match = self._start_playing

    def in_background(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.append(task := asyncio.create_task(work))
        return task

    async def challenge(self, first: int, second: int, channel: int, **terms: Any) -> None:
        def is_offer(message: Message) -> bool:
            return "Accept" in controls(message) and str(second) in message.content

        offer = self.discord.next_board(channel, is_offer)
        await self.discord.slash(first, channel, "challenge", opponent=second, **terms)
        await self.discord.click(second, await asyncio.wait_for(offer, PATIENCE), "Accept")

    async def pair_off(self, users: list[int]) -> None:
        """Live matches in the one channel, begun a tenth of a second apart."""
        for first, second in zip(users[::2], users[1::2], strict=True):
            self.in_background(self.challenge(first, second, self.channel, **LIVE))
            await asyncio.sleep(0.1)

    def match(self, number: int) -> Match:
        return Match(self.discord, self.database, self.boards, number, random.Random(number))

    def _start_playing(self, board: Board) -> None:
        if not self._ending:
            match = self.matches[board.match] = self.match(board.match)
            self._playing[self.in_background(self._play(match))] = match

    async def _play(self, match: Match) -> None:
        turns = 0
        if not match.board.playable:
            await self.boards.after(match.board)
        while not (match.board.over or self._ending):
            player, board = self.players[match.mover], match.board
            if turns >= self.resign_after:
                await asyncio.sleep(match.rng.uniform(*QUICK))
                with suppress(TimeoutError):
                    await match.concede(player)
                return
            await match.take_turn(player)
            if match.board.picture == board.picture or not match.board.playable:
                return
            turns += 1

    async def play_for(self, seconds: float, matches: int) -> None:
        """Then let the actions that were sent get their boards. So many matches must have begun."""
        await asyncio.sleep(seconds)
        self._ending = True
        if len(self.matches) < matches:
            self.misses.append(f"only {len(self.matches)} of {matches} matches got a board")
        for task, match in self._playing.items():
            if not match.waiting:
                task.cancel()
        if self._playing:
            await asyncio.wait(self._playing, timeout=PATIENCE)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, TimeoutError):
                self.misses.append("a challenge or a move got no answer")
            elif isinstance(outcome, Exception):
                raise outcome
        process = self.discord.processes[-1]
        if not process.running:
            self.misses.append(f"the bot stopped:\n{process.output}")
        if orphans := orphaned_boards(self.discord.backend, self.channel):
            self.misses.append(f"{len(orphans)} boards are replies to deleted messages")
        self.misses += sorted(set(self.discord.violations))
        self.notes.append(
            f"{self.discord.rest.rate_limited.total()} calls met a 429;"
            f" {process.output.count('ERROR')} errors were logged"
        )


@asynccontextmanager
async def new_club() -> AsyncIterator[Club]:
    with tempfile.TemporaryDirectory() as folder:
        async with Loopback() as discord:
            club = Club(discord, Path(folder, "barpoint.db"))
            yield club
            await club.close()
