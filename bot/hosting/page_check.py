"""Whether a browser would reach the page. A stopped bot is stood in for while it is asked."""

import socket
from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web
from yarl import URL

from bot.core.listening import listening
from bot.core.try_again import TryAgain
from bot.hosting.health import PATIENCE_SECONDS, from_inside
from bot.settings import SettingError, Settings
from bot.web.door import probe


class PageProblem(Exception):
    """Its text says what to do."""


class Unreached(PageProblem):
    """Nothing answered this machine, which may not be true of a player's."""


async def _ask(address: str, mark: str, local: str) -> None:
    """Raises PageProblem unless both a request and a socket get this bot's mark."""
    url = f"{address.rstrip('/')}{probe.PATH}"
    timeout = aiohttp.ClientTimeout(total=PATIENCE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as client:
        try:
            async with client.get(url, allow_redirects=False) as answer:
                status, said = answer.status, await answer.content.read(len(mark) + 1)
        except aiohttp.ClientConnectorCertificateError:
            raise PageProblem(
                f"{address} has a certificate that is not trusted. The proxy's log should say why."
            ) from None
        except aiohttp.ClientSSLError:
            raise PageProblem(
                f"{address} has no certificate, or does not speak HTTPS. Point it at the proxy, "
                "and open ports 80 and 443 so that the proxy can get one."
            ) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            if isinstance(getattr(error, "os_error", None), socket.gaierror):
                raise PageProblem(
                    f"The name in {address} is unknown. Give it a DNS record, or correct "
                    "BARPOINT_WEB_URL."
                ) from None
            raise Unreached(
                f"Nothing answers at {address} from this machine. Start the proxy or tunnel, and "
                "open its port. Some routers hide a machine's public address from it, so try that "
                "address on a phone too."
            ) from None
        if status in (502, 503, 504):
            raise PageProblem(
                f"The proxy at {address} cannot reach the bot. Point it at {local}. "
                "With Docker, start the bot first."
            )
        if said != mark.encode():
            raise PageProblem(
                f"{address} answers ({status}), but not as this bot. Have the proxy pass every "
                f"path on to {local}, or correct BARPOINT_WEB_URL."
            )
        try:
            async with client.ws_connect(url) as connection:
                await connection.receive_str(timeout=PATIENCE_SECONDS)
        except (aiohttp.ClientError, TimeoutError, TypeError):
            raise PageProblem(
                f"{address} reaches this bot, but a WebSocket does not. "
                "Have the proxy pass on the Upgrade and Connection headers."
            ) from None


async def check_page(settings: Settings) -> None:
    """Raises PageProblem."""
    host, port, mark = settings.web_host, settings.web_port, probe.mark_of(settings)
    local = str(URL.build(scheme="http", host=from_inside(host), port=port))
    app = web.Application()
    app.add_routes([probe.route(settings)])
    async with AsyncExitStack() as stand_in:
        try:
            await stand_in.enter_async_context(listening(app, host, port, "BARPOINT_WEB"))
        except SettingError as error:
            raise PageProblem(str(error)) from None
        except TryAgain as in_use:
            try:
                await _ask(local, mark, local)
            except PageProblem:
                raise PageProblem(f"{in_use} What holds it is not this bot.") from None
        await _ask(settings.web_url, mark, local)
