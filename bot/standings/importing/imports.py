"""Previewing an import, writing it and undoing it, in short transactions while play goes on."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary
from zoneinfo import ZoneInfo

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log, servers
from bot.core import timers
from bot.core.pages import MAX_CHOICES
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.matches.store import matches
from bot.matches.store.boards import BoardRecord
from bot.members.values import Player
from bot.standings.importing.cells import DateOrder, read_dates
from bot.standings.importing.plan import (
    ImportPlan,
    PastResult,
    Setting,
    Start,
    Who,
    dates_in,
    plan_for,
)
from bot.standings.importing.table import read_table
from bot.standings.recount import Recount
from bot.standings.store import guests, imports, results, seasons
from bot.standings.store.imports import Import, ImportStage
from bot.standings.values import Result
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.clock import HOUR
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal

T = TypeVar("T")
Given = TypeVarTuple("Given")

IMPORT_TIMER = "import"
"""For an import that is being written or undone, or whose preview has been kept long enough."""
PREVIEW_KEPT = HOUR
MAX_IMPORTS = MAX_CHOICES
BATCH = 25
DATES_A_TURN = 100
_STAGES = {
    Did.IMPORT: (ImportStage.PREVIEW, ImportStage.WRITING),
    Did.UNDO_IMPORT: (ImportStage.DONE, ImportStage.UNDOING),
}


def _batches(plan: ImportPlan) -> list[str]:
    rows = plan.starts or plan.results
    return [to_json(rows[start : start + BATCH]) for start in range(0, len(rows), BATCH)]


class Imports:
    def __init__(
        self, db: Database, play_time: PlayTime, scheduler: Scheduler, recount: Recount
    ) -> None:
        self._db, self._play_time, self._recount = db, play_time, recount
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._reading = asyncio.Lock()  # One file at a time competes with the event loop.
        scheduler.handle(IMPORT_TIMER, self.carry_on)

    async def standing(self, guild_id: int) -> list[Import]:
        known = await imports.of_server(self._db.reader, guild_id)
        return [each for each in known if each.stage is ImportStage.DONE]

    async def has_guests(self, guild_id: int) -> bool:
        return bool(await guests.of_server(self._db.reader, guild_id))

    async def preview(
        self, guild_id: int, data: bytes, order: DateOrder | None, allows_guests: bool
    ) -> tuple[ImportPlan, Import | None]:
        """The plan, and if it is sound and not empty, the import that waits for its Confirm."""
        sql, now = self._db.reader, self._play_time.wall()
        before = await self.settled(guild_id)
        if len(before) >= MAX_IMPORTS:
            raise Refusal(
                tr(
                    "A server can keep {most} imports. Undo some, and join the files.",
                    most=MAX_IMPORTS,
                )
            )
        server = await servers.get(sql, guild_id)
        zone, variant = server.time_zone, server.terms.rules.variant
        table = await self._in_turn(read_table, data)
        dates = dates_in(table)
        read: dict[str, dict[DateOrder, datetime]] = {}
        for start in range(0, len(dates), DATES_A_TURN):
            read.update(await self._in_turn(read_dates, dates[start : start + DATES_A_TURN]))
        their_guests = await guests.of_server(sql, guild_id)
        setting = Setting(
            await imports.named_players(sql, guild_id),
            await imports.known_results(sql, guild_id),
            *(ZoneInfo(zone) if zone else UTC, now, order, allows_guests, variant),
            await imports.former_names(sql, guild_id),
        )
        plan = await self._in_turn(plan_for, table, setting, read)
        batches = await self._in_turn(_batches, plan)
        if plan.problems or not batches:
            return plan, None
        async with self._db.transaction() as tx:
            since = await self.settled(guild_id), await guests.of_server(tx, guild_id)
            if since != (before, their_guests):
                raise Refusal(tr("Another import has been made meanwhile. Send the file again."))
            await imports.drop_previews(tx, guild_id)
            made = await imports.add(
                tx, guild_id, now, len(plan.starts), len(plan.results), batches
            )
            await timers.put(tx, IMPORT_TIMER, made.id, self._play_time.now() + PREVIEW_KEPT)
        return plan, made

    async def _in_turn(self, work: Callable[[*Given], T], *given: *Given) -> T:
        """Between two short pieces of work, another server's file or a shutdown gets its turn."""
        async with self._reading:
            return await asyncio.to_thread(work, *given)

    async def settled(self, guild_id: int) -> list[Import]:
        """The imports that stand. A file is checked for repeats only while none is changing."""
        known = await imports.of_server(self._db.reader, guild_id)
        if any(each.stage in (ImportStage.WRITING, ImportStage.UNDOING) for each in known):
            raise Refusal(tr("An import is still being written or undone here. Try again shortly."))
        return [each for each in known if each.stage is ImportStage.DONE]

    async def confirm(self, import_id: int, manager: Person) -> Import:
        refusal = tr("That preview has been used, replaced or has expired. Send the file again.")
        return await self._begin(import_id, manager, Did.IMPORT, refusal)

    async def undo(self, import_id: int, manager: Person) -> Import:
        refusal = tr("Import #{number} has been undone already.", number=import_id)
        return await self._begin(import_id, manager, Did.UNDO_IMPORT, refusal)

    async def _begin(self, import_id: int, manager: Person, did: Did, refusal: str) -> Import:
        was, stage = _STAGES[did]
        async with self._db.transaction() as tx:
            found = await imports.get(tx, import_id)
            if not found or (found.guild_id, found.stage) != (manager.guild_id, was):
                raise Refusal(refusal)
            await self.settled(found.guild_id)
            await imports.set_stage(tx, import_id, stage)
            await imports.drop_previews(tx, found.guild_id)
            await audit_log.note(tx, manager, self._play_time.wall(), ManagerAct(did, import_id))
            await timers.put(tx, IMPORT_TIMER, import_id, self._play_time.now())
        await self.carry_on(import_id)
        await self._recount.run(found.guild_id)
        return found

    async def carry_on(self, import_id: int) -> None:
        """Also its timer's handler, so that a restart finishes the job."""
        nameless: dict[int, Player] = {}
        async with self._locks.setdefault(import_id, asyncio.Lock()):
            more = True
            while more:
                async with self._db.transaction() as tx:
                    found = await imports.get(tx, import_id)
                    more = found is not None and await self._step(tx, found, nameless)
                    if not more:
                        await timers.clear(tx, IMPORT_TIMER, import_id)

    async def _step(self, tx: Transaction, found: Import, nameless: dict[int, Player]) -> bool:
        """False once there is no more to do."""
        if found.stage is ImportStage.WRITING:
            if batch := await imports.take_batch(tx, found.id):
                await self._write(tx, found, batch, nameless)
                return True
            await imports.set_stage(tx, found.id, ImportStage.DONE)
            await self._recount.call_for(tx, found.guild_id)
        elif found.stage is ImportStage.UNDOING:
            self._recount.note_edit(found.guild_id)
            if await imports.remove_matches(tx, found.id, BATCH):
                return True
            await imports.remove(tx, found.id)
            await self._recount.call_for(tx, found.guild_id)
        elif found.stage is ImportStage.PREVIEW:
            await imports.remove(tx, found.id)
        return False

    async def _write(
        self, tx: Transaction, found: Import, batch: str, nameless: dict[int, Player]
    ) -> None:
        guild_id, now = found.guild_id, self._play_time.wall()

        async def player(who: Who, side: int = 0) -> Player:
            """Former players cannot be told apart, so one stands for each side."""
            if who.id:
                return Player(who.id, None, who.name, who.username)
            if who.username:
                return await imports.guest(tx, guild_id, who.name, who.username)
            if side not in nameless:
                nameless[side] = await imports.guest(tx, guild_id, who.name, "")
            return nameless[side]

        self._recount.note_edit(guild_id)
        if found.ratings:
            for start in from_json(batch, list[Start]):
                await imports.add_start(tx, found.id, (await player(start.who)).id, *start[1:])
            return
        season, counted = await seasons.current(tx, guild_id), []
        for r in from_json(batch, list[PastResult]):
            seated, at = (await player(r.winner), await player(r.loser, 1)), r.finished_at
            report = Action(0, Kind.REPORT, value=r.loser_points if r.length else r.points)
            terms = Terms(Rules(r.length, variant=r.variant))
            stored = await matches.add_reported(
                tx, guild_id, seated, terms, report, at, BoardRecord(0)
            )
            in_season = season.id if season and min(at, now) >= season.started_at else None
            pair = seated[0].id, seated[1].id
            result = Result(0, stored.id, *pair, r.length, r.points, at, in_season, r.loser_points)
            counted.append(result._replace(variant=r.variant, rating_weight=r.rating_weight))
        await results.add(tx, guild_id, counted, past_by=now)
        await imports.add_matches(tx, found.id, [result.match for result in counted])
