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
from bot.study.coach import Coach
from bot.study.store.analyses import Order
from bot.study.ui.commands.records import finished_match
from bot.study.ui.posts.coach import (
    error_post,
    progress_post,
    review_post,
)
from bot.study.ui.reviews import Reviews
from engine.mat import MAX_BYTES
from engine.refusals import Refusal

DOWNLOAD_SECONDS = 30
UPLOAD_COST = 20


async def _begin(request: Request, order: Order) -> None:
    sent = await request.reply.private(progress_post(0))
    request.services[Reviews].start(order, request.reply.last if sent else None)


async def _analyse(request: Request, stored: StoredMatch) -> None:
    coach = request.services[Coach]
    if kept := await coach.stored_for(stored):
        await request.reply.private(review_post(*kept, await preferences_of(request)))
    else:
        await _begin(request, await coach.order_match(request.person, stored, request.channel_id))


@app_commands.command(
    description="See how well a finished match was played, and its biggest errors"
)
@app_commands.describe(
    match="The match's number, from /history. The default is your last",
    file="A .mat file from elsewhere, up to 1 MB",
)
@served
async def analysis(
    request: Request, match: Number | None = None, file: discord.Attachment | None = None
) -> None:
    coach = request.services[Coach]
    if file is None:
        await _analyse(request, await finished_match(request, match))
        return
    coach.check_available()
    request.charge(UPLOAD_COST)
    if file.size > MAX_BYTES:
        raise Refusal("That file is over 1 MB, which is too big to be one match.")
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            upload = await file.read()
    except FAILURES:
        raise Refusal("Discord would not give me that file. Attach it again.") from None
    await _begin(request, await coach.order_upload(request.person, upload, request.channel_id))


@on_click("analysis")
async def analysis_button(request: Request, match_id: str) -> None:
    await _analyse(request, await find(request, match_id))


@on_click("review")
async def summary(request: Request, analysis_id: str) -> None:
    review = await request.services[Coach].stored(int(analysis_id))
    await request.reply.panel(review_post(int(analysis_id), review, await preferences_of(request)))


@on_click("error")
async def error_page(request: Request, analysis_id: str, number: str) -> None:
    review, look = (
        await request.services[Coach].stored(int(analysis_id)),
        await preferences_of(request),
    )
    await request.reply.panel(error_post(int(analysis_id), review, int(number), look))


COMMANDS: Commands = [analysis]
