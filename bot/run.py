"""Runs the bot until it is told to stop."""

import asyncio
import logging

import discord

from bot.app import create_bot
from bot.delivery.failures import FAILURES, describe
from bot.settings import SettingError, Settings

log = logging.getLogger(__name__)

TOKEN_STEPS = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token. No privileged intent is needed.
  3. Put DISCORD_TOKEN=your-token in a file named .env in this folder, or in the environment.
  4. Run barpoint again. It prints the link that invites it to your server."""


class Unreachable(Exception):
    """Discord did not answer. Trying again later may work."""


async def _serve(settings: Settings) -> None:
    async with create_bot(settings) as bot:
        await bot.login(settings.token)
        print(f"Matches are kept in {settings.database}")
        print(f"Invite the bot to a server: {bot.invite_link}", flush=True)
        await bot.connect()


def run(settings: Settings) -> None:
    if not settings.token:
        raise SettingError(f"DISCORD_TOKEN is not set.\n\n{TOKEN_STEPS}")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    discord.utils.setup_logging()
    try:
        asyncio.run(_serve(settings))
    except discord.LoginFailure:
        raise SettingError(f"Discord rejected DISCORD_TOKEN.\n\n{TOKEN_STEPS}") from None
    except FAILURES as error:
        raise Unreachable(
            f"Discord could not be reached ({describe(error)}). Check the network and try again."
        ) from None
