"""The simulated server that the demo shows."""

import asyncio
from dataclasses import dataclass

import discord
from simcord import ChannelHandle, Env, GuildHandle, MemberActor

TOPIC = "Ann and Bob are managers, and Cat has never played. Change “Viewing as” to be any of them."
OTHERS = "Dan", "Eve", "Fay"
"""Enough to fill a chouette."""


@dataclass(frozen=True)
class DemoServer:
    channel: ChannelHandle
    players: list[MemberActor]
    """Who the visitor can be. The page opens as the first."""
    preparing: asyncio.Task[None] | None = None
    """Set-up that is still using the bot, and so ends at a restart."""


def add_visitors(env: Env, guild: GuildHandle) -> list[MemberActor]:
    """Ann and Bob. Both may manage the server."""
    organiser = guild.create_role("Organiser", permissions=discord.Permissions(manage_guild=True))
    return [
        guild.add_member(env.create_user(name.lower(), global_name=name), roles=[organiser])
        for name in ("Ann", "Bob")
    ]


def add_newcomer(env: Env, guild: GuildHandle) -> MemberActor:
    """Cat, who manages nothing and has never played."""
    return guild.add_member(env.create_user("cat", global_name="Cat"))


def set_up_server(env: Env) -> DemoServer:
    """One channel, in which the bot's welcome is the only post."""
    guild = env.create_guild("Barpoint demo")
    players = [*add_visitors(env, guild), add_newcomer(env, guild)]
    players += [guild.add_member(env.create_user(n.lower(), global_name=n)) for n in OTHERS]
    return DemoServer(guild.create_text_channel("backgammon", topic=TOPIC), players)
