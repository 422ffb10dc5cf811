"""Looking back: history, exports and dice."""

import asyncio

import discord
from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.options import Number
from bot.chat.request import Commands, Request, served
from bot.matches.ui.commands.which_match import find
from bot.matches.ui.extras import BoardExtras
from bot.matches.values import StoredMatch
from bot.members.ui.settings import preferences_of
from bot.review.records import Records, finished
from bot.review.replay import board_number, boards_of
from bot.review.reviews import Gone, Reviews
from bot.review.ui.posts.records import dice_post, export_post, history_post
from bot.review.ui.posts.replay import replay_post, upload_replay_post
from bot.review.uploads import Uploads
from engine.language import tr
from engine.refusals import Refusal

EXPORT_COST = 10


async def finished_match(request: Request, match_id: int | None) -> StoredMatch:
    """The match with this number, or else the person's last."""
    if match_id is None:
        return await request.services[Records].last_of(request.person)
    return finished(await find(request, str(match_id)))


@app_commands.command(description="List and replay finished matches, or report a result")
@app_commands.describe(member="Whose matches. The default is your own")
@served
async def history(request: Request, member: discord.User | None = None) -> None:
    await history_page(request, str(member.id if member else request.person.user_id), "0")


@on_click("history")
async def history_page(request: Request, user_id: str, number: str) -> None:
    guild_id, own = request.person.guild_id, int(user_id) == request.person.user_id
    if not guild_id and not own:
        raise Refusal(tr("In a direct message you can only see your own matches."))
    page = await request.services[Records].history(guild_id, int(user_id), int(number))
    uploads = own and await request.services[Uploads].has_any(int(user_id))
    post = history_post(page, int(user_id), in_server=guild_id > 0, has_uploads=uploads)
    await request.reply.panel(post)


@on_click("replay")
async def replay(request: Request, _control: str, match_id: str, place: str) -> None:
    stored, services = await find(request, match_id), request.services
    request.charge(1)
    record, opened = (
        await services[Records].record(stored),
        await services[Reviews].stored_for(stored),
    )
    boards = await asyncio.to_thread(boards_of, record, opened.review if opened else None)
    notes, look = await services[BoardExtras].lines_for(stored), await preferences_of(request)
    await request.reply.panel(replay_post(stored, boards, board_number(boards, place), look, notes))


@on_click("replay-upload")
async def replay_upload(request: Request, _control: str, analysis_id: str, place: str) -> None:
    request.charge(1)
    opened = await request.services[Reviews].open(int(analysis_id), request.person.user_id)
    if opened.record is None:
        raise Gone
    boards = await asyncio.to_thread(boards_of, opened.record, opened.review)
    at, look = board_number(boards, place), await preferences_of(request)
    await request.reply.panel(upload_replay_post(opened, boards, at, look))


async def _export(request: Request, match: int | None) -> None:
    stored = await finished_match(request, match)
    request.require_files()
    request.charge(EXPORT_COST)
    await request.reply.private(export_post(stored, await request.services[Records].export(stored)))


@app_commands.command(description="Get a finished match as a .mat file, with its dice secret")
@app_commands.describe(match="The match's number, from /history. The default is your last")
@served
async def export(request: Request, match: Number | None = None) -> None:
    await _export(request, match)


@on_click("export")
async def export_button(request: Request, match_id: str) -> None:
    await _export(request, int(match_id))


@app_commands.command(description="Why the dice are fair, and how your own rolls compare")
@served
async def dice(request: Request) -> None:
    rolls = await request.services[Records].rolls_of(request.person)
    await request.reply.private(dice_post(request.person, rolls, await preferences_of(request)))


COMMANDS: Commands = [history, export, dice]
