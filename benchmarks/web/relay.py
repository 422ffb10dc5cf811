"""The peer: aiohttp commits one row for a move, and sends both players a ready-made view.

Its arguments are a database, and a file with two of Barpoint's own views: one for the player who
is to move, and one for the other. It prints its port.
"""

import asyncio
import json
import sys
from collections import defaultdict
from pathlib import Path

import aiosqlite
from aiohttp import web


async def serve(database: str, views: list[str]) -> None:
    tables: dict[str, list[web.WebSocketResponse]] = defaultdict(list)
    async with aiosqlite.connect(database, isolation_level=None) as db:
        await db.executescript(
            """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
               CREATE TABLE IF NOT EXISTS moves (match TEXT, move TEXT)"""
        )

        async def show(socket: web.WebSocketResponse, revision: int, to_move: bool) -> None:
            await socket.send_str(f'{{"revision":{revision},{views[not to_move][1:]}')

        async def sit(request: web.Request) -> web.WebSocketResponse:
            socket, match = web.WebSocketResponse(compress=False), request.match_info["match"]
            await socket.prepare(request)
            table = tables[match]
            async for message in socket:
                asked = json.loads(message.data)
                if asked["do"] == "enter":
                    table.append(socket)
                    await show(socket, 0, len(table) == 1)
                elif asked["do"] == "play":
                    await db.execute("INSERT INTO moves VALUES (?, ?)", (match, message.data))
                    for seated in sorted(table, key=lambda each: each is socket):
                        await show(seated, asked["revision"] + 1, seated is not socket)
                if "id" in asked:
                    await socket.send_json({"is": "done", "id": asked["id"]})
            table.remove(socket)
            return socket

        app = web.Application()
        app.router.add_get("/{match}", sit)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        print(runner.addresses[0][1], flush=True)
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(sys.argv[1], json.loads(Path(sys.argv[2]).read_bytes())))
