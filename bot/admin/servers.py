"""A server's own choices."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.admin.acts import Did, ManagerAct
from bot.admin.store import audit_log, servers
from bot.admin.time_zones import one_zone
from bot.admin.values import CHAMPION_TIMER, ServerSettings
from bot.core import places, timers
from bot.core.languages import Languages
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database
from engine.language import tr, tr_count
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal

MAX_CHANNELS = 25


class Servers:
    def __init__(self, db: Database, play_time: PlayTime, languages: Languages) -> None:
        self._db, self._play_time, self._readers = db, play_time, languages.servers

    async def get(self, guild_id: int) -> ServerSettings:
        if places.by_replies(guild_id):
            return ServerSettings(terms=Terms(rated=False))
        return await servers.get(self._db.reader, guild_id)

    async def allowing_play(self, guild_id: int, *channel_ids: int | None) -> ServerSettings:
        """The server's choices, if it allows play in this channel or in the thread's parent."""
        server = await self.get(guild_id)
        if server.channel_ids and not set(server.channel_ids) & set(channel_ids):
            allowed = " ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
            raise Refusal(tr("This server plays backgammon in {channels}.", channels=allowed))
        return server

    async def forget_channel(self, guild_id: int, channel_id: int) -> None:
        await self.choose(guild_id, {}, disallow_id=channel_id)

    async def choose(
        self,
        guild_id: int,
        terms: Mapping[str, Any],
        *,
        by: Person | None = None,
        language: str | None = None,
        allow_id: int | None = None,
        disallow_id: int | None = None,
        **changes: Any,
    ) -> ServerSettings:
        """`changes` are to fields of ServerSettings. A time zone is as it was typed.

        An empty `language` follows Discord. A change is logged if it is `by` a manager.
        """
        if language == self._readers.chosen(guild_id):
            language = None
        if "time_zone" in changes:
            changes["time_zone"] = one_zone(changes["time_zone"])
        if "variant" in terms:
            changes["game_chosen"] = True
        async with self._db.transaction() as tx:
            server = await servers.get(tx, guild_id)
            channel_ids = {*server.channel_ids, allow_id or 0} - {disallow_id, 0}
            if len(channel_ids) > MAX_CHANNELS:
                raise Refusal(
                    tr_count(
                        "Play can be limited to at most {count} channel.",
                        "Play can be limited to at most {count} channels.",
                        MAX_CHANNELS,
                    )
                )
            changes["terms"] = with_changes(server.terms, terms)
            changed = replace(server, channel_ids=tuple(sorted(channel_ids)), **changes)
            if server.champion_role_id or changed.champion_role_id:
                await timers.put(tx, CHAMPION_TIMER, guild_id, 0)
            if changed != server:
                await servers.put(tx, guild_id, changed)
            if by and (changed != server or language is not None):
                await audit_log.note(tx, by, self._play_time.wall(), ManagerAct(Did.SET_SERVER))
        if language is not None:
            await self._readers.choose(guild_id, language)
        return changed
