"""What every command and click passes through: limits, the deadline, and errors as replies."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AbstractContextManager
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import discord
from discord import app_commands

from bot.chat.installs import place_of
from bot.chat.render_pool import RenderPool
from bot.chat.reply import Reply
from bot.core import places
from bot.core.admission import TurnedAway
from bot.core.errors import StorageError
from bot.core.person import Person
from bot.core.services import Services
from engine.language import speaking, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)
P = ParamSpec("P")
Commands = list[
    app_commands.Command[Any, ..., None] | app_commands.Group | app_commands.ContextMenu
]

# A group's guild_only sets only a field that Discord has deprecated.
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)


class _HasServices(Protocol):
    services: Services


def services_of(interaction: discord.Interaction) -> Services:
    return cast(_HasServices, interaction.client).services


def person_of(user: discord.User | discord.Member, guild_id: int) -> Person:
    return Person(guild_id, user.id, user.display_name, user.name)


def note_language(interaction: discord.Interaction) -> str:
    """The language of whoever asks. Reminders have no interaction, so it is kept for them."""
    services, user_id = services_of(interaction), interaction.user.id
    people, servers = services.languages.people, services.languages.servers
    if people.see(user_id, interaction.locale.value):
        services.tasks.start(people.save(user_id))
    locale = interaction.guild_locale
    if locale and (place := place_of(interaction)) > 0 and servers.see(place, locale.value):
        services.tasks.start(servers.save(place))
    return people.language(user_id)


class Request:
    """It is served in its person's language."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction, self.services = interaction, services_of(interaction)
        self.reply = Reply(interaction, self.services[RenderPool], self.services.counters)
        self.person = person_of(interaction.user, place_of(interaction))
        self.by_replies = places.by_replies(self.person.guild_id)
        self.channel_id = self.reply.channel_id
        self.lag = self.services.admission.lag(interaction.created_at.timestamp())
        self.at = self.services.play_time.now() - self.lag
        """When it was made, in play time."""

    def announcing(self) -> AbstractContextManager[None]:
        """The language in which to word a post for everyone here."""
        person = self.person
        return speaking(self.services.languages.of_server(person.guild_id, person.user_id))

    def charge(self, cost: int) -> None:
        """Count costly work as this many actions, or raise a Refusal if it is too much."""
        self.services.admission.charge(self.person.user_id, cost)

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


async def serve(
    interaction: discord.Interaction,
    handler: Callable[[Request], Awaitable[None]],
    *,
    is_move: bool = False,
) -> None:
    services = services_of(interaction)
    if services.admission.is_repeat(interaction.id):
        services.counters.requests["repeated"] += 1
        return
    request = Request(interaction)
    if task := asyncio.current_task():
        services.tasks.track(task)
    request.reply.defer_when_late(request.lag, services.tasks)
    outcome = await _outcome(request, handler, is_move)
    services.counters.requests[outcome] += 1


async def _outcome(
    request: Request, handler: Callable[[Request], Awaitable[None]], is_move: bool
) -> str:
    """Run the handler, and answer privately whatever it raises."""
    try:
        with request.services.admission.admit(request.person.user_id, is_move=is_move):
            await handler(request)
        return "done"
    except TurnedAway as refusal:
        if refusal.silent:
            request.reply.give_up()
        else:
            await request.reply.private(str(refusal))
        return refusal.outcome
    except Refusal as refusal:
        await request.reply.private(str(refusal))
        return "refused"
    except StorageError as error:
        log.error("%s", error)
        answer = tr(
            "{cause} Please tell the bot's host. `/board` shows where you stand.",
            cause=tr(error.cause),
        )
    except Exception:
        log.exception("Interaction %d failed", request.interaction.id)
        answer = tr("Something went wrong on my side. `/board` shows where you stand.")
    await request.reply.private(answer)
    return "failed"


def served(
    command: Callable[Concatenate[Request, P], Awaitable[None]], *, is_move: bool = False
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """Lets a slash command take a Request where discord.py passes an Interaction."""

    @functools.wraps(command)
    async def callback(interaction: discord.Interaction, /, *args: P.args, **kw: P.kwargs) -> None:
        await serve(interaction, lambda request: command(request, *args, **kw), is_move=is_move)

    return callback


def served_as_move(
    command: Callable[Concatenate[Request, P], Awaitable[None]],
) -> Callable[Concatenate[discord.Interaction, P], Coroutine[Any, Any, None]]:
    """The same for a command that may be made against the clock, and so is never told "busy"."""
    return served(command, is_move=True)
