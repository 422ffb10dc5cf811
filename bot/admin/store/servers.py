"""What each server's managers have chosen."""

from dataclasses import fields, replace

from bot.admin.values import ServerSettings
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from engine.play.terms import Terms

_COLUMNS = ", ".join(field.name for field in fields(ServerSettings))


async def get(sql: Sql, guild_id: int) -> ServerSettings:
    row = await sql.one(f"SELECT {_COLUMNS} FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return ServerSettings()
    threads, terms, channel_ids, keeps_lines, *rest, game_chosen = row
    parsed = from_json(terms, Terms), from_json(channel_ids, tuple[int, ...])
    server = ServerSettings(bool(threads), *parsed, bool(keeps_lines), *rest)
    return replace(server, game_chosen=bool(game_chosen))


async def put(tx: Transaction, guild_id: int, server: ServerSettings) -> None:
    await tx.run(
        f"REPLACE INTO servers (guild_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(guild_id, server.threads, to_json(server.terms), to_json(server.channel_ids)),
        *(server.keeps_lines, server.time_zone, server.results_channel_id, server.champion_role_id),
        *(server.club_channel_id, server.game_chosen),
    )
