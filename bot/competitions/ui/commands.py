"""What the commands of every kind of event share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

import discord
from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.ui.server import allowing_play
from bot.admin.values import ServerSettings
from bot.chat import words
from bot.chat.commands import Command, Group, Method, Suggestions, Typing
from bot.chat.options import MAX_TITLE
from bot.chat.post import asking_first
from bot.chat.request import Request, person_of
from bot.chat.verbs import Verb
from bot.competitions.running import REMOVED_DAYS, Competitions
from bot.competitions.ui.labels import title
from bot.competitions.values import C, Caller, Listing, Stage
from bot.core.person import Person
from engine.language import folded, tr, tr_count, translatable
from engine.play.terms import with_changes
from engine.refusals import Refusal


def caller(request: Request) -> Caller:
    return Caller(request.person, request.is_manager)


async def ask_first(request: Request, question: str, confirm: str) -> None:
    await request.reply.private(asking_first(question, confirm))


def numbered(group: Group, which: str) -> Callable[..., Callable[[Method], Method]]:
    """Makes a decorator like `Command`, for the commands that have a `number` option."""

    def command(description: str, name: str = "", **suggest: Any) -> Callable[[Method], Method]:
        mark = Command(
            description, group, name, suggest={"number": EventCommands.suggest, **suggest}
        )
        return lambda method: mark(app_commands.describe(number=which)(method))

    return command


def _organiser_named(request: Request, user: discord.User | None) -> Person:
    if user and user.bot:
        raise Refusal(tr("A bot cannot be the organiser. Name a person."))
    return person_of(user, request.person.guild_id) if user else request.person


@dataclass
class EventCommands(Generic[C]):
    events: Competitions[C]
    servers: Servers

    def _label(self, one: Listing) -> str:
        return f"#{one.id} {one.name}"

    async def suggest(self, typing: Typing) -> Suggestions:
        labels = [(self._label(one), one.id) for one in await self.events.listed(typing.person)]
        return [each for each in labels if folded(typing.text) in folded(each[0])]

    async def _meant(
        self, request: Request, number: int | None, *stages: Stage, guess: bool = True
    ) -> C:
        return await self.events.meant(request.person, number, *stages, guess=guess)

    async def _place_to_post(
        self, request: Request, why: str = translatable("That needs me to post here.")
    ) -> ServerSettings:
        """The server's choices, or a Refusal if matches cannot be played and announced here."""
        server = await allowing_play(self.servers, request)
        if missing := request.reply.missing:
            raise Refusal(f"{tr(why)}\n{missing}")
        return server

    async def _create(
        self,
        request: Request,
        name: str | None,
        usual_name: str,
        organiser: discord.User | None,
        plan: object,
        changes: Mapping[str, Any],
    ) -> C:
        """For a manager. `changes` are to the server's usual terms."""
        request.require_manager()
        terms = with_changes((await self._place_to_post(request)).terms, changes)
        with request.announcing():
            name = words.plain(name or tr(usual_name), MAX_TITLE)
        person = _organiser_named(request, organiser)
        return await self.events.create(person, name, terms, plan, request.channel_id)

    async def _removal_question(self, request: Request, event: C, user_id: int) -> str:
        player = await self.events.check_leaving(event.id, caller(request), user_id)
        return tr_count(
            "Remove {player} from {event}? They cannot join again for {count} day.",
            "Remove {player} from {event}? They cannot join again for {count} days.",
            REMOVED_DAYS,
            player=words.name(player),
            event=title(event),
        )

    async def _ask_to_cancel(
        self, request: Request, event: C, question: str, verb: Verb[int]
    ) -> None:
        await self.events.check_cancel(event.id, caller(request))
        await ask_first(request, question, verb(event.id))
