"""A Post as discord.py's keyword arguments."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.delivery.easel import Easel
from bot.messages.post import Menu, Post, Row

MAX_TEXT = 2000
MAX_ALT = 1024
_ACTION_ROW, _BUTTON, _SELECT = 1, 2, 3
_STYLES = {style.name: style.value for style in discord.ButtonStyle}


def _row(row: Row) -> dict[str, Any]:
    if isinstance(row, Menu):
        options = [{k: v for k, v in option._asdict().items() if v} for option in row.options]
        menu = {"custom_id": row.id, "placeholder": row.placeholder, "options": options}
        return {"type": _ACTION_ROW, "components": [{"type": _SELECT, **menu}]}
    buttons = [
        {
            "type": _BUTTON,
            "label": label,
            "custom_id": id,
            "style": _STYLES[style],
            "disabled": not on,
        }
        for label, id, style, on in row
    ]
    return {"type": _ACTION_ROW, "components": buttons}


class _Controls(discord.ui.View):
    """Rows that go straight to Discord's JSON: an Item for each button would never be used."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        # A stopped view is never stored by discord.py. Clicks are routed by their ids instead.
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [_row(row) for row in self._rows]


class Payload:
    """A post with its picture drawn. It can be sent more than once, by any route."""

    def __init__(self, post: Post, text: str, files: list[tuple[str, bytes, str]]) -> None:
        self._post, self._text, self._files = post, text, files

    @classmethod
    async def of(cls, post: Post, easel: Easel, *, can_attach: bool) -> "Payload":
        text, picture = post.text, post.picture
        files = [(filename, data, filename) for filename, data in post.files]
        if picture and can_attach:
            files.append((picture.filename, await easel.drawn(picture.draw), picture.alt[:MAX_ALT]))
        elif picture and picture.as_text:
            # A backtick in a name would end the block early.
            board = f"\n```\n{picture.as_text().replace('`', chr(39))}\n```"
            text = text[: MAX_TEXT - len(board)] + board
        return cls(post, text[:MAX_TEXT], files)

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
            arguments["view"] = _Controls(self._post.rows)
        if self._files:
            arguments["files"] = self._uploads()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """Replaces the whole message: what the post lacks is removed."""
        return {
            "content": self._text,
            "allowed_mentions": discord.AllowedMentions.none(),
            "view": _Controls(self._post.rows) if self._post.rows else None,
            "attachments": self._uploads(),
        }
