"""Hints, positions for discussion, and analyses."""

import asyncio

import discord
from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.options import Number
from bot.chat.request import Commands, Request, served
from bot.matches.turns import seat_in
from bot.matches.ui.commands.which_match import find, match_command
from bot.matches.ui.posts.board import position_ids
from bot.matches.ui.posts.naming import names_of
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import Names
from bot.members.ui.settings import preferences_of
from bot.render.wording import COLOURS
from bot.study.coach import Coach
from bot.study.fair_play import InPlay
from bot.study.store.analyses import Order
from bot.study.ui.commands.records import finished_match
from bot.study.ui.posts.coach import (
    error_post,
    hint_post,
    position_post,
    progress_post,
    review_post,
)
from bot.study.ui.reviews import Reviews
from engine import InvalidId, Snapshot
from engine.mat import MAX_BYTES
from engine.refusals import Refusal

DOWNLOAD_SECONDS = 30
HINT_COST, UPLOAD_COST = 2, 20
_ID = "An XGID, or a GNU Backgammon PositionID:MatchID"


def _read_id(text: str) -> Snapshot:
    try:
        return Snapshot.from_id(text)
    except InvalidId as error:
        raise Refusal(str(error)) from None


async def _advise(request: Request, snapshot: Snapshot, names: Names) -> None:
    request.charge(HINT_COST)
    advice = await request.services[Coach].hint(request.person, snapshot)
    await request.reply.panel(hint_post(advice, snapshot, names, await preferences_of(request)))


@match_command("hint", likely=lambda stored, _: bool(stored.terms.level))
async def _hint(request: Request, stored: StoredMatch, _: str) -> None:
    seat_in(stored, request.person.user_id)
    if not stored.terms.level:
        raise InPlay
    await _advise(request, stored.match.snapshot, names_of(stored))


on_click("hint")(_hint.clicked)


@app_commands.command(description="Privately rank the plays or cube actions in a practice game")
@app_commands.describe(id=f"{_ID}, to ask about that position instead")
@served
async def hint(request: Request, id: str | None = None) -> None:
    if id is None:
        await _hint(request)
    else:
        await _advise(request, _read_id(id), COLOURS)


@on_click("hint-id")
async def hint_button(request: Request, *xgid: str) -> None:
    await _advise(request, _read_id(":".join(xgid)), COLOURS)


@match_command("position", watching=True)
async def _position_of(request: Request, stored: StoredMatch, _: str) -> None:
    await request.reply.panel(position_ids(stored))


@app_commands.command(description="Get the live match's IDs, or draw any position for discussion")
@app_commands.describe(id=f"{_ID}, to draw in the channel")
@served
async def position(request: Request, id: str | None = None) -> None:
    if id is None:
        await _position_of(request)
    else:
        await request.reply.public(position_post(_read_id(id), await preferences_of(request)))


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


COMMANDS: Commands = [hint, position, analysis]
