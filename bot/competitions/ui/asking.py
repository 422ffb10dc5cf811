"""What the commands of leagues and of ladders both need."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

import discord
from discord import app_commands

from bot.admin.ui.server import place_to_play
from bot.admin.values import ServerSettings
from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import asking_first
from bot.chat.request import Request, person_of, services_of
from bot.competitions.organising import REMOVED_DAYS, Caller
from bot.competitions.values import Competition, Summary
from bot.core.person import Person
from bot.core.services import Services
from engine.language import folded, tr, tr_count
from engine.refusals import Refusal

T = TypeVar("T")


def title(competition: Competition) -> str:
    return f"**{words.safe(competition.name, MAX_TITLE)}** (#{competition.id})"


def caller(request: Request) -> Caller:
    return Caller(request.person, request.is_manager)


def organiser_named(request: Request, user: discord.User | None) -> Person:
    if user and user.bot:
        raise Refusal(tr("A bot cannot be the organiser. Name a person."))
    return person_of(user, request.person.guild_id) if user else request.person


async def place_to_post(request: Request) -> ServerSettings:
    """The server's choices, or a Refusal if matches cannot be played and announced here."""
    server = await place_to_play(request)
    if missing := request.reply.missing:
        raise Refusal(tr("That needs me to post here.") + f"\n{missing}")
    return server


def removal_question(player: words.Named, competition: Competition) -> str:
    return tr_count(
        "Remove {player} from {event}? They cannot join again for {count} day.",
        "Remove {player} from {event}? They cannot join again for {count} days.",
        REMOVED_DAYS,
        player=words.name(player),
        event=title(competition),
    )


async def ask_first(request: Request, question: str, verb: str, *arguments: object) -> None:
    await request.reply.private(asking_first(question, verb, *arguments))


def numbered(
    description: str, listed: Callable[[Services, Person], Awaitable[Sequence[Summary]]]
) -> Callable[[T], T]:
    """A decorator that describes and suggests a command's `number` option."""

    async def suggest(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[int]]:
        person = person_of(interaction.user, interaction.guild_id or 0)
        known = await listed(services_of(interaction), person)
        labels = {one.id: f"#{one.id} {one.name}" for one in known}
        return [
            app_commands.Choice(name=label, value=number)
            for number, label in labels.items()
            if folded(str(typed)) in folded(label)
        ]

    def decorate(command: T) -> T:
        described = app_commands.describe(number=description)(command)
        return app_commands.autocomplete(number=suggest)(described)

    return decorate
