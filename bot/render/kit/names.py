"""Whatever people call themselves, made safe to draw or to read aloud."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from glob import escape
from itertools import count
from typing import NamedTuple

from bot.render.kit.fonts import has_glyph
from bot.render.kit.text import ELLIPSIS, shortened, text_width

MAX_TEXT = 200
"""Characters of a name or caption that are looked at; no picture has room for more."""
_MARKS_PER_LETTER = 2
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
"""No name has these, since cleaning lowers them."""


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


def drawn_names(names: Sequence[Name | str], fallbacks: Iterable[str]) -> list[str]:
    """Each as `drawn_name` has it, and with their username where two would look the same."""
    drawn = list(map(drawn_name, names, fallbacks))
    people = Counter(text for _, text in set(zip(names, drawn, strict=True)))
    usernames = ["" if isinstance(name, str) else drawable(name.username) for name in names]
    return [
        f"{text} ({username})" if people[text] > 1 and username not in ("", text) else text
        for text, username in zip(drawn, usernames, strict=True)
    ]


def told_apart(name: str, among: Collection[str], width: int, size: int) -> str:
    """A drawn name, cut in the middle if losing its end would make it pass for another's.

    `among` has the picture's drawn names, and `size` is the least at which this one is written.
    Whatever room each has, no two come out the same: the last resort is a number.
    """
    others = [other for other in among if other != name and other[:1] == name[:1]]
    if not others or text_width(name, size) <= width:
        return name

    def is_clear(cut: str) -> bool:
        """Whether it can be read as this name, and as no other."""
        pattern = escape(cut).replace(ELLIPSIS, "*")
        return fnmatchcase(name, pattern) and not any(
            fnmatchcase(other, pattern) for other in others
        )

    def after_start(end: str) -> str:
        room = width - text_width(end, size)
        return shortened(name, room, size) + end

    if is_clear(shortened(name, width, size)):
        return name
    cuts = map(after_start, _ends(name, others, width * 3 // 5, size))
    numbered = after_start(str(sorted({name, *among}).index(name) + 1).translate(_RAISED))
    return next(filter(is_clear, cuts), numbered)


def _shared(name: str, other: str) -> int:
    """How many letters they begin with alike."""
    return next(n for n in count() if name[n : n + 1] != other[n : n + 1])


def _ends(name: str, others: Collection[str], width: int, size: int) -> Iterator[str]:
    """What might set a name apart: its words from where another differs, or else its letters."""
    for differs in sorted({_shared(name, other) for other in others}, reverse=True):
        word = name.rfind(" ", 0, differs) + 1
        for start in filter(None, (word, max(0, differs - 3), differs)):
            if end := name[start:].strip():
                yield shortened(end, width, size)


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
