"""Seeing and deleting one's own data."""

import asyncio

from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Request, served
from bot.messages.files import with_files
from bot.messages.managing import CONFIRM_DELETION, PRIVACY

EXPORT_COST = 30


@on_click("privacy")
async def notice(request: Request) -> None:
    await request.reply.panel(PRIVACY)


@app_commands.command(description="See what is stored about you, export it or delete it")
@served
async def privacy(request: Request) -> None:
    await notice(request)


@on_click("my-data")
async def export(request: Request) -> None:
    request.require_files()
    request.charge(EXPORT_COST)
    files = [("my-data.json", await request.services.privacy.export(request.person.user_id))]
    await request.reply.private(
        await asyncio.to_thread(with_files, "All that I store about you.", files)
    )


@on_click("forget")
async def ask_first(request: Request) -> None:
    await request.reply.panel(CONFIRM_DELETION)


@on_click("forget-now")
async def forget(request: Request) -> None:
    await request.services.privacy.forget(request.person.user_id)
    await request.reply.panel("Your data has been deleted.")


COMMANDS: Commands = [privacy]
