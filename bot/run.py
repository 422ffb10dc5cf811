"""Runs the bot until it is told to stop."""

import asyncio
import logging
import signal
from importlib.metadata import version

import discord

from bot.app import Barpoint, create_bot
from bot.hosting.errors import TryAgain
from bot.hosting.lock import sole_use
from bot.hosting.login import explain
from bot.hosting.logs import start_logging
from bot.settings import TOKEN_STEPS, SettingError, Settings
from bot.store.checks import check_writable
from bot.store.errors import StorageError
from bot.store.migrate import migrate

log = logging.getLogger(__name__)


def _stop_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _play(bot: Barpoint, settings: Settings, logged_in: asyncio.Event) -> None:
    try:
        await bot.login(settings.token)
        logged_in.set()
        print(f"Matches are kept in {settings.database}")
        print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
        await bot.connect()
    except StorageError:
        raise
    except Exception as error:
        syncing = bot.application_id is not None and not logged_in.is_set()
        if not (reason := explain(error, syncing=syncing)):
            # Through the log, because Python's own traceback would not hide secrets.
            log.exception("Unexpected error")
            reason = TryAgain("Barpoint stopped on the error above. Please report it.")
        raise reason from None


async def _serve(settings: Settings) -> None:
    stop, logged_in = _stop_signal(), asyncio.Event()
    async with create_bot(settings) as bot:
        playing = asyncio.create_task(_play(bot, settings, logged_in))
        playing.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if playing.done():
            return playing.result()
        log.info("Stopping, once the work in flight is done")
        if logged_in.is_set():
            await bot.close()
        # Neither a login nor discord.py's attempts to reconnect end when the client is closed.
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
    log.info("Stopped")
    return None


def run(settings: Settings) -> None:
    """Returns after SIGTERM or Ctrl-C. Raises SettingError, StorageError or TryAgain."""
    if not settings.token:
        raise SettingError(f"DISCORD_TOKEN is not set.\n\n{TOKEN_STEPS}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    start_logging(settings.log_level, settings.token)
    log.info("Barpoint %s is starting on %s", version("barpoint"), settings.database)
    check_writable(settings.database)
    with sole_use(settings.database):
        # Before the login, of which Discord allows only so many a day.
        migrate(settings.database)
        asyncio.run(_serve(settings))
