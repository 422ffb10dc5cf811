"""A Post as discord.py's keyword arguments."""

import io
from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot.chat.post import Menu, PersonMenu, Post, Row
from bot.chat.sending.drawing import Drawing
from bot.core.catalogs import in_language

MAX_TEXT = 2000
MAX_ALT = 1024
MAX_LABEL = 80
MAX_DESCRIPTION = 100
"""Of a command or its option, and also the limit on each text of a menu's option."""
MAX_PLACEHOLDER = 150


def _view(rows: Sequence[Row]) -> discord.ui.View:
    """Texts are cut to Discord's limits, since one that is too long loses the whole message."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        if isinstance(row, PersonMenu):
            prompt = row.placeholder[:MAX_PLACEHOLDER]
            select = discord.ui.RoleSelect if row.of_roles else discord.ui.UserSelect
            view.add_item(select(custom_id=row.id, placeholder=prompt, row=number))
        elif isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=label[:MAX_DESCRIPTION],
                    value=value,
                    description=description and description[:MAX_DESCRIPTION],
                )
                for label, value, description in row.options
            ]
            prompt = row.placeholder[:MAX_PLACEHOLDER]
            view.add_item(
                discord.ui.Select(custom_id=row.id, placeholder=prompt, options=options, row=number)
            )
        else:
            for label, id, style, on in row:
                view.add_item(
                    discord.ui.Button(
                        label=label[:MAX_LABEL],
                        custom_id=None if style == "link" else id,
                        url=id if style == "link" else None,
                        style=discord.ButtonStyle[style],
                        disabled=not on,
                        row=number,
                    )
                )
    # A stopped view is never stored by discord.py. Clicks are routed by their ids instead.
    view.stop()
    return view


class Payload:
    """A post with its picture drawn. It can be sent more than once, by any route."""

    def __init__(self, post: Post, text: str, files: list[tuple[str, bytes, str]]) -> None:
        self._post, self._text, self._files = post, text, files

    @classmethod
    async def of(cls, post: Post, drawing: Drawing, *, can_attach: bool) -> "Payload":
        text, picture = post.text, post.picture
        files = [(filename, data, filename) for filename, data in post.files]
        if picture and can_attach:
            png = await drawing.drawn(partial(in_language, picture.language, picture.draw))
            files.append((picture.filename, png, picture.alt[:MAX_ALT]))
        elif picture and picture.as_text:
            # A backtick in a name would end the block early.
            drawn = in_language(picture.language, picture.as_text).replace("`", "'")
            board = f"\n```\n{drawn}\n```"
            text = text[: MAX_TEXT - len(board)] + board
        return cls(post, text[:MAX_TEXT], files)

    @property
    def has_uploads(self) -> bool:
        return bool(self._files)

    def _uploads(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(data), filename, description=alt)
            for filename, data, alt in self._files
        ]

    def to_send(self) -> dict[str, Any]:
        users = [discord.Object(user_id) for user_id in self._post.ping]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, replied_user=False, users=users or False
        )
        arguments: dict[str, Any] = {"content": self._text, "allowed_mentions": mentions}
        if self._post.rows:
            arguments["view"] = _view(self._post.rows)
        if self._files:
            arguments["files"] = self._uploads()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Replaces the whole message: what the post lacks is removed."""
        return {
            "content": self._text,
            "allowed_mentions": discord.AllowedMentions.none(),
            "view": _view(self._post.rows) if self._post.rows else None,
            "attachments": self._uploads(),
        }
