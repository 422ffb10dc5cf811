"""Whether a role can be the champion's, and what the bot lacks to use a server's choices."""

import discord

from bot.admin.values import ServerSettings
from engine.language import tr, translatable
from engine.refusals import Refusal

_FOR_A_CLUB = {
    "view_channel": translatable("View Channel"),
    "send_messages": translatable("Send Messages"),
    "attach_files": translatable("Attach Files"),
    "create_public_threads": translatable("Create Public Threads"),
    "send_messages_in_threads": translatable("Send Messages in Threads"),
}


def check_role(role: discord.Role, manager: discord.Member | discord.User) -> None:
    """Or a manager could have the bot hand out powers that they may not hand out themselves."""
    if role.is_default() or role.managed:
        raise Refusal(tr("Discord lets nobody give that role. Make one for the champion."))
    may_give = isinstance(manager, discord.Member) and (
        manager.id == role.guild.owner_id
        or (manager.guild_permissions.manage_roles and role < manager.top_role)
    )
    everyone = role.guild.default_role
    if not may_give and not (everyone and role.permissions <= everyone.permissions):
        raise Refusal(
            tr(
                "That role carries permissions, and you may not give it yourself. "
                "Pick one with no permissions of its own."
            )
        )


def _about_the_role(guild: discord.Guild, role_id: int) -> str:
    role = guild.get_role(role_id)
    if role is None:
        return tr("The champion's role has been deleted. Name another.")
    if not guild.me.guild_permissions.manage_roles:
        return tr("I lack the Manage Roles permission, so I cannot give the champion's role.")
    if role >= guild.me.top_role:
        return tr("The champion's role must be below my own highest role. Move it down the list.")
    return ""


def _about_the_channel(guild: discord.Guild, channel_id: int) -> str:
    channel = guild.get_channel(channel_id)
    if channel is None:
        return tr("The results channel has been deleted. Name another.")
    allowed = channel.permissions_for(guild.me)
    if not (allowed.view_channel and allowed.send_messages):
        return tr("I need View Channel and Send Messages in the results channel.")
    return ""


def what_is_lacking(guild: discord.Guild | None, server: ServerSettings) -> list[str]:
    channel_id, role_id = server.results_channel_id, server.champion_role_id
    if not (channel_id or role_id):
        return []
    if guild is None or guild.me is None:
        return [tr("I am not a member of this server, so I cannot post results or give a role.")]
    lacking = [
        _about_the_channel(guild, channel_id) if channel_id else "",
        _about_the_role(guild, role_id) if role_id else "",
    ]
    return list(filter(None, lacking))


def lacking_in_channel(interaction: discord.Interaction, channel_id: int) -> list[str]:
    """What keeps the bot from running a club there, each with its cure."""
    guild = interaction.client.get_guild(interaction.guild_id or 0)
    if not (guild and (channel := guild.get_channel(channel_id))):
        return []
    here, everywhere = channel.permissions_for(guild.me), guild.me.guild_permissions
    lacking = []
    if names := [tr(name) for flag, name in _FOR_A_CLUB.items() if not getattr(here, flag)]:
        lacking.append(
            tr(
                "In {channel} I lack: {permissions}. Open Edit Channel, then Permissions, add me, "
                "and allow each.",
                channel=f"<#{channel_id}>",
                permissions=", ".join(names),
            )
        )
    if not (everywhere.create_events or everywhere.manage_events):
        lacking.append(
            tr(
                "I lack Create Events, so evenings will not be among the server's events. Open "
                "Server Settings, then Roles, and give it to my role."
            )
        )
    return lacking
