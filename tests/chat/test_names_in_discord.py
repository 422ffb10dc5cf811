from datetime import timedelta

import discord

from bot.chat.sending.channels import Channels


async def test_a_threads_or_an_events_name_mentions_nobody(club, monkeypatch):
    await club.start(club.join("eve", nick="@everyone"), thread=True)
    (thread,) = club.env.bot.get_guild(club.guild.id).threads
    assert "\N{FULLWIDTH COMMERCIAL AT}everyone" in thread.name

    named = []

    async def create(guild, *, name, **_):
        named.append(name)
        return discord.Object(1)

    monkeypatch.setattr(discord.Guild, "create_scheduled_event", create)
    monkeypatch.setattr(discord.Member, "guild_permissions", discord.Permissions.all())
    channels, start = Channels.__new__(Channels), club.env.now()
    channels._client = club.env.bot
    await channels.create_event(club.guild.id, "@here", start, start + timedelta(hours=1), "x")
    assert named == ["\N{FULLWIDTH COMMERCIAL AT}here"]
