"""Asking for an analysis, and paging through one."""

import asyncio

import discord
from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.options import Number
from bot.chat.request import Commands, Request, served
from bot.matches.ui.commands.which_match import find
from bot.matches.values import StoredMatch
from bot.members.ui.settings import preferences_of
from bot.practice.ui.posts.hint import position_post
from bot.review.reviews import Reviews, ReviewView
from bot.review.store.analyses import Order
from bot.review.ui.commands.records import finished_match
from bot.review.ui.deliveries import Deliveries
from bot.review.ui.posts.coach import NEITHER, progress_post, review_post
from bot.review.ui.posts.errors import ALL, Filter, error_post
from bot.review.ui.posts.uploads import uploads_post
from bot.review.uploads import Uploads
from engine import Snapshot
from engine.files.formats.reading import MAX_FILE_BYTES
from engine.language import tr
from engine.refusals import Refusal

DOWNLOAD_SECONDS = 30
UPLOAD_COST = 20


async def _begin(request: Request, order: Order) -> None:
    sent = await request.reply.private(progress_post(0))
    request.services[Deliveries].start(order, request.reply.last if sent else None)


async def _analyse(request: Request, stored: StoredMatch) -> None:
    coach = request.services[Reviews]
    if opened := await coach.stored_for(stored, request.person.user_id):
        await request.reply.private(review_post(opened, await preferences_of(request)))
    else:
        await _begin(request, await coach.order_match(request.person, stored, request.channel_id))


async def analyse_file(request: Request, file: discord.Attachment) -> None:
    request.charge(UPLOAD_COST)
    if file.size > MAX_FILE_BYTES:
        text = tr(
            "That file is over {size} MB, which is too big to be one match.",
            size=MAX_FILE_BYTES // 2**20,
        )
        raise Refusal(text)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            data = await file.read()
    except FAILURES:
        raise Refusal(tr("Discord would not give me that file. Attach it again.")) from None
    match await request.services[Uploads].take(request.person, data, request.channel_id):
        case Order() as order:
            await _begin(request, order)
        case ReviewView() as opened:
            await request.reply.private(review_post(opened, await preferences_of(request)))
        case Snapshot() as snapshot:
            await request.reply.private(position_post(snapshot, await preferences_of(request)))


@app_commands.command(
    description="See how well a finished match was played, and its biggest errors"
)
@app_commands.describe(
    match="The match's number, from /history. The default is your last",
    file="A .mat, .sgf, .xg or .xgp file from elsewhere, up to 4 MB",
)
@served
async def analysis(
    request: Request, match: Number | None = None, file: discord.Attachment | None = None
) -> None:
    if file and match is not None:
        raise Refusal(tr("Give a match's number or a file, not both."))
    if file is None:
        await _analyse(request, await finished_match(request, match))
    else:
        await analyse_file(request, file)


@on_click("analysis")
async def analysis_button(request: Request, match_id: str) -> None:
    await _analyse(request, await find(request, match_id))


async def _open(request: Request, analysis_id: str) -> ReviewView:
    return await request.services[Reviews].open(int(analysis_id), request.person.user_id)


@on_click("review")
async def summary(request: Request, analysis_id: str) -> None:
    opened = await _open(request, analysis_id)
    await request.reply.panel(review_post(opened, await preferences_of(request)))


@on_click("errors")
async def errors(
    request: Request, _control: str, analysis_id: str, who: str, kind: str, number: str
) -> None:
    opened, look = await _open(request, analysis_id), await preferences_of(request)
    await request.reply.panel(error_post(opened, Filter(who, kind), int(number), look))


@on_click("error")
async def any_error(request: Request, analysis_id: str, number: str) -> None:
    """For buttons that were posted before errors had filters."""
    await errors(request, "", analysis_id, ALL, ALL, number)


@on_click("i-was")
async def i_was(request: Request, analysis_id: str, choice: str) -> None:
    request.charge(1)
    seat = None if choice == NEITHER else int(choice)
    await request.services[Uploads].claim(request.person.user_id, int(analysis_id), seat)
    await summary(request, analysis_id)


@on_click("uploads")
async def uploads_page(request: Request, number: str) -> None:
    page = await request.services[Uploads].listed(request.person.user_id, int(number))
    await request.reply.panel(uploads_post(page))


COMMANDS: Commands = [analysis]
