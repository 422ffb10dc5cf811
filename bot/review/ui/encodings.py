"""Asking whether the names in a file that is not Unicode were read right."""

from contextlib import suppress

import discord

from bot.chat import words
from bot.chat.post import Button, Option, Post, menu_of
from bot.chat.verbs import Verb
from engine.files.decoding import CODE_PAGES
from engine.language import tr
from engine.refusals import Refusal

MOST_WAITING = 500

READ_AS = Verb[str, bool, str]("read-as")
"""A waiting file's key, whether its names are agreed, and a code page."""


class WaitingFiles:
    """Nothing is stored until the names are agreed, so these are only Discord's links to them."""

    def __init__(self) -> None:
        self._files: dict[tuple[int, str], discord.Attachment] = {}

    def add(self, user_id: int, file: discord.Attachment) -> str:
        self._files[user_id, key := str(file.id)] = file
        if len(self._files) > MOST_WAITING:
            del self._files[next(iter(self._files))]
        return key

    def get(self, user_id: int, key: str) -> discord.Attachment:
        if (user_id, key) not in self._files:
            raise Refusal(tr("I no longer have that file. Send it again."))
        return self._files[user_id, key]


def as_utf8(data: bytes, page: str) -> bytes:
    if page in CODE_PAGES:
        with suppress(UnicodeError):
            return data.decode(page).encode()
    raise Refusal(tr("That file cannot be in that encoding. Choose another."))


def names_post(key: str, names: tuple[str, str], code_page: str) -> Post:
    """Each of the other encodings is offered with what it would make of the names."""
    page = next(page for page, label in CODE_PAGES.items() if label == code_page)
    written = [name.encode(page, "replace") for name in names]
    others = [
        Option(
            label,
            READ_AS(key, False, other),
            " · ".join(words.plain(name.decode(other, "replace")) for name in written),
        )
        for other, label in CODE_PAGES.items()
        if other != page
    ]
    text = tr(
        "That file is not Unicode. Read as {encoding}, its players are **{first}** and "
        "**{second}**. Are those names right? Nothing has been stored yet.",
        encoding=code_page,
        first=words.safe(names[0]),
        second=words.safe(names[1]),
    )
    agree = Button(tr("Confirm"), READ_AS(key, True, page), "primary")
    return Post(text, [[agree], menu_of(tr("No, it is another encoding…"), others)])
