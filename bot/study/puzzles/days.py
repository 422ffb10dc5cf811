"""A server's puzzles through time: one opens each day, and each closes when it is due."""

from collections.abc import Callable

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.core import timers
from bot.core.database import Database, Transaction
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.study.puzzles.problems import Problem
from bot.study.puzzles.search import SEARCHES_A_DAY
from bot.study.puzzles.stock import from_stock
from bot.study.puzzles.store import puzzles, servers, streaks
from bot.study.puzzles.values import PUZZLE_TIMER, Posted, Puzzle, Server, Source
from engine.play.clock import DAY, HOUR

KEPT = 90 * DAY
SHORTEST_POSTED = 6 * HOUR
"""A puzzle in a channel is open at least this long, even after an outage or a change of hour."""


def _closing(server: Server, now: float) -> float:
    earliest = now + (SHORTEST_POSTED if server.channel_id else 0)
    return earliest + DAY - (earliest - server.hour * HOUR) % DAY


class Days:
    """Without a channel, a day's puzzle opens when someone first asks for it."""

    def __init__(self, db: Database, play_time: PlayTime, on_open: Callable[[], None]) -> None:
        self._db, self._play_time, self._on_open = db, play_time, on_open

    async def today(self, guild_id: int) -> Puzzle:
        latest = await puzzles.latest_daily(self._db.reader, guild_id)
        if latest and self.is_open(latest):
            return latest
        async with self._db.transaction() as tx:
            today = await self._today(tx, guild_id)
            await self.set_timer(tx, guild_id)
        return today

    def is_open(self, puzzle: Puzzle) -> bool:
        return not puzzle.closed and self._play_time.wall() < puzzle.closes_at

    async def advance(self, guild_id: int) -> None:
        """Close and open whatever is due. It is safe to repeat."""
        async with self._db.transaction() as tx:
            await self._close_due(tx, guild_id)
            if (await servers.get(tx, guild_id)).channel_id:
                await self._today(tx, guild_id)

    async def posted(self, guild_id: int, puzzle: Puzzle | None) -> None:
        """Record the post, if there was one, and wait for what is next."""
        async with self._db.transaction() as tx:
            if puzzle:
                stage = Posted.ANSWER if puzzle.closed else Posted.QUESTION
                await puzzles.set_posted(tx, puzzle.id, puzzle.channel_id, stage)
            await self.set_timer(tx, guild_id)

    async def set_timer(self, tx: Transaction, guild_id: int) -> None:
        if await puzzles.next_to_post(tx, guild_id):
            await timers.put(tx, PUZZLE_TIMER, guild_id, 0)
        elif waiting := await puzzles.still_open(tx, guild_id):
            due_at = waiting[0].closes_at - self._play_time.downtime
            await timers.put(tx, PUZZLE_TIMER, guild_id, due_at)
        else:
            await timers.clear(tx, PUZZLE_TIMER, guild_id)

    async def catch_up(self) -> None:
        """An outage delays every timer, but not the calendar."""
        for guild_id in await timers.subjects(self._db.reader, PUZZLE_TIMER):
            async with self._db.transaction() as tx:
                await self.set_timer(tx, guild_id)

    async def server(self, guild_id: int) -> Server:
        return await servers.get(self._db.reader, guild_id)

    async def choose(self, manager: Person, channel_id: int | None, hour: int) -> None:
        """Today's puzzle moves to the channel, and closes at the hour."""
        now = self._play_time.wall()
        async with self._db.transaction() as tx:
            before = await servers.get(tx, manager.guild_id)
            server = before._replace(channel_id=channel_id, hour=hour)
            if server == before:
                return
            await servers.save(tx, server)
            today = await self._today(tx, server.guild_id)
            closes_at = today.closes_at
            if hour != before.hour or (channel_id and not before.channel_id):
                closes_at = _closing(server, now)
            await puzzles.move(tx, today.id, channel_id, closes_at)
            if channel_id != before.channel_id:
                await puzzles.set_posted(tx, today.id, channel_id, Posted.NOTHING)
            await self.set_timer(tx, server.guild_id)
            await audit_log.note(tx, manager, now, ManagerAct(Did.SET_PUZZLES))

    async def forget_channel(self, guild_id: int, channel_id: int) -> None:
        if (await self.server(guild_id)).channel_id == channel_id:
            async with self._db.transaction() as tx:
                await servers.save(tx, (await servers.get(tx, guild_id))._replace(channel_id=None))

    async def _close_due(self, tx: Transaction, guild_id: int) -> None:
        for puzzle in await puzzles.still_open(tx, guild_id):
            if not self.is_open(puzzle):
                await puzzles.close(tx, puzzle.id)
                if puzzle.day:
                    await streaks.count_in(tx, puzzle)
                await puzzles.remove_old(tx, guild_id, puzzle.closes_at - KEPT)

    async def _today(self, tx: Transaction, guild_id: int) -> Puzzle:
        await self._close_due(tx, guild_id)
        last = await puzzles.latest_daily(tx, guild_id)
        if last and not last.closed:
            return last
        server, now = await servers.get(tx, guild_id), self._play_time.wall()
        if server.next_problem:
            source, problem = Source.MATCH, Problem.from_json(server.next_problem)
        else:
            source, problem = Source.STOCK, from_stock(guild_id, server.stock_used)
        used = server.stock_used + (source is Source.STOCK)
        # Everyone's DMs with the bot share one puzzle, so it must not come from their matches.
        searches = SEARCHES_A_DAY if guild_id > 0 else 0
        await servers.save(
            tx, server._replace(stock_used=used, searches=searches, next_problem=None)
        )
        tx.after_commit.append(self._on_open)
        times = _closing(server, now), self._play_time.downtime
        day = self._day_after(last, now)
        return await puzzles.add(tx, guild_id, source, problem, *times, server.channel_id, day=day)

    def _day_after(self, last: Puzzle | None, now: float) -> int:
        """A day on which nobody looked ends every streak. One that an outage took ends none."""
        if not (last and last.day):
            return 1
        unused = now - last.closes_at - (self._play_time.downtime - last.downtime)
        return last.day + 1 + max(0, int(unused // DAY))
