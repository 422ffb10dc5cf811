"""Serving HTTP on a port that the host has chosen."""

import asyncio
import errno
import logging
import sys
from collections.abc import AsyncIterator, Container
from contextlib import asynccontextmanager, closing, suppress

from aiohttp import web
from yarl import URL

from bot.core.try_again import TryAgain
from bot.settings import SettingError

log = logging.getLogger(__name__)

OTHER_FILES = 512
"""Kept for the database, Discord, the workers and plain requests."""
STRANGERS = 256
"""Connections that there is always room for, besides those of people who are signed in."""
IDLE_SECONDS = 150
"""Longer than a proxy keeps an idle connection, so that it never uses one that we are closing."""

# aiohttp logs a malformed request with its sender's address and its bytes, which can hold a cookie.
UNHEARD = logging.Logger("unheard", logging.CRITICAL)


@asynccontextmanager
async def listening(
    app: web.Application,
    host: str,
    port: int,
    setting: str,
    *,
    room: int = 0,
    kept: Container[asyncio.BaseTransport] = (),
) -> AsyncIterator[str]:
    """Yields the address. `setting` with _HOST and _PORT is what the host can change.

    Past `room` connections and `STRANGERS` more, the oldest that is not `kept` is closed.
    """
    runner = web.AppRunner(
        app, access_log=None, logger=UNHEARD, shutdown_timeout=1, keepalive_timeout=IDLE_SECONDS
    )
    await runner.setup()
    loop, server = asyncio.get_running_loop(), runner.server
    assert server is not None
    address = str(URL.build(scheme="http", host=host, port=port))

    def make_room() -> None:
        if (excess := len(connections := server.connections) - room - STRANGERS) > 0:
            held = [t for each in connections if (t := each.transport) and not t.is_closing()]
            excess -= len(connections) - len(held)
            for transport in [each for each in held if each not in kept][: max(0, excess)]:
                transport.abort()

    def accept() -> asyncio.Protocol:
        loop.call_later(0, make_room)  # By then this connection is listed.
        return server()

    try:
        try:
            # After a restart, every page comes back at once.
            listener = await loop.create_server(accept, host, port, backlog=1024)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise TryAgain(
                    f"Port {port} is in use. Free it, or change {setting}_PORT."
                ) from None
            raise SettingError(
                f"{address} cannot be served: {error.strerror or error}. "
                f"Change {setting}_HOST or {setting}_PORT."
            ) from None
        with closing(listener):
            yield address
    finally:
        await runner.cleanup()


def room_for_sockets(wanted: int) -> int:
    """Raise the limit on open files as far as is needed and allowed. Returns how many fit."""
    if sys.platform == "win32":
        return wanted
    import resource

    needed = wanted + OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    raised = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    with suppress(ValueError, OSError):  # macOS has a ceiling that it does not report.
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    fit = min(wanted, max(soft - OTHER_FILES, soft // 4))
    if fit < wanted:
        log.warning("Only %d files may be open, so the page is limited to %d tabs", soft, fit)
    return fit
