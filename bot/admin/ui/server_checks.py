"""Whether a role can be the champion's, and what the bot lacks to use a server's choices."""

import discord

from bot.admin.values import ServerSettings
from engine.language import tr
from engine.refusals import Refusal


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
