"""What to tell a host when Discord will not have the bot."""

import discord

from bot.chat.sending.failures import FAILURES, describe, will_pass
from bot.core.try_again import TryAgain
from bot.settings import TOKEN_STEPS, SettingError

_REJECTED = f"Discord rejected DISCORD_TOKEN: it is wrong or has been reset.\n\n{TOKEN_STEPS}"
_OUTDATED = "Discord no longer accepts the way this version connects. Upgrade Barpoint."
# The gateway's close codes after which Discord says not to reconnect.
_CLOSED = {
    4004: _REJECTED,
    4010: "Discord refused the number of shards. Set BARPOINT_SHARDS=0 to let it choose.",
    4011: "The bot is in too many servers for its shards. Set BARPOINT_SHARDS=0.",
    4012: _OUTDATED,
    4013: _OUTDATED,
}


def explain(error: Exception, *, syncing: bool) -> Exception | None:
    """A SettingError where a restart cannot help, TryAgain where it can, None for our own bug."""
    if isinstance(error, discord.LoginFailure):
        return SettingError(_REJECTED)
    if isinstance(error, discord.PrivilegedIntentsRequired):
        return SettingError(_OUTDATED)
    if isinstance(error, discord.ConnectionClosed):
        if error.code in _CLOSED:
            return SettingError(_CLOSED[error.code])
        return TryAgain(f"Discord closed the connection (code {error.code}). Start the bot again.")
    if isinstance(error, discord.HTTPException):
        if error.status == 401:
            return SettingError(_REJECTED)
        if syncing and not will_pass(error):
            return SettingError(
                f"Discord refused the bot's slash commands ({describe(error)}): {error.text}\n"
                "Use an application made for Barpoint alone. If this one is, upgrade Barpoint."
            )
    if isinstance(error, (*FAILURES, discord.GatewayNotFound)):
        what = "did not take the bot's slash commands" if syncing else "could not be reached"
        return TryAgain(f"Discord {what} ({describe(error)}). Check the network and try again.")
    return None
