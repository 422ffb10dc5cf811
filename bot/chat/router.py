"""Takes each command and click to its handler, within the limits, and answers what that raises."""

import asyncio
import functools
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple, cast

import discord
from discord import app_commands

from bot.chat.commands import Command, Group, Suggestions, Typing
from bot.chat.forms import answers_in
from bot.chat.installs import BETWEEN_PEOPLE, place_of
from bot.chat.request import Request, person_of
from bot.chat.sending.drawing import Drawing
from bot.chat.sending.payload import MAX_DESCRIPTION
from bot.chat.verbs import SEPARATOR, OutOfDate, Verb, reader_for, written
from bot.core.admission import TurnedAway
from bot.core.core import Core
from bot.core.pages import MAX_CHOICES
from bot.core.storage.errors import StorageError
from engine.language import speak, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

# A group's guild_only sets only a field that Discord has deprecated.
SERVERS_ONLY = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)

Handler = Callable[..., Awaitable[object]]


class _Click(NamedTuple):
    handler: Handler
    read: Callable[[Sequence[str]], list[Any]]
    is_move: bool


class Router:
    def __init__(self, tree: app_commands.CommandTree[Any], core: Core, drawing: Drawing) -> None:
        self._tree, self._core, self._drawing = tree, core, drawing
        self._clicks: dict[str, _Click] = {}
        self._groups: dict[Group, app_commands.Group] = {}

    def add(self, *owners: object) -> None:
        """Take on the objects' marked methods. A verb or a command that is taken is an error."""
        for owner in owners:
            for name, function in inspect.getmembers(type(owner), inspect.isfunction):
                for verb in vars(function).get("verbs", ()):
                    self._add_verb(verb, getattr(owner, name))
                if command := vars(function).get("command"):
                    self._add_command(command, owner, getattr(owner, name))

    def _add_verb(self, verb: Verb[*tuple[Any, ...]], handler: Handler) -> None:
        if verb.name in self._clicks:
            raise ValueError(f"The verb {verb.name!r} has two handlers")
        self._clicks[verb.name] = _Click(handler, reader_for(handler), verb.is_move)

    def _add_command(self, command: Command, owner: object, handler: Handler) -> None:
        # discord.py reads the options from the handler's signature, which `wraps` passes on.
        @functools.wraps(handler, assigned=["__name__"])
        async def callback(interaction: discord.Interaction, /, *args: Any, **options: Any) -> None:
            await self.serve(
                interaction, lambda request: handler(request, *args, **options), command.is_move
            )

        extras = {BETWEEN_PEOPLE: command.between_people}
        if command.in_menu:
            self._tree.context_menu(name=command.description, extras=extras)(callback)
            return
        parent = self._group(command.group) if command.group else self._tree
        name = command.name or handler.__name__
        added = parent.command(name=name, description=command.description, extras=extras)(callback)
        for option, suggest in command.suggest.items():
            added.autocomplete(option)(self._autocomplete(functools.partial(suggest, owner)))

    def _group(self, group: Group) -> app_commands.Group:
        if group not in self._groups:
            managers = discord.Permissions(manage_guild=True)
            self._groups[group] = app_commands.Group(
                name=group.name,
                description=group.description,
                guild_only=group.servers_only,
                allowed_contexts=SERVERS_ONLY if group.servers_only else None,
                default_permissions=managers if group.for_managers else None,
            )
            self._tree.add_command(self._groups[group])
        return self._groups[group]

    def _autocomplete(self, suggest: Callable[[Typing], Awaitable[Suggestions]]) -> Any:
        async def choices(interaction: discord.Interaction, typed: object) -> Sequence[object]:
            person = person_of(interaction.user, place_of(interaction))
            if not self._core.admission.allows_suggestion(person.user_id):
                return []
            found = await suggest(Typing(person, interaction.channel_id or 0, str(typed)))
            return [
                app_commands.Choice(name=label[:MAX_DESCRIPTION], value=value)
                for label, value in islice(found, MAX_CHOICES)
            ]

        return choices

    def use_language_of(self, interaction: discord.Interaction) -> None:
        """For the rest of this task. Reminders have no interaction, so it is kept for them."""
        people, servers = self._core.languages.people, self._core.languages.servers
        if people.see(interaction.user.id, interaction.locale.value):
            self._core.tasks.start(people.save(interaction.user.id))
        locale = interaction.guild_locale
        if locale and (place := place_of(interaction)) > 0 and servers.see(place, locale.value):
            self._core.tasks.start(servers.save(place))
        speak(people.language(interaction.user.id))

    async def click(self, interaction: discord.Interaction) -> None:
        """A menu's choice, or what was typed in a form, is the end of its id."""
        self.use_language_of(interaction)
        data = cast(dict[str, Any], interaction.data)
        name, *parts = SEPARATOR.join([data["custom_id"], *data.get("values", [])]).split(SEPARATOR)
        parts += map(written, answers_in(data))
        click = self._clicks.get(name)

        async def handle(request: Request) -> None:
            if click is None:
                raise OutOfDate
            await click.handler(request, *click.read(parts))

        await self.serve(interaction, handle, bool(click and click.is_move))

    async def serve(
        self, interaction: discord.Interaction, handler: Handler, is_move: bool
    ) -> None:
        core = self._core
        if core.admission.is_repeat(interaction.id):
            core.counters.requests["repeated"] += 1
            return
        request = Request(interaction, core, self._drawing)
        if task := asyncio.current_task():
            core.tasks.track(task)
        request.reply.defer_when_late(request.lag, core.tasks)
        outcome = await self._outcome(request, handler, is_move)
        core.counters.requests[outcome] += 1

    async def _outcome(self, request: Request, handler: Handler, is_move: bool) -> str:
        try:
            with self._core.admission.admit(request.person.user_id, is_move=is_move):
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
