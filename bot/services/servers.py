"""A server's own choices, and the terms that a match gets from them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.store import servers
from bot.store.database import Database
from bot.store.values import Server, Terms
from engine.refusals import Refusal

MAX_CHANNELS = 25


def with_changes(terms: Terms, changes: Mapping[str, Any]) -> Terms:
    """`changes` names fields of Terms or of Rules."""
    outer = {name: changes[name] for name in ("rated", "pace") if name in changes}
    rules = replace(terms.rules, **{k: v for k, v in changes.items() if k not in outer})
    if rules.length or not rules.has_cube:
        # Defaults meant for single games give way. Asking for them outright is still refused.
        rules = replace(
            rules, jacoby=changes.get("jacoby", False), beavers=changes.get("beavers", False)
        )
    return replace(terms, rules=rules.checked(), **outer)


class Servers:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, guild_id: int) -> Server:
        return await servers.get(self._db.reader, guild_id)

    async def allowing_play(self, guild_id: int, *channel_ids: int | None) -> Server:
        """The server's choices, if it allows play in this channel or in the thread's parent."""
        server = await self.get(guild_id)
        if server.channel_ids and not set(server.channel_ids) & set(channel_ids):
            allowed = " ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
            raise Refusal(f"This server plays backgammon in {allowed}.")
        return server

    async def choose(
        self,
        guild_id: int,
        terms: Mapping[str, Any],
        *,
        threads: bool | None = None,
        allow_id: int | None = None,
        disallow_id: int | None = None,
    ) -> Server:
        async with self._db.transaction() as tx:
            server = await servers.get(tx, guild_id)
            channel_ids = {*server.channel_ids, allow_id or 0} - {disallow_id, 0}
            if len(channel_ids) > MAX_CHANNELS:
                raise Refusal(f"Play can be limited to at most {MAX_CHANNELS} channels.")
            changed = Server(
                server.threads if threads is None else threads,
                with_changes(server.terms, terms),
                tuple(sorted(channel_ids)),
            )
            if changed != server:
                await servers.put(tx, guild_id, changed)
            return changed
