"""Seeing and deleting one's own data."""

import asyncio
from dataclasses import dataclass

from bot.chat.commands import Command
from bot.chat.files import with_files
from bot.chat.page import PageButtons
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.chat.verbs import Verb
from bot.members.deletions import LEAVES_BACKUPS_IN
from bot.members.privacy import Privacy
from bot.members.retention import SERVER_KEPT, UNUSED_KEPT
from engine.language import tr, tr_count
from engine.play.clock import DAY

EXPORT_COST = 30
PRIVACY = Verb[()]("privacy")
MY_DATA = Verb[()]("my-data")
BLOCKED_PLAYERS = Verb[()]("blocked-players")
FORGET = Verb[()]("forget")
FORGET_NOW = Verb[()]("forget-now")


def _about_backups() -> str:
    return tr_count(
        "Deleted data leaves my backups within {count} day. So that no backup can bring it back, "
        "I keep a one-way hash of the id, and the date.",
        "Deleted data leaves my backups within {count} days. So that no backup can bring it back, "
        "I keep a one-way hash of the id, and the date.",
        LEAVES_BACKUPS_IN // DAY,
    )


def _what_is_stored(page: PageButtons) -> Post:
    stored = tr(
        "**What this bot stores about you**\n"
        "- Your Discord id, username and display name, in each server or DM where you have "
        "played.\n"
        "- Your challenges, matches, moves, ratings, titles, event entries and analyses.\n"
        "- Match files that you upload, your drills and your answers to puzzles.\n"
        "- Your settings, language, blocks and vacations, and any manager's act by you or about "
        "you."
    )
    stored += "\n" + tr("- The channels in which you asked to be told who is looking for a match.")
    if page.is_on:
        stored += "\n" + tr(
            "- Hashes of your links and sign-ins for the board in a browser, but no IP address."
        )
    kept = [
        tr("It reads a message only when someone chooses its command on that message."),
        tr("An opponent from another server, if you agree to play one, sees only a display name."),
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
        _about_backups(),
    ]
    buttons = [
        Button(tr("Export my data"), MY_DATA(), "primary"),
        Button(tr("Delete my data"), FORGET(), "danger"),
        Button(tr("Blocked players"), BLOCKED_PLAYERS()),
        *page.sign_out(),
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
        Button(tr("Yes, delete"), FORGET_NOW(), "danger"),
        Button(tr("Cancel"), PRIVACY()),
    ]
    return Post(f"{text}\n{_about_backups()}", [buttons])


@dataclass
class PrivacyCommands:
    _privacy: Privacy
    _page: PageButtons

    @Command("See what is stored about you, export it or delete it")
    @PRIVACY.handler
    async def privacy(self, request: Request) -> None:
        await request.reply.panel(_what_is_stored(self._page))

    @MY_DATA.handler
    async def export(self, request: Request) -> None:
        request.require_files()
        request.charge(EXPORT_COST)
        files = [("my-data.json", await self._privacy.export(request.person.user_id))]
        await request.reply.private(
            await asyncio.to_thread(with_files, tr("All that I store about you."), files)
        )

    @FORGET.handler
    async def ask_first(self, request: Request) -> None:
        await request.reply.panel(_before_deleting())

    @FORGET_NOW.handler
    async def forget(self, request: Request) -> None:
        await self._privacy.forget(request.person.user_id)
        await request.reply.panel(tr("Your data has been deleted."))
