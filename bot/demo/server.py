"""The simulated server that the demo shows."""

from dataclasses import dataclass

import discord
from simcord import ChannelHandle, Env, GuildHandle, MemberActor

TOPIC = "Type /backgammon to start, then change “Viewing as” to accept. /help teaches the game."


@dataclass(frozen=True)
class DemoServer:
    channel: ChannelHandle
    players: list[MemberActor]
    """Who the visitor can be. The page opens as the first."""


def add_visitors(env: Env, guild: GuildHandle) -> list[MemberActor]:
    """Ann and Bob. Both may manage the server."""
    organiser = guild.create_role("Organiser", permissions=discord.Permissions(manage_guild=True))
    return [
        guild.add_member(env.create_user(name.lower(), global_name=name), roles=[organiser])
        for name in ("Ann", "Bob")
    ]


def set_up_server(env: Env) -> DemoServer:
    """One channel, with Ann and Bob in it."""
    guild = env.create_guild("Barpoint demo")
    players = add_visitors(env, guild)
    return DemoServer(guild.create_text_channel("backgammon", topic=TOPIC), players)
