"""Listing matches in play."""

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.request import Commands, Request, served
from bot.matches.finding import Matches
from bot.matches.ui.posts.games import PAGE_SIZE, games_list, server_list
from engine.language import tr
from engine.refusals import Refusal


@app_commands.command(description="List your matches, those waiting on you first")
@app_commands.describe(everyone="List all the matches in play in this server instead")
@served
async def games(request: Request, everyone: bool = False) -> None:
    await (server_page if everyone else games_page)(request, "0")


@on_click("all-games")
async def server_page(request: Request, number: str) -> None:
    guild_id = request.person.guild_id
    if guild_id <= 0:
        raise Refusal(tr("Everyone's matches can be listed only in a server that has added me."))
    page = await request.services[Matches].in_server(guild_id, int(number), PAGE_SIZE)
    await request.reply.panel(server_list(page))


@on_click("games")
async def games_page(request: Request, number: str) -> None:
    person, services = request.person, request.services
    found = await services[Matches].listed_for(person)
    await request.reply.panel(games_list(found, int(number), person, services.play_time))


COMMANDS: Commands = [games]
