"""Brings a server's ratings and standings back to a replay of the results that stand."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.coach import judge_of_variant
from bot.core import timers
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.standings.store import imports, results, seasons, standings
from bot.standings.values import (
    ALL_TIME,
    Result,
    Tallies,
    count,
    in_variant,
    month_and_week,
    periods_of,
    season_period,
)
from engine.variants import STANDARD, VARIANTS

T = TypeVar("T")

RATINGS_TIMER = "ratings"
"""For a server whose ratings need a recount."""

# Small enough that neither the event loop nor the database is held for more than a moment.
BATCH = 250


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + BATCH] for start in range(0, len(items), BATCH))


def _replay(tallies: Tallies, batch: list[Result], periods: set[str]) -> list[Result]:
    """Count the batch, and return those of its results whose ratings come out differently."""
    counted = (count(tallies, old, periods.intersection(periods_of(old))) for old in batch)
    return [new for new, old in zip(counted, batch, strict=True) if new != old]


class Recount:
    """Works in short transactions while play goes on. Its timer row outlives a crash."""

    def __init__(self, db: Database, play_time: PlayTime, scheduler: Scheduler) -> None:
        self._db, self._play_time = db, play_time
        self._edits: Counter[int] = Counter()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        scheduler.handle(RATINGS_TIMER, self.run)

    def note_edit(self, guild_id: int) -> None:
        """A past result or a period has changed, so a recount in progress must start again."""
        self._edits[guild_id] += 1

    async def call_for(self, tx: Transaction, guild_id: int) -> None:
        self.note_edit(guild_id)
        await timers.put(tx, RATINGS_TIMER, guild_id, self._play_time.now())

    async def follow_judge(self) -> None:
        """After a move to or from a machine with bgsage, the other judge's PRs are counted."""
        async with self._db.transaction() as tx:
            for guild_id in await results.change_judge(tx, judge_of_variant(STANDARD)):
                await self.call_for(tx, guild_id)

    async def run(self, guild_id: int) -> None:
        """Returns once no recount is owed."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            while guild_id in await timers.subjects(self._db.reader, RATINGS_TIMER):
                await self._attempt(guild_id)

    async def _attempt(self, guild_id: int) -> None:
        db = self._db
        async with db.transaction() as tx:  # So that no edit is counted here but not yet committed.
            edits, season = self._edits[guild_id], await seasons.current(tx, guild_id)
            changed_seasons = await seasons.changed(tx, guild_id)
        calendar = month_and_week(self._play_time.wall())
        spans = ALL_TIME, *calendar, *(season_period(s.id) for s in (season, *changed_seasons) if s)
        periods = {in_variant(span, variant) for span in spans for variant in VARIANTS}

        tallies = await imports.starting_tallies(db.reader, guild_id)
        last_id = 0
        while batch := await results.after(db.reader, guild_id, last_id, BATCH):
            last_id = batch[-1].id
            if changed := _replay(tallies, batch, periods):
                async with db.transaction() as tx:
                    await results.set_ratings(tx, changed)

        known = [key for p in periods for key in await standings.keys_of(db.reader, guild_id, p)]
        players_in = defaultdict(list)
        for player, period in tallies:
            players_in[period].append(player)
        for period, players in players_in.items():
            for ids in _batches(sorted(players)):
                stored = await standings.of_players(db.reader, ids, [period])
                counted = [((player, period), tallies[player, period]) for player in ids]
                if rows := [row for row in counted if stored.get(row[0]) != row[1]]:
                    async with db.transaction() as tx:
                        await standings.put(tx, guild_id, rows)

        async with db.transaction() as tx:
            # Matches that ended meanwhile were rated from half-recounted figures: do them again.
            latest = await results.after(tx, guild_id, last_id)
            await results.set_ratings(tx, _replay(tallies, latest, periods))
            moved = {
                (p, period)
                for r in latest
                for p in (r.winner, r.loser)
                for period in periods.intersection(periods_of(r))
            }
            await standings.put(tx, guild_id, [(key, tallies[key]) for key in moved])
            await standings.remove(tx, [key for key in known if key not in tallies])
            if (edits, calendar) == (self._edits[guild_id], month_and_week(self._play_time.wall())):
                for each in changed_seasons:
                    await seasons.settle(tx, each)
                await timers.clear(tx, RATINGS_TIMER, guild_id)
