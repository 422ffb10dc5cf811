"""Seeing and deleting one's own data."""

import asyncio

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.files import with_files
from bot.chat.post import Button, Post, control_id
from bot.chat.request import Commands, Request, served
from bot.members.privacy import Privacy
from bot.members.retention import SERVER_KEPT, UNUSED_KEPT
from engine.clock import DAY

EXPORT_COST = 30
PRIVACY = Post(
    "**What this bot stores about you**\n"
    "- Your Discord id, username and display name, in each server or DM where you have played.\n"
    "- Your challenges, matches, moves, ratings, titles, event entries and analyses.\n"
    "- Your settings, blocks and vacations, and any manager's act by you or about you.\n\n"
    "It never reads your messages. A server's data is deleted "
    f"{SERVER_KEPT // DAY} days after the bot is removed from it. Where it plays through "
    f"someone's own install, data is deleted after {UNUSED_KEPT // DAY} days without use.",
    [
        [
            Button("Export my data", control_id("my-data"), "primary"),
            Button("Delete my data", control_id("forget"), "danger"),
        ]
    ],
)
CONFIRM_DELETION = Post(
    "**Delete your data in every server and DM?** This cannot be undone.\n"
    "You lose your matches in play, leave your events, and lose your ratings, titles, "
    "settings and practice games. Your opponents keep their matches, against a “Former player”. "
    "A bar from rated play stays, and so do messages that are already posted.\n"
    "Deleting is no fresh start: if you have rated results, organise a tournament or have taken "
    "a vacation, you wait before you can do so again. For that I keep a one-way hash of your id, "
    "for 30 days, or to the end of the year for a vacation.",
    [
        [
            Button("Yes, delete", control_id("forget-now"), "danger"),
            Button("Cancel", control_id("privacy")),
        ]
    ],
)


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
    files = [("my-data.json", await request.services[Privacy].export(request.person.user_id))]
    await request.reply.private(
        await asyncio.to_thread(with_files, "All that I store about you.", files)
    )


@on_click("forget")
async def ask_first(request: Request) -> None:
    await request.reply.panel(CONFIRM_DELETION)


@on_click("forget-now")
async def forget(request: Request) -> None:
    await request.services[Privacy].forget(request.person.user_id)
    await request.reply.panel("Your data has been deleted.")


COMMANDS: Commands = [privacy]
