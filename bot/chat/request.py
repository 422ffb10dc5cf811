"""One command or click: who made it, where and when, and the way to answer it."""

import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import discord
from discord import app_commands

from bot.chat.drawing import Drawing
from bot.chat.installs import place_of
from bot.chat.reply import Reply
from bot.core import places
from bot.core.person import Person
from bot.core.services import Services
from engine.language import speaking, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)
P = ParamSpec("P")
Commands = list[object]  # TRANSIT
# A group's guild_only sets only a field that Discord has deprecated.
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


class _HasServices(Protocol):
    services: Services


def services_of(interaction: discord.Interaction) -> Services:
    return cast(_HasServices, interaction.client).services


def person_of(user: discord.User | discord.Member, guild_id: int) -> Person:
    return Person(guild_id, user.id, user.display_name, user.name)


def note_language(interaction: discord.Interaction) -> str:
    return services_of(interaction).languages.people.language(interaction.user.id)


class Request:
    """It is served in its person's language."""

    def __init__(self, interaction: discord.Interaction, core: Services, drawing: Drawing) -> None:
        self.interaction, self._core = interaction, core
        self.services = core  # TRANSIT
        self.reply = Reply(interaction, drawing, core.counters)
        self.person = person_of(interaction.user, place_of(interaction))
        self.by_replies = places.by_replies(self.person.guild_id)
        self.channel_id = self.reply.channel_id
        self.lag = core.admission.lag(interaction.created_at.timestamp())
        self.at = core.play_time.now() - self.lag
        """When it was made, in play time."""

    def announcing(self) -> AbstractContextManager[None]:
        """The language in which to word a post for everyone here."""
        person = self.person
        return speaking(self._core.languages.of_server(person.guild_id, person.user_id))

    def charge(self, cost: int) -> None:
        """Count costly work as this many actions, or raise a Refusal if it is too much."""
        self._core.admission.charge(self.person.user_id, cost)

    def require_files(self) -> None:
        if not self.reply.can_attach:
            raise Refusal(tr("I lack the Attach Files permission here. Try another channel."))

    @property
    def is_manager(self) -> bool:
        permissions = self.interaction.permissions
        return self.person.guild_id > 0 and (permissions.manage_guild or permissions.administrator)

    def require_manager(self) -> None:
        """Checked here, since a server can show any command to anyone."""
        if not self.is_manager:
            raise Refusal(tr("That is for people with the Manage Server permission."))


def served(
    command: Callable[Concatenate[Request, P], Awaitable[None]], *, is_move: bool = False
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Lets a slash command take a Request where discord.py passes an Interaction."""

    @functools.wraps(command)
    async def callback(interaction: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        router = cast(Any, interaction.client).router
        await router.serve(interaction, lambda request: command(request, *args, **kw), is_move)

    return callback


def served_as_move(
    command: Callable[Concatenate[Request, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """The same for a command that may be made against the clock, and so is never told "busy"."""
    return served(command, is_move=True)
