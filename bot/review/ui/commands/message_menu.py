"""The command on a message's own menu, which reads the position or the match in it."""

from collections.abc import Iterator
from pathlib import PurePath

import discord
from discord import app_commands

from bot.chat.request import Commands, Request, served
from bot.members.ui.settings import preferences_of
from bot.practice.ui.posts.hint import position_post
from bot.review.ui.commands.coach import analyse_file
from engine import InvalidId, Snapshot
from engine.language import tr
from engine.refusals import Refusal

MATCH_SUFFIXES = (".mat", ".sgf", ".xg", ".xgp")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".mp4", ".mov")

Said = discord.Message | discord.MessageSnapshot
"""A forward holds what was said in a snapshot."""


def _texts(said: Said) -> Iterator[str | None]:
    yield said.content
    for embed in said.embeds:
        yield from (embed.title, embed.description, embed.url, embed.footer.text)
        yield from (field.value for field in embed.fields)


def _suffix(file: discord.Attachment) -> str:
    return PurePath(file.filename).suffix.lower()


@app_commands.context_menu(name="Show position or match")
@served
async def read_message(request: Request, message: discord.Message) -> None:
    """A match file comes first, then an ID, and then any other file, which may hold either."""
    parts: list[Said] = [message, *message.message_snapshots]
    files = [f for part in parts for f in part.attachments if _suffix(f) not in PICTURE_SUFFIXES]
    if known := next((file for file in files if _suffix(file) in MATCH_SUFFIXES), None):
        await analyse_file(request, known)
        return
    try:
        snapshot = Snapshot.from_id("\n".join(filter(None, (t for p in parts for t in _texts(p)))))
    except InvalidId as error:
        if not files:
            text = tr("That message has no match file, and no position that I can read.")
            raise Refusal(f"{text} {error}") from None
        await analyse_file(request, files[0])
    else:
        await request.reply.private(position_post(snapshot, await preferences_of(request)))


COMMANDS: Commands = [read_message]
