"""What managers can do about results."""

import asyncio

from discord import app_commands

from bot.admin.ui.manage import MATCH_OPTION, REASON_OPTION, manage
from bot.chat import words
from bot.chat.files import with_files
from bot.chat.options import Number, Reason
from bot.chat.post import Post
from bot.chat.request import Request, served
from bot.matches.ui.commands.which_match import find
from bot.standings.corrections import Corrections
from bot.standings.export import export_csv

EXPORT_COST = 30


@manage.command(description="Strike out a rated result, and recompute the ratings without it")
@app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
@served
async def void(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    stored = await find(request, str(match))
    await request.services[Corrections].void(stored, request.person, reason)
    between = " and ".join(map(words.name, stored.players))
    await request.reply.public(
        Post(f"Match #{match}, between {between}, is void. Ratings have been recomputed.")
    )


@manage.command(description="Get this server's results and standings as CSV files")
@served
async def export(request: Request) -> None:
    request.require_manager()
    request.require_files()
    request.charge(EXPORT_COST)
    files = await export_csv(request.services.db.reader, request.person.guild_id)
    await request.reply.private(
        await asyncio.to_thread(with_files, "Results and standings.", files)
    )
