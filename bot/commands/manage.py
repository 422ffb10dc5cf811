"""Running the place. Every handler checks the permission itself."""

import asyncio

import discord
from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.match_commands import find
from bot.commands.request import SERVERS_ONLY, Commands, Request, person_of, served
from bot.commands.terms import Number, Reason
from bot.messages import words
from bot.messages.files import with_files
from bot.messages.managing import log_post
from bot.messages.post import Post

manage = app_commands.Group(
    name="manage",
    description="Matches, results and players",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
    default_permissions=discord.Permissions(manage_guild=True),
)
_MATCH = "The number after # on its board, or in /history"
_REASON = "Kept in the managers' log"


@manage.command(description="End a stuck match, with no result")
@app_commands.describe(match=_MATCH, reason=_REASON)
@served
async def end(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    managing, stored = request.services.managing, await find(request, str(match))
    await managing.end(stored, request.person, reason)
    request.publisher.answer(stored.id, request.reply)


@manage.command(description="Strike out a rated result, and recompute the ratings without it")
@app_commands.describe(match=_MATCH, reason=_REASON)
@served
async def void(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    stored = await find(request, str(match))
    await request.services.managing.void(stored, request.person, reason)
    between = " and ".join(map(words.name, stored.players))
    await request.reply.public(
        Post(f"Match #{match}, between {between}, is void. Ratings have been recomputed.")
    )


async def _set_barred(request: Request, member: discord.User, barred: bool, reason: str) -> None:
    request.require_manager()
    person = person_of(member, request.person.guild_id)
    await request.services.managing.set_barred(person, barred, request.person, reason)
    state = "is barred from rated play" if barred else "may play rated matches again"
    await request.reply.private(f"{words.mention(member.id)} {state}.")


@manage.command(description="Stop someone from starting rated matches")
@app_commands.describe(member="Who", reason=_REASON)
@served
async def bar(request: Request, member: discord.User, reason: Reason = "") -> None:
    await _set_barred(request, member, True, reason)


@manage.command(description="Let someone play rated matches again")
@app_commands.describe(member="Who", reason=_REASON)
@served
async def unbar(request: Request, member: discord.User, reason: Reason = "") -> None:
    await _set_barred(request, member, False, reason)


@on_click("acts")
async def log_page(request: Request, number: str) -> None:
    request.require_manager()
    await request.reply.panel(
        log_post(await request.services.managing.log(request.person.guild_id, int(number)))
    )


@manage.command(description="See what managers and organisers have done")
@served
async def log(request: Request) -> None:
    await log_page(request, "0")


@manage.command(description="Get this server's results and standings as CSV files")
@served
async def export(request: Request) -> None:
    request.require_manager()
    request.require_files()
    files = await request.services.managing.export(request.person.guild_id)
    await request.reply.private(
        await asyncio.to_thread(with_files, "Results and standings.", files)
    )


COMMANDS: Commands = [manage]
