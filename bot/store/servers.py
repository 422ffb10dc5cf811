"""What each server's managers have chosen."""

import json

from bot.store import codec
from bot.store.database import Sql, Transaction
from bot.store.values import Server


async def get(sql: Sql, guild_id: int) -> Server:
    row = await sql.one("SELECT * FROM servers WHERE guild_id = ?", guild_id)
    if row is None:
        return Server()
    channel_ids = tuple(json.loads(row["channel_ids"]))
    return Server(bool(row["threads"]), codec.load_terms(row["terms"]), channel_ids)


async def put(tx: Transaction, guild_id: int, server: Server) -> None:
    await tx.run(
        "INSERT OR REPLACE INTO servers VALUES (?, ?, ?, ?)",
        *(guild_id, server.threads, codec.dump_terms(server.terms), codec.dump(server.channel_ids)),
    )
