"""The post with which the bot arrives in a server."""

from collections.abc import Iterable, Sequence

import discord

from bot.chat.post import Button, Post
from bot.chat.sending.sender import Outgoing, Sender
from bot.core.languages import Languages
from bot.lobby.ui.set_up_verbs import SET_UP
from bot.lobby.ui.verbs import FRONT_DOOR
from bot.lobby.welcoming import Welcome, Welcoming
from bot.study.lessons.ui.verbs import LEARN
from engine.language import tr


def channel_for(guild: discord.Guild) -> int | None:
    """Where Discord greets members, or else the first channel. Best is one where all can talk."""

    def can_talk(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
        allowed = channel.permissions_for(who)
        return allowed.view_channel and allowed.send_messages

    def rank(channel: discord.TextChannel) -> tuple[bool, ...]:
        everyone = guild.default_role
        seen, greets = channel.permissions_for(everyone).view_channel, guild.system_channel
        return seen, channel == greets, can_talk(everyone, channel)

    possible = [channel for channel in guild.text_channels if can_talk(guild.me, channel)]
    return max(possible, key=rank).id if possible else None


async def _post(_ping: Sequence[int]) -> Post:
    text = tr(
        "🎲 **Backgammon is here.** Play each other or the computer, or learn in a few minutes. "
        "`/backgammon` always leads back.\n-# Managers: **Set up** gives you a weekly club evening."
    )
    buttons = [
        Button(tr("Play"), FRONT_DOOR(), "primary"),
        Button(tr("Learn"), LEARN(), "primary"),
        Button(tr("Set up"), SET_UP()),
    ]
    return Post(text, [buttons])


class Welcomer:
    def __init__(self, welcoming: Welcoming, languages: Languages, sender: Sender) -> None:
        self._welcoming, self._readers = welcoming, languages.servers
        sender.word(Welcome, self._outgoing)

    async def _outgoing(self, _: Welcome) -> Outgoing:
        return Outgoing(_post)

    async def arrive(self, guilds: Iterable[discord.Guild]) -> None:
        """Safe to repeat. A server that is out of reach is left until it is back."""
        channels = {}
        for guild in guilds:
            joined_at = guild.me.joined_at if guild.me and not guild.unavailable else None
            if joined_at and self._welcoming.is_new(joined_at.timestamp()):
                channels[guild.id] = channel_for(guild)
                if self._readers.see(guild.id, guild.preferred_locale.value):
                    await self._readers.save(guild.id)
        if channels:
            await self._welcoming.welcome(channels)
