"""Being installed to a user's account: which commands go with them, and where they are asking."""

from typing import Any

import discord
from discord import app_commands

BETWEEN_PEOPLE = "between people"
"""The key in `extras` of a server's command that also suits a DM between people."""


def allows_user_installs(client: discord.Client) -> bool:
    """As the Developer Portal had it when the bot logged in."""
    return bool(client.application and client.application.user_integration_config)


def link_leaves_out_the_bot(client: discord.Client) -> bool:
    """As the link that Discord provides does, until the host gives it the `bot` scope."""
    config = client.application and client.application.guild_integration_config
    link = config and config.oauth2_install_params
    return bool(link and "bot" not in link.scopes)


def offer_to_users(tree: app_commands.CommandTree[Any]) -> None:
    """Discord refuses the whole sync if the application does not allow this."""
    for command in tree.get_commands():
        if not command.guild_only or command.extras.get(BETWEEN_PEOPLE):
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
            command.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not command.guild_only, private_channel=True
            )


def place_of(interaction: discord.Interaction) -> int:
    """The `guild_id` to store for it: see bot.core.places."""
    client, guild_id = interaction.client, interaction.guild_id
    if interaction.context.private_channel:
        return -(interaction.channel_id or 0)
    if not guild_id:
        return 0
    # `is_user_integration` would not do: it is false for a click by anyone but the installer.
    installed = interaction.is_guild_integration() or client.get_guild(guild_id)
    return guild_id if installed or not allows_user_installs(client) else -guild_id
