"""The leaderboard."""

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Request, served
from bot.messages.leaderboard import leaderboard as leaderboard_post


@app_commands.command(description="This server's players, by rating")
@app_commands.guild_only()
@served
async def leaderboard(request: Request) -> None:
    page, own = await request.services.standings.page(request.person, 0)
    await request.reply.public(leaderboard_post(page, own))


@on_click("leaders")
async def turn_page(request: Request, number: str) -> None:
    page, own = await request.services.standings.page(request.person, int(number))
    await request.reply.panel(leaderboard_post(page, own))


COMMANDS: Commands = [leaderboard]
