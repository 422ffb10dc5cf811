"""Whatever people call themselves, made safe to draw or to read aloud."""

import unicodedata
from typing import NamedTuple

from bot.render.kit.fonts import has_glyph
from bot.render.kit.text import ELLIPSIS

MAX_TEXT = 200
"""Characters of a name or caption that are looked at; no picture has room for more."""
_MARKS_PER_LETTER = 2


class Name(NamedTuple):
    """The username is drawn when the fonts lack the display name's letters."""

    display: str
    username: str = ""


def clean(text: str) -> str:
    """One line of plain letters: no control characters, direction overrides or piled-up accents."""
    if text.isascii() and text.isprintable():  # Every caption comes this way three times.
        return " ".join(text[:MAX_TEXT].split())
    kept = []
    marks = 0
    for character in unicodedata.normalize("NFKC", text[:MAX_TEXT])[:MAX_TEXT]:
        kind = unicodedata.category(character)[0]
        if character.isspace():
            kept.append(" ")
        elif kind != "C":
            marks = marks + 1 if kind == "M" else 0
            if marks <= _MARKS_PER_LETTER:
                kept.append(character)
    return " ".join("".join(kept).split())


def drawable(text: str) -> str:
    """Cleaned text without what the font lacks, or loose accents, which BASIC layout misplaces."""
    text = clean(text)
    if text.isascii():
        return text
    kept = (c for c in text if unicodedata.category(c)[0] != "M" and has_glyph(c))
    return " ".join("".join(kept).split())


def drawn_name(name: Name | str, fallback: str) -> str:
    """The display name, else the username, else what can be drawn of either, else `fallback`."""
    choices = [clean(text) for text in _choices(name)]
    whole = [text for text in choices if all(has_glyph(c) for c in text if c.isalnum())]
    for text in map(drawable, whole + choices):
        if any(character.isalnum() for character in text):
            return text
    return fallback


def after_name(sentence: str, name: Name | str) -> str | None:
    """What follows the name in a sentence that begins with it, or None."""
    start, text = clean(_choices(name)[0]) + " ", clean(sentence)
    return text.removeprefix(start) if text.startswith(start) else None


def spoken_name(name: Name | str, fallback: str, limit: int = 32) -> str:
    """A name for a screen reader, which needs no font, in at most `limit` characters."""
    text = next(filter(None, map(clean, _choices(name))), fallback)
    return text if len(text) <= limit else text[: limit - 1] + ELLIPSIS


def _choices(name: Name | str) -> tuple[str, ...]:
    return (name,) if isinstance(name, str) else name
