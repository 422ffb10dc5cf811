"""The lesson."""

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.request import Commands, Request, served
from bot.matches.ui.posts.help import help_page, variant_page
from bot.members.ui.settings import preferences_of


@app_commands.command(name="help", description="Learn backgammon, and how to play it here")
@served
async def lesson(request: Request) -> None:
    await request.reply.private(help_page(await preferences_of(request)))


@on_click("help")
async def turn_page(request: Request, title: str) -> None:
    await request.reply.panel(help_page(await preferences_of(request), title))


@on_click("help-variant")
async def teach_variant(request: Request, variant: str) -> None:
    await request.reply.panel(variant_page(await preferences_of(request), variant))


COMMANDS: Commands = [lesson]
