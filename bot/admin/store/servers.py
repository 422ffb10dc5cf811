"""What each server's managers have chosen."""

import json

from bot.admin.values import ServerSettings
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump, dump_terms, load_terms


async def get(sql: Sql, guild_id: int) -> ServerSettings:
    row = await sql.one("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return ServerSettings()
    channel_ids = tuple(json.loads(row["channel_ids"]))
    return ServerSettings(
        bool(row["threads"]),
        load_terms(row["terms"]),
        channel_ids,
        bool(row["keeps_lines"]),
        row["time_zone"],
        row["results_channel_id"],
        row["champion_role_id"],
    )


async def put(tx: Transaction, guild_id: int, server: ServerSettings) -> None:
    await tx.run(
        """INSERT OR REPLACE INTO servers
               (guild_id, threads, terms, channel_ids, keeps_lines, time_zone,
                results_channel_id, champion_role_id)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
        *(guild_id, server.threads, dump_terms(server.terms), dump(server.channel_ids)),
        server.keeps_lines,
        *(server.time_zone, server.results_channel_id, server.champion_role_id),
    )
