"""Runs the bot until it is told to stop."""

import asyncio
import gc
import logging
from contextlib import AsyncExitStack
from importlib.metadata import version

import aiohttp
import discord

from bot.app import Barpoint, create_bot
from bot.core.storage.errors import StorageError, naming
from bot.core.storage.migrate import migrate
from bot.core.try_again import TryAgain
from bot.hosting.backups import Schedule
from bot.hosting.lock import sole_use
from bot.hosting.login import explain
from bot.hosting.logs import start_logging
from bot.hosting.signals import stop_signal
from bot.settings import TOKEN_STEPS, SettingError, Settings

log = logging.getLogger(__name__)

# discord.py sets no limit, so a burst would open, and then keep, a connection for each request.
MAX_CONNECTIONS = 128


def tune_collector() -> None:
    """What exists by now lives as long as the process, and a turn makes thousands of objects.

    This halves the collector's 6% of a turn. Old garbage can hold pictures, so it is swept often.
    """
    gc.freeze()
    gc.set_threshold(5000, 2, 2)


async def _play(bot: Barpoint, settings: Settings, logged_in: asyncio.Event) -> None:
    try:
        await bot.login(settings.token)
        logged_in.set()
        tune_collector()
        print(f"Matches are kept in {settings.database}")
        print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
        await bot.connect()
    except (StorageError, SettingError, TryAgain):
        raise
    except Exception as error:
        syncing = bot.application_id is not None and not logged_in.is_set()
        if not (reason := explain(error, syncing=syncing)):
            # Through the log, because Python's own traceback would not hide secrets.
            log.exception("Unexpected error")
            reason = TryAgain("Barpoint stopped on the error above. Please report it.")
        raise reason from None


async def _serve(settings: Settings) -> None:
    stop, logged_in = stop_signal(), asyncio.Event()
    connector = aiohttp.TCPConnector(limit=0, limit_per_host=MAX_CONNECTIONS + settings.shards)
    async with create_bot(settings, connector) as bot, AsyncExitStack() as extras:
        backups = Schedule(settings)
        if settings.monitor_port:
            from bot.hosting.monitor import monitoring  # Few hosts need its memory spent.

            await extras.enter_async_context(monitoring(bot, settings, backups))
        await bot.services.web.check_port()
        extras.callback(asyncio.create_task(backups.keep()).cancel)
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
    with naming(settings.database), sole_use(settings.database):
        # Before the login, of which Discord allows only so many a day.
        migrate(settings.database)
        asyncio.run(_serve(settings))
