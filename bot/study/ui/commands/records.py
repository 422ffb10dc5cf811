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
from bot.study.records import Records, finished
from bot.study.ui.posts.records import dice_post, export_post, history_post, replay_post
from engine.record import moments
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
    guild_id = request.person.guild_id
    if not guild_id and int(user_id) != request.person.user_id:
        raise Refusal("In a direct message you can only see your own matches.")
    page = await request.services[Records].history(guild_id, int(user_id), int(number))
    await request.reply.panel(history_post(page, int(user_id), in_server=guild_id > 0))


@on_click("replay")
async def replay(request: Request, _control: str, match_id: str, at: str) -> None:
    stored = await find(request, match_id)
    request.charge(1)
    notes = await request.services[BoardExtras].lines_for(stored)
    played = await asyncio.to_thread(list, moments(await request.services[Records].record(stored)))
    await request.reply.panel(
        replay_post(stored, played, int(at), await preferences_of(request), notes)
    )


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
