"""The page's addresses."""

import asyncio
import logging
import re
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from bot.core import catalogs
from bot.core.listening import listening, room_for_sockets
from bot.settings import Settings
from bot.web.door import probe
from bot.web.door.files import File, load_files
from bot.web.door.line import CLOSING_SECONDS, Line
from bot.web.door.sign_ins import SIGN_IN_LASTS, TOKEN, SignIns
from bot.web.door.sockets import Sockets
from engine.language import language, speak, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

COOKIE = "barpoint"
MAX_BODY = 1024
MAX_FRAME = 16 * 1024
"""A longer message is not even read: its socket is closed with the code for that."""
OWN = "/s/{owner:[A-Za-z0-9_-]{1,32}}/"


def _headers(url: str) -> dict[str, str]:
    # Older Safari does not count a socket as 'self'.
    socket = url.replace("http", "ws", 1) if "[" not in url else ""
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Robots-Tag": "noindex",
        "Server": "Barpoint",
    } | ({"Strict-Transport-Security": "max-age=31536000"} if url.startswith("https") else {})


@web.middleware
async def _serving(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Until we know who they are, a visitor reads their browser's language."""
    first = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    speak(catalogs.for_locale(first.strip()[:16]))
    try:
        return await handler(request)
    except (web.HTTPException, ConnectionError, web.RequestPayloadError):
        raise
    except Exception:
        log.exception("A request for the page failed")
        text = tr("Something went wrong on my side. Try again.")
        raise web.HTTPInternalServerError(text=text) from None


async def _words(_: web.Request) -> web.Response:
    return web.json_response({"language": language(), "words": catalogs.page_words(language())})


class _Link(msgspec.Struct):
    token: str


async def _token_in(request: web.Request) -> re.Match[str]:
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        if token := TOKEN.fullmatch(msgspec.json.decode(await request.read(), type=_Link).token):
            return token
    raise web.HTTPBadRequest(text=tr("This page opens by a link from Discord."))


class WebServer:
    def __init__(self, settings: Settings, sign_ins: SignIns, sockets: Sockets) -> None:
        self._settings, self._sign_ins, self._sockets = settings, sign_ins, sockets
        self._headers = _headers(settings.web_url)
        self._files: dict[str, File] = {}
        self._running = AsyncExitStack()

    async def start(self) -> None:
        """Does nothing while the page is off. Raises TryAgain or SettingError."""
        settings = self._settings
        if not settings.web_url:
            return
        self._files = await asyncio.to_thread(load_files)
        self._sockets.most = room_for_sockets(settings.web_sockets)
        app = web.Application(client_max_size=MAX_BODY, middlewares=[_serving])
        app.on_response_prepare.append(self._add_headers)
        app.add_routes(
            [
                probe.route(settings),
                web.post("/sign-in", self._send_on),
                web.post(OWN + "sign-in", self._sign_in),
                web.get(OWN + "socket", self._socket, allow_head=False),
            ]
        )
        for prefix in ("/", OWN):
            app.router.add_get(prefix, self._file)
            app.router.add_get(prefix + "static/{path:.+}", self._file)
            app.router.add_get(prefix + "words", _words)
        address = await self._running.enter_async_context(self._listening(app))
        log.info("Serving the page at %s, for %s", address, settings.web_url)

    async def check_port(self) -> None:
        """Raises what `start` would, and needs no database."""
        if self._settings.web_url:
            async with self._listening(web.Application()):
                pass

    def _listening(self, app: web.Application) -> AbstractAsyncContextManager[str]:
        host, port, sockets = self._settings.web_host, self._settings.web_port, self._sockets
        return listening(
            app, host, port, "BARPOINT_WEB", room=sockets.most, kept=sockets.transports
        )

    async def stop(self) -> None:
        self._sockets.close()
        await self._running.aclose()

    async def _add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._headers)
        response.headers.setdefault("Cache-Control", "no-store")

    async def _file(self, request: web.Request) -> web.Response:
        if file := self._files.get(request.match_info.get("path", "index.html")):
            return file.answer(request)
        raise web.HTTPNotFound(text=tr("There is no such page."))

    def _check_origin(self, request: web.Request) -> None:
        if request.headers.get("Origin") != (url := self._settings.web_url):
            raise web.HTTPForbidden(text=tr("This page works only at {address}.", address=url))

    async def _send_on(self, request: web.Request) -> web.Response:
        """To where the browser sends its cookie too, if it has one for the link's owner."""
        self._check_origin(request)
        raise web.HTTPTemporaryRedirect(f"/s/{(await _token_in(request))['owner']}/sign-in")

    async def _sign_in(self, request: web.Request) -> web.Response:
        self._check_origin(request)
        token = await _token_in(request)
        owner, held = token["owner"], request.cookies.get(COOKIE, "")
        try:
            cookie = await self._sign_ins.exchange(owner, token[0], held)
        except Refusal as refusal:
            raise web.HTTPForbidden(text=str(refusal)) from None
        response = web.json_response({"address": f"/s/{owner}/#{token['route']}"})
        if cookie:
            response.set_cookie(
                COOKIE,
                cookie,
                path=f"/s/{owner}/",
                max_age=int(SIGN_IN_LASTS),
                httponly=True,
                samesite="Strict",
                secure=self._settings.web_url.startswith("https"),
            )
        return response

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        """A script cannot read why a handshake failed, so a stranger is told over the socket."""
        self._check_origin(request)
        # Compression would keep a third of a megabyte for each socket.
        socket = web.WebSocketResponse(
            timeout=CLOSING_SECONDS, autoping=False, compress=False, max_msg_size=MAX_FRAME
        )
        await socket.prepare(request)
        if request.transport:
            line, cookie = Line(socket, request.transport), request.cookies.get(COOKIE, "")
            await self._sockets.serve(line, request.match_info["owner"], cookie)
            await line.end()
        return socket
