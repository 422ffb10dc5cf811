"""A person's own settings, vacations and blocks."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from bot.services.uptime import Uptime
from bot.store import matches, people, timers
from bot.store.database import Database
from bot.store.timers import Timer
from bot.store.values import Preferences, Vacation
from engine.clock import DAY
from engine.refusals import Refusal

VACATION_DAYS = 30
MAX_BLOCKS = 50


class People:
    def __init__(self, db: Database, uptime: Uptime) -> None:
        self._db, self._uptime = db, uptime

    async def preferences(self, user_id: int) -> Preferences:
        return (await people.get(self._db.reader, user_id))[0]

    async def blocked_by(self, user_id: int) -> list[int]:
        return await people.blocked_by(self._db.reader, user_id)

    async def choose(
        self,
        user_id: int,
        changes: Mapping[str, Any],
        block_id: int | None = None,
        unblock_id: int | None = None,
    ) -> Preferences:
        async with self._db.transaction() as tx:
            preferences, vacation = await people.get(tx, user_id)
            preferences = replace(preferences, **changes)
            if changes:
                await people.put(tx, user_id, preferences, vacation)
            if unblock_id:
                await people.unblock(tx, user_id, unblock_id)
            if block_id:
                if len(await people.blocked_by(tx, user_id)) >= MAX_BLOCKS:
                    raise Refusal(
                        f"You can block {MAX_BLOCKS} people. `challenges: nobody` refuses all."
                    )
                await people.block(tx, user_id, block_id)
            return preferences

    async def vacation(self, user_id: int, days: int | None) -> Vacation:
        """Be away for this many days from now. 0 ends a vacation; None only looks."""
        now = self._uptime.now()
        year = datetime.fromtimestamp(self._uptime.wall(), UTC).year
        async with self._db.transaction() as tx:
            preferences, vacation = await people.get(tx, user_id)
            ahead = max(0, vacation.until - now)
            if vacation.year != year:
                vacation = replace(vacation, year=year, used=ahead)
            if days is None:
                return vacation
            extra = days * DAY - ahead
            if days < 0 or vacation.used + extra > VACATION_DAYS * DAY:
                left = int((VACATION_DAYS * DAY - vacation.used + ahead) // DAY)
                raise Refusal(f"You have {left} of this year's {VACATION_DAYS} vacation days left.")
            vacation = Vacation(
                vacation.total + extra, now + days * DAY, year, vacation.used + extra
            )
            await people.put(tx, user_id, preferences, vacation)
            # Each match works out its new deadline, and shows it, when its timer fires.
            for match_id in await matches.live_ids_of(tx, user_id):
                await timers.put(tx, Timer.MATCH, match_id, now)
            return vacation
