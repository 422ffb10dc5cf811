"""Small pieces of wording, and the one place where users' text is made safe to show."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Protocol

from bot.core.person import name_to_show
from bot.core.places import is_other_dm
from engine.language import tr

MAX_NAME = 32
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#-]")
# A zero-width space after these keeps Discord from seeing a mention, link, emoji or list.
_ACTIVE = re.compile(r"[@:.]|<")
_JOINER = "\u200d"


_withheld = ContextVar("withheld", default=False)
are_withheld = _withheld.get


@contextmanager
def withheld() -> Iterator[None]:
    """Word messages without what users chose, which is all that AutoMod can object to."""
    token = _withheld.set(True)
    try:
        yield
    finally:
        _withheld.reset(token)


def plain(text: str, limit: int = MAX_NAME) -> str:
    """One short visible line, for places where Discord reads no markup."""
    kept = (c for c in text[:200] if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    text = " ".join("".join(kept).split())
    return (text if len(text) <= limit else text[: limit - 1] + "…") or "?"


def safe(text: str, limit: int = MAX_NAME, instead: str = "…") -> str:
    """Users' text as text: it cannot format, link, ping, or turn the line around.

    `instead` stands for it while users' words are withheld.
    """
    return _escaped(instead if are_withheld() else text, limit)


@lru_cache(maxsize=2048)
def _escaped(text: str, limit: int) -> str:
    text = plain(text, limit)
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        text = f"\u2068{text}\u2069"
    return _ACTIVE.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


class Named(Protocol):
    @property
    def name(self) -> str: ...


def called(player: Named) -> str:
    """Their name, not yet made safe."""
    return name_to_show(player.name, getattr(player, "user_id", None))


def name(player: Named) -> str:
    return f"**{safe(called(player), instead=tr('A player'))}**"


def mention(user_id: int) -> str:
    return f"<@{user_id}>"


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    server = "@me" if not guild_id or is_other_dm(guild_id, channel_id) else abs(guild_id)
    channel = f"https://discord.com/channels/{server}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def latest(lines: Sequence[str], limit: int, separator: str = "\n") -> str:
    """As many of the last lines as fit in `limit` characters."""
    for start in range(len(lines)):
        text = separator.join(["…", *lines[start:]] if start else lines)
        if len(text) <= limit:
            return text
    return ""
