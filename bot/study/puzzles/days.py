"""A server's puzzles through time: one opens each day, and each closes when it is due."""

from collections.abc import Callable

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log
from bot.coach import Asker, Coach, InPlay, Judged
from bot.core import outbox, timers
from bot.core.languages import Languages
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Sql, Transaction
from bot.core.storage.json_columns import from_json
from bot.study.puzzles.search import SEARCHES_A_DAY
from bot.study.puzzles.stock import from_stock
from bot.study.puzzles.store import puzzles, servers, streaks
from bot.study.puzzles.upcoming import upcoming
from bot.study.puzzles.values import (
    PUZZLE_TIMER,
    REPOST_TIMER,
    Puzzle,
    PuzzleOrigin,
    PuzzlePost,
    Server,
    Vote,
)
from engine.play.clock import DAY, HOUR

KEPT = 90 * DAY
SHORTEST_POSTED = 6 * HOUR
"""A puzzle in a channel is open at least this long, even after an outage or a change of hour."""
REPOST_AFTER, REPOST_FOR = HOUR / 4, 3 * DAY
"""A post that cannot go up is tried this often, until this long after its puzzle has closed."""


def _closing(server: Server, now: float) -> float:
    earliest = now + (SHORTEST_POSTED if server.channel_id else 0)
    return earliest + DAY - (earliest - server.hour * HOUR) % DAY


async def _still_owed(sql: Sql, facts: PuzzlePost) -> Puzzle | None:
    """None if the puzzle has meanwhile moved, or has closed before its question went up."""
    puzzle = await puzzles.get(sql, facts.puzzle_id)
    holds = puzzle and (puzzle.channel_id, puzzle.closed) == (facts.channel_id, facts.reveal)
    return puzzle if holds else None


class Days:
    """Without a channel, a day's puzzle opens when someone first asks for it."""

    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        scheduler: Scheduler,
        coach: Coach,
        languages: Languages,
        on_open: Callable[[], None],
    ) -> None:
        self._db, self._play_time, self._on_open = db, play_time, on_open
        self._coach, self._languages = coach, languages
        scheduler.handle(PUZZLE_TIMER, self.advance)
        scheduler.handle(REPOST_TIMER, self._post_again)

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
            await self.set_timer(tx, guild_id)

    async def post(self, tx: Transaction, puzzle: Puzzle) -> None:
        """Its question, or once it has closed its answer."""
        await timers.clear(tx, REPOST_TIMER, puzzle.id)
        if channel_id := puzzle.channel_id:
            facts = PuzzlePost(puzzle.id, channel_id, puzzle.closed)
            await outbox.add(tx, puzzle.guild_id, channel_id, facts)

    async def to_post(self, facts: PuzzlePost) -> tuple[Puzzle, Vote] | None:
        """None if the post no longer holds, or is an answer that must wait for a live match."""
        if not (puzzle := await _still_owed(self._db.reader, facts)):
            return None
        try:
            if facts.reveal:
                await self._coach.allow(Asker(puzzle.guild_id, None), puzzle.judged.snapshot)
        except InPlay:
            async with self._db.transaction() as tx:
                await self.post_later(tx, facts)
            return None
        return puzzle, await puzzles.vote(self._db.reader, puzzle.id)

    async def post_later(self, tx: Transaction, facts: PuzzlePost) -> None:
        puzzle = await _still_owed(tx, facts)
        if puzzle and self._play_time.wall() < puzzle.closes_at + REPOST_FOR:
            await timers.put(tx, REPOST_TIMER, puzzle.id, self._play_time.now() + REPOST_AFTER)

    async def _post_again(self, puzzle_id: int) -> None:
        async with self._db.transaction() as tx:
            # The puzzle may have closed or moved, and so been posted, since the timer came due.
            owed = puzzle_id in await timers.subjects(tx, REPOST_TIMER)
            await timers.clear(tx, REPOST_TIMER, puzzle_id)
            if owed and (puzzle := await puzzles.get(tx, puzzle_id)):
                await self.post(tx, puzzle)

    async def set_timer(self, tx: Transaction, guild_id: int) -> None:
        if waiting := await puzzles.still_open(tx, guild_id):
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
        """Today's puzzle moves to the channel. Once posted or answered, it keeps its deadline."""
        now = self._play_time.wall()
        async with self._db.transaction() as tx:
            before = await servers.get(tx, manager.guild_id)
            server = before._replace(channel_id=channel_id, hour=hour)
            if server == before:
                return
            today = await self._today(tx, server.guild_id)
            await servers.set_channel(tx, server.guild_id, channel_id, hour)
            closes_at = today.closes_at
            if not (today.channel_id or await puzzles.vote(tx, today.id)):
                closes_at = _closing(server, now)
            await puzzles.move(tx, today.id, channel_id, closes_at)
            if channel_id != before.channel_id:
                await self.post(tx, today._replace(channel_id=channel_id))
            await self.set_timer(tx, server.guild_id)
            await audit_log.note(tx, manager, now, ManagerAct(Did.SET_PUZZLES))

    async def forget_channel(self, guild_id: int, channel_id: int) -> None:
        if (server := await self.server(guild_id)).channel_id == channel_id:
            async with self._db.transaction() as tx:
                await servers.set_channel(tx, guild_id, None, server.hour)

    async def _close_due(self, tx: Transaction, guild_id: int) -> None:
        for puzzle in await puzzles.still_open(tx, guild_id):
            if not self.is_open(puzzle):
                await puzzles.close(tx, puzzle.id)
                await self.post(tx, puzzle._replace(closed=True))
                if puzzle.day:
                    await streaks.count_in(tx, puzzle)
                await puzzles.remove_old(tx, guild_id, puzzle.closes_at - KEPT)

    async def _today(self, tx: Transaction, guild_id: int) -> Puzzle:
        await self._close_due(tx, guild_id)
        last = await puzzles.latest_daily(tx, guild_id)
        if last and not last.closed:
            return last
        server, now = await servers.get(tx, guild_id), self._play_time.wall()
        wanted = await upcoming(tx, self._languages, guild_id)
        found = from_json(server.next_judged, Judged) if server.next_judged else None
        # The server may have changed its game since the search.
        if found and wanted.allows(found):
            source, judged = PuzzleOrigin.MATCH, found
        else:
            source = PuzzleOrigin.STOCK
            judged = from_stock(guild_id, wanted.game, server.stock_used, wanted.recent)
        used = server.stock_used + (source is PuzzleOrigin.STOCK)
        # Everyone's DMs with the bot share one puzzle, so it must not come from their matches.
        searches = SEARCHES_A_DAY if guild_id > 0 else 0
        await servers.save(
            tx, server._replace(stock_used=used, searches=searches, next_judged=None)
        )
        tx.after_commit.append(self._on_open)
        times = _closing(server, now), self._play_time.downtime
        day = self._day_after(last, now)
        today = await puzzles.add(tx, guild_id, source, judged, *times, server.channel_id, day=day)
        await self.post(tx, today)
        return today

    def _day_after(self, last: Puzzle | None, now: float) -> int:
        """A day on which nobody looked ends every streak. One that an outage took ends none."""
        if not (last and last.day):
            return 1
        unused = now - last.closes_at - (self._play_time.downtime - last.downtime)
        return last.day + 1 + max(0, int(unused // DAY))
