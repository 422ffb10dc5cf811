"""Tournaments."""

from typing import Literal, TypeVar

import discord
from discord import app_commands

from bot.admin.ui.server import place_to_play
from bot.admin.ui.terms import DESCRIPTIONS, Length, PaceName, changes_to_terms
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Number, Reason, Title
from bot.chat.post import Post
from bot.chat.request import SERVERS_ONLY, Commands, Request, served, services_of
from bot.tournaments.tournaments import UNDER_WAY, Tournaments
from bot.tournaments.ui.posts import title, tournament_post
from bot.tournaments.values import Stage, Tournament
from engine.refusals import Refusal
from engine.terms import with_changes
from engine.tournament import Format

T = TypeVar("T")

tournament = app_commands.Group(
    name="tournament",
    description="Knockouts and round-robins",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
)


async def _listed(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    known = await services_of(interaction)[Tournaments].listed(interaction.guild_id or 0)
    labels = {one.id: f"#{one.id} {one.name} ({one.stage})" for one in known}
    return [
        app_commands.Choice(name=label, value=number)
        for number, label in labels.items()
        if str(typed).strip().casefold() in label.casefold()
    ]


def _numbered(command: T) -> T:
    """Describes and suggests the `number` option."""
    described = app_commands.describe(number="Which tournament, when there are several")(command)
    return app_commands.autocomplete(number=_listed)(described)


async def _post_live(request: Request, shown: Tournament) -> None:
    """Post the message that is kept current from now on."""
    if message_id := await request.reply.public(tournament_post(shown)):
        await request.services[Tournaments].shown_at(shown.id, request.channel_id, message_id)


@tournament.command(description="Open a tournament for 3 to 64 players")
@app_commands.describe(
    name="What to call it",
    format="knockout: lose and you are out. round-robin: everyone plays everyone",
    **{option: DESCRIPTIONS[option] for option in ("length", "pace", "rated")},
)
@served
async def create(
    request: Request,
    name: Title = "Tournament",
    format: Literal["knockout", "round-robin"] = "knockout",
    length: Length | None = None,
    pace: PaceName | None = None,
    rated: bool | None = None,
) -> None:
    server = await place_to_play(request)
    if missing := request.reply.missing:
        raise Refusal(f"A tournament needs me to post its matches here.\n{missing}")
    terms = with_changes(server.terms, changes_to_terms(pace=pace, length=length, rated=rated))
    made = await request.services[Tournaments].create(
        request.person,
        request.is_manager,
        words.plain(name, MAX_TITLE),
        Format(format),
        terms,
        request.channel_id,
    )
    await _post_live(request, made)


@on_click("join")
async def join(request: Request, number: str) -> None:
    await request.services[Tournaments].join(int(number), request.person)
    await request.reply.private("You are in. I will ping you when your first match opens.")


@tournament.command(description="Close entries, make the draw and open the first matches")
@_numbered
@served
async def start(request: Request, number: Number | None = None) -> None:
    service = request.services[Tournaments]
    number = await service.meant_by(request.person, number, Stage.OPEN)
    begun = await service.start(number, request.person, request.is_manager)
    where = words.link(begun.guild_id, begun.channel_id, begun.message_id)
    text = f"🏆 {title(begun)} has begun, with {len(begun.entrants)} players. The draw: {where}"
    await request.reply.public(Post(text))


@tournament.command(description="See the bracket or the table")
@_numbered
@served
async def standings(request: Request, number: Number | None = None) -> None:
    service = request.services[Tournaments]
    shown = await service.get(
        await service.meant_by(request.person, number, *UNDER_WAY), request.person
    )
    in_charge = request.is_manager or shown.organiser.user_id == request.person.user_id
    if shown.message_id is None and in_charge:
        await _post_live(request, shown)
    else:
        await request.reply.public(tournament_post(shown))


@on_click("draw")
async def turn_page(request: Request, number: str, page: str) -> None:
    shown = await request.services[Tournaments].get(int(number), request.person)
    await request.reply.panel(tournament_post(shown, int(page)))


@tournament.command(description="Leave a tournament, forfeiting the matches that you have left")
@app_commands.describe(member="Organisers: who to take out. The default is yourself")
@_numbered
@served
async def withdraw(
    request: Request, member: discord.User | None = None, number: Number | None = None
) -> None:
    service, person = request.services[Tournaments], request.person
    number = await service.meant_by(person, number, *UNDER_WAY)
    await service.withdraw(
        number, person, request.is_manager, member.id if member else person.user_id
    )
    await request.reply.private("Withdrawn.")


@tournament.command(description="Give a player the match that they are playing (organisers)")
@app_commands.describe(
    winner="Who goes through. Ratings do not change", reason="Kept in the managers' log"
)
@_numbered
@served
async def rule(
    request: Request, winner: discord.User, reason: Reason = "", number: Number | None = None
) -> None:
    service = request.services[Tournaments]
    number = await service.meant_by(request.person, number, Stage.RUNNING)
    await service.rule(number, request.person, request.is_manager, winner.id, reason)
    await request.reply.public(Post(f"Ruling: {words.mention(winner.id)} wins their match."))


@tournament.command(description="Call a tournament off. Its finished matches stand (organisers)")
@_numbered
@served
async def cancel(request: Request, number: Number | None = None) -> None:
    service = request.services[Tournaments]
    number = await service.meant_by(request.person, number, *UNDER_WAY)
    cancelled = await service.cancel(number, request.person, request.is_manager)
    await request.reply.public(Post(f"{title(cancelled)} is cancelled."))


COMMANDS: Commands = [tournament]
