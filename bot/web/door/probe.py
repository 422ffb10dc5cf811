"""An address by which `barpoint doctor` tells this bot from whatever else may answer."""

import hashlib

from aiohttp import web

from bot.settings import Settings

PATH = "/probe"


def mark_of(settings: Settings) -> str:
    """The same in every process that has the token, which cannot be worked out from it."""
    return hashlib.sha256(f"probe {settings.token}".encode()).hexdigest()[:16]


def route(settings: Settings) -> web.RouteDef:
    mark = mark_of(settings)

    async def answer(request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(timeout=1, max_msg_size=128, compress=False)
        if not socket.can_prepare(request):
            return web.Response(text=mark)
        await socket.prepare(request)
        await socket.send_str(mark)
        await socket.close()
        return socket

    return web.get(PATH, answer)
