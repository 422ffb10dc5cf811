"""Seeing and deleting one's own data."""

import asyncio

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.files import with_files
from bot.chat.post import Button, Post, control_id
from bot.chat.request import Commands, Request, served
from bot.members.privacy import Privacy
from bot.members.retention import SERVER_KEPT, UNUSED_KEPT
from engine.language import tr, tr_count
from engine.play.clock import DAY

EXPORT_COST = 30


def _what_is_stored() -> Post:
    stored = tr(
        "**What this bot stores about you**\n"
        "- Your Discord id, username and display name, in each server or DM where you have "
        "played.\n"
        "- Your challenges, matches, moves, ratings, titles, event entries and analyses.\n"
        "- Match files that you upload, your drills and your answers to puzzles.\n"
        "- Your settings, language, blocks and vacations, and any manager's act by you or about "
        "you."
    )
    kept = [
        tr("It reads a message only when someone chooses its command on that message."),
        tr_count(
            "A server's data is deleted {count} day after the bot is removed from it.",
            "A server's data is deleted {count} days after the bot is removed from it.",
            SERVER_KEPT // DAY,
        ),
        tr_count(
            "Where it plays through someone's own install, data is deleted after {count} day "
            "without use.",
            "Where it plays through someone's own install, data is deleted after {count} days "
            "without use.",
            UNUSED_KEPT // DAY,
        ),
    ]
    buttons = [
        Button(tr("Export my data"), control_id("my-data"), "primary"),
        Button(tr("Delete my data"), control_id("forget"), "danger"),
    ]
    return Post(f"{stored}\n\n{' '.join(kept)}", [buttons])


def _before_deleting() -> Post:
    text = tr(
        "**Delete your data in every server and DM?** This cannot be undone.\n"
        "You lose your matches in play, leave your events, and lose your ratings, titles, "
        "settings and practice games. Your opponents keep their matches, against a "
        "“Former player”. A bar from rated play stays, and so do messages that are already "
        "posted.\n"
        "Deleting is no fresh start: if you have rated results, organise a tournament or have "
        "taken a vacation, you wait before you can do so again. For that I keep a one-way hash of "
        "your id, for 30 days, or to the end of the year for a vacation."
    )
    buttons = [
        Button(tr("Yes, delete"), control_id("forget-now"), "danger"),
        Button(tr("Cancel"), control_id("privacy")),
    ]
    return Post(text, [buttons])


@on_click("privacy")
async def notice(request: Request) -> None:
    await request.reply.panel(_what_is_stored())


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
        await asyncio.to_thread(with_files, tr("All that I store about you."), files)
    )


@on_click("forget")
async def ask_first(request: Request) -> None:
    await request.reply.panel(_before_deleting())


@on_click("forget-now")
async def forget(request: Request) -> None:
    await request.services[Privacy].forget(request.person.user_id)
    await request.reply.panel(tr("Your data has been deleted."))


COMMANDS: Commands = [privacy]
