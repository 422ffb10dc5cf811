"""Listing one's matches."""

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.request import Commands, Request, served
from bot.matches.finding import Matches
from bot.matches.ui.posts.games import games_list


@app_commands.command(description="List your matches, those waiting on you first")
@served
async def games(request: Request) -> None:
    await games_page(request, "0")


@on_click("games")
async def games_page(request: Request, number: str) -> None:
    person, services = request.person, request.services
    found = await services[Matches].listed_for(person)
    await request.reply.panel(games_list(found, int(number), person, services.play_time))


COMMANDS: Commands = [games]
