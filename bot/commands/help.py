"""The lesson."""

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Request, served
from bot.messages.help import help_page


@app_commands.command(name="help", description="Learn backgammon, and how to play it here")
@served
async def lesson(request: Request) -> None:
    await request.reply.private(help_page(await request.preferences()))


@on_click("help")
async def turn_page(request: Request, title: str) -> None:
    await request.reply.panel(help_page(await request.preferences(), title))


COMMANDS: Commands = [lesson]
