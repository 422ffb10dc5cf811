"""A person's own settings and blocks."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.core.outbox import Pings
from bot.core.storage.database import Database
from bot.members.store import people
from bot.members.values import Preferences
from engine.language import tr_count
from engine.refusals import Refusal

MAX_BLOCKS = 50


class MemberSettings:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def preferences(self, user_id: int) -> Preferences:
        return (await people.get(self._db.reader, user_id))[0]

    async def pings(self, user_id: int) -> Pings:
        return (await self.preferences(user_id)).pings

    async def note_closed_dms(self, user_id: int) -> None:
        """Someone whose DMs are closed goes back to pings in the channel."""
        if await self.pings(user_id) is Pings.DM:
            await self.choose(user_id, {"pings": Pings.CHANNEL})

    async def set_simple(self, user_id: int, on: bool) -> Preferences:
        return await self.choose(user_id, {"simple": on})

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
                        tr_count(
                            "You can block {count} person. `challenges: nobody` refuses all.",
                            "You can block {count} people. `challenges: nobody` refuses all.",
                            MAX_BLOCKS,
                        )
                    )
                await people.block(tx, user_id, block_id)
            return preferences
