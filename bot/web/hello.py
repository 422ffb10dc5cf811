"""The first message on a socket: who the visitor is, and how they like the page."""

from typing import Any

from bot.core import catalogs
from bot.render.kit.theme import theme_table
from bot.web.visitor import Message, Visitor


class Hello(Message, tag="hello"):
    name: str
    language: str
    words: dict[str, str]
    theme: dict[str, Any]
    mirrored: bool
    pips: bool
    simple: bool


def hello(visitor: Visitor) -> Hello:
    liked = visitor.preferences
    return Hello(
        name=visitor.person.name,
        language=visitor.language,
        words=catalogs.page_words(visitor.language),
        theme=theme_table(liked.theme),
        mirrored=liked.mirrored,
        pips=liked.pips,
        simple=liked.simple,
    )
