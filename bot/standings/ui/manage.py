"""What managers can do about results."""

import asyncio
from contextlib import suppress

from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.ui.manage import MATCH_OPTION, REASON_OPTION, manage
from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.files import with_files
from bot.chat.options import Number, Reason
from bot.chat.post import Post, asking_first
from bot.chat.request import Request, served
from bot.core.services import Services
from bot.matches.finding import Matches
from bot.matches.ui.commands.which_match import find
from bot.matches.ui.posts.result import result_lines
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from bot.standings.corrections import Corrections, check_can_void
from bot.standings.export import export_csv
from engine.language import tr

EXPORT_COST = 30


@manage.command(description="Strike out a result, and recompute the ratings without it")
@app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
@served
async def void(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    stored = await find(request, str(match))
    check_can_void(stored, request.person)
    await request.services[Managing].draft_reason(request.person, stored.id, reason)
    result = result_lines(stored, [], naming=True)[0]
    question = tr("Void match #{number}? This cannot be undone.", number=match)
    await request.reply.private(asking_first(f"{question}\n{result}", "void", match))


@on_click("void")
async def void_confirmed(request: Request, match_id: str) -> None:
    request.require_manager()
    stored = await find(request, match_id)
    await request.services[Corrections].void(stored, request.person)
    first, second = map(words.name, stored.players)
    await request.reply.panel(tr("The result has been struck out."))
    with request.announcing():
        text = tr(
            "Match #{number}, between {first} and {second}, is void. No rating counts it now.",
            number=stored.id,
            first=first,
            second=second,
        )
    await request.reply.public(Post(text))
    with request.announcing():
        await _strike_out_card(request.services, stored._replace(voided=True))


async def _strike_out_card(services: Services, stored: StoredMatch) -> None:
    board = await services[Matches].board_of(stored)
    if board.message_id and stored.rolls:
        services[Publisher].redraw(stored.id)
    elif board.message_id:
        with suppress(*FAILURES):
            card = Post("\n".join(result_lines(stored, [], naming=True)))
            await services[Channels].edit(board.channel_id, board.message_id, card)


@manage.command(description="Get this server's results and standings as CSV files")
@served
async def export(request: Request) -> None:
    request.require_manager()
    request.require_files()
    request.charge(EXPORT_COST)
    files = await export_csv(
        request.services.db.reader, request.person.guild_id, request.services.play_time.wall()
    )
    await request.reply.private(
        await asyncio.to_thread(with_files, tr("Results and standings."), files)
    )
