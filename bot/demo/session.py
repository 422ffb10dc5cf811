"""One run of the demo, from an empty database to a clean exit."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import available_timezones

import discord
from simcord import Env, SetupError
from simcord.preview import Preview

from bot.app import Barpoint, create_bot
from bot.demo import live
from bot.demo.club import open_club
from bot.demo.server import DemoServer, set_up_server
from bot.settings import Settings

SETTLE_SECONDS = 300  # The longest that setting the server up may wait for the bot.
MAX_PORT = 65535

WELCOME = """\
Barpoint demo: {url}

The bot has just joined this server. Under its welcome:
  1. As Ann, a manager, press Set up, and add a club evening.
  2. Change "Viewing as" to Cat, who has never played, and press Learn.
  3. As Cat and then as Bob, press Play and then Play anyone. A second tab can be the other.
  4. Press Open board under the match, to drag the checkers in a tab of that player's own.
  5. Press Chouette under /backgammon, and Join as any others of the six.
/backgammon leads back. Enter restarts the bot. Ctrl-C ends the demo. Nothing is kept."""

CLUB_WELCOME = """\
Barpoint sample club: {url}

Its members are not people: a program has just played all their matches. As Ann or Bob, try

  /leaderboard           with `by` and `period`
  /profile               your own, or a member's
  /season standings      the running season, or by `name` the one that ended
  /tournament standings  by `number`: one in each format, finished or in progress
  /games                 Ann and Bob's league match, which you can play: try Open board
  /manage void           any match from /history, and watch the ratings change
  /privacy               export or delete your data

"Viewing as" also offers Cat, who has never played, and the birds, who move only when you do.
Enter restarts the bot. Ctrl-C ends the demo. Nothing is kept."""


class _PortUnavailable(Exception):
    pass


def _say(text: str) -> None:
    print(text, flush=True)


def _local_timezone() -> str:
    """The standard library cannot name the local zone, but TZ or /etc/localtime usually does."""
    name = os.environ.get("TZ") or str(Path("/etc/localtime").resolve())
    name = name.removeprefix(":").rpartition("zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"


@contextmanager
def _stop_signal() -> Iterator[asyncio.Event]:
    """Set by Ctrl-C or SIGTERM. The loop's own signal handlers do not exist on Windows."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    previous = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def _presses_of_enter() -> asyncio.Queue[None]:
    """None come if there is no terminal to read."""
    presses, loop = asyncio.Queue[None](), asyncio.get_running_loop()
    if sys.platform != "win32":
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # Or a shell's background job would stop.

    def read() -> None:
        # Not sys.stdin, whose lock a thread may not hold while Python exits.
        with suppress(OSError, RuntimeError):
            while os.read(0, 1024):
                loop.call_soon_threadsafe(presses.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return presses


def _settings(database: Path) -> Settings:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    return Settings(database=database, actions_per_minute=0, web_url=url)


@dataclass(frozen=True)
class Demo:
    preview: Preview
    pages: live.LivePages
    server: DemoServer
    settings: Settings

    async def restart(self) -> None:
        """A new bot on the same database and port. Call it in the task that opened the demo."""
        env = self.preview.env
        if self.server.preparing:
            self.server.preparing.cancel()
        async with self.pages.paused():
            await env.bot.close()
            await env.restart_bot(create_bot(self.settings))


@asynccontextmanager
async def _simulation(bot: Barpoint) -> AsyncIterator[Env]:
    env = Env(bot, settle_timeout=SETTLE_SECONDS)
    live.prepare(env, bot_name="Barpoint")
    async with live.real_time(env):
        await env.start()
        try:
            with env.time_context(), live.replies_from_anywhere(env):
                try:
                    yield env
                finally:
                    await env.bot.close()
        finally:
            await env.shutdown()


@asynccontextmanager
async def open_server(settings: Settings, club: bool) -> AsyncIterator[tuple[Env, DemoServer]]:
    """The bot in its simulated server, which nothing shows."""
    bot = create_bot(settings)
    async with _simulation(bot) as env:
        opening = open_club(env, bot, settings, _say) if club else nullcontext(set_up_server(env))
        async with opening as server:
            await env.settle()
            yield env, server


@asynccontextmanager
async def open_demo(database: Path, port: int = 0, club: bool = False) -> AsyncIterator[Demo]:
    """The bot, its server and the page."""
    settings = _settings(database)
    async with open_server(settings, club) as (env, server):
        preview = env.preview(
            server.channel,
            viewers=server.players,
            layout="channel",
            timezone=_local_timezone(),
            port=port,
        )
        live.extend_page(preview)
        pages = live.LivePages(env, preview)
        try:
            await preview.__aenter__()
        except SetupError as error:
            if isinstance(error.__cause__, OSError):
                raise _PortUnavailable(os.strerror(error.__cause__.errno or 0)) from None
            raise
        refreshing = asyncio.create_task(pages.keep_current())
        try:
            yield Demo(preview, pages, server, settings)
        finally:
            refreshing.cancel()
            pages.interrupt()
            await asyncio.wait([refreshing])
            await preview.close()


async def _show(database: Path, port: int, open_browser: bool, club: bool) -> None:
    async with open_demo(database, port, club) as demo:
        preview = demo.preview
        _say((CLUB_WELCOME if club else WELCOME).format(url=preview.url))
        if open_browser:
            # With some browsers this call returns only when the window closes.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        presses, closed = _presses_of_enter(), asyncio.create_task(preview.wait_closed())
        closed.add_done_callback(lambda _: presses.put_nowait(None))
        while True:
            await presses.get()
            if closed.done():
                return
            _say("Restarting the bot…")
            await demo.restart()
            _say("The bot is back.")


async def _serve(database: Path, port: int, open_browser: bool, club: bool) -> None:
    """A signal ends the demo at any stage, even while the club's history is being played."""
    with _stop_signal() as stop:
        showing = asyncio.create_task(_show(database, port, open_browser, club))
        stopping = asyncio.create_task(stop.wait())
        await asyncio.wait([showing, stopping], return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        showing.cancel()
        with suppress(asyncio.CancelledError):
            await showing


def run_demo(*, port: int, open_browser: bool, club: bool = False) -> int:
    """Serve the demo on loopback until it is ended. Port 0 is any free one. Returns a status."""
    if not 0 <= port <= MAX_PORT:
        print(f"--port should be from 1 to {MAX_PORT}, or 0 for any free one.", file=sys.stderr)
        return 1
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory(prefix="barpoint-demo-") as folder:
        try:
            asyncio.run(_serve(Path(folder, "demo.db"), port, open_browser, club))
        except _PortUnavailable as reason:
            advice = "Choose another, or leave out --port for any free one."
            print(f"Port {port} cannot be used: {reason}. {advice}", file=sys.stderr)
            return 1
    print("The demo has ended.")
    return 0
