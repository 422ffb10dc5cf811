"""What the bot asks a server for, and what to say where it lacks some of it."""

import discord

from bot.chat.installs import place_of
from engine.language import tr

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_events=True,
    manage_roles=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def _is_absent(interaction: discord.Interaction) -> bool:
    """A server can have the commands without the bot. `interaction.guild` does not show it."""
    client, guild_id = interaction.client, interaction.guild_id
    return bool(guild_id and client.is_ready() and not client.get_guild(guild_id))


def needs_membership(interaction: discord.Interaction) -> str:
    """The refusal of something that needs the bot in the server. Empty if it is there."""
    if not _is_absent(interaction):
        return ""
    return tr(
        "I am not a member of this server, and that needs me to be one. A manager can "
        "[add me](<{link}>).",
        link=invite_link(interaction.application_id),
    )


def what_is_missing(interaction: discord.Interaction) -> str:
    """Replies need no permission, so play goes on without any. Empty if nothing is missing."""
    if not interaction.guild_id or place_of(interaction) < 0:
        return ""
    allowed = interaction.app_permissions
    if _is_absent(interaction):
        link = invite_link(interaction.application_id)
        return tr(
            "I am not a member of this server, so I cannot send reminders or tidy old boards. "
            "A manager can [add me](<{link}>).",
            link=link,
        )
    if not allowed.view_channel:
        name = tr("View Channel")
    elif isinstance(interaction.channel, discord.Thread):
        name = "" if allowed.send_messages_in_threads else tr("Send Messages in Threads")
    else:
        name = "" if allowed.send_messages else tr("Send Messages")
    return name and tr(
        "I lack the {permission} permission here, so I cannot send reminders. Ask a manager.",
        permission=name,
    )
