"""Every sentence that a player reads passes through here, and leaves in the language in force.

The first arguments of these functions are extracted for the catalogs, so they are literals: whole
sentences, with named placeholders. Only `tr` may be given a text that `translatable` has marked.
"""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar, Token
from gettext import NullTranslations

ENGLISH = "en"

CATALOGS: dict[str, NullTranslations] = {ENGLISH: NullTranslations()}
"""By language code. The engine reads no files, so whoever has more adds them."""

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_NO_DIRECTION = dict.fromkeys(map(ord, DIRECTION_MARKS))

_in_force = ContextVar("language", default=ENGLISH)


def language() -> str:
    """The code of the language in force. Whatever caches words has it in its key."""
    return _in_force.get()


def speak(code: str) -> Token[str]:
    """Put a language in force for this task and those that it starts. An unknown one is English."""
    return _in_force.set(code if code in CATALOGS else ENGLISH)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = speak(code)
    try:
        yield
    finally:
        _in_force.reset(token)


def tr(text: str, /, **values: object) -> str:
    translated = CATALOGS[language()].gettext(text)
    return translated.format(**values) if values else translated


def tr_count(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which is also the value of `{count}`."""
    return CATALOGS[language()].ngettext(one, many, count).format(count=count, **values)


def tr_as(meaning: str, text: str, /, **values: object) -> str:
    """For a text that English uses in two senses, such as "Double"."""
    return CATALOGS[language()].pgettext(meaning, text).format(**values)


def folded(text: str) -> str:
    """For comparing typed words: no case, no accents, and one letter for Turkish's four i's."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.replace("\N{LATIN SMALL LETTER DOTLESS I}", "i").strip()


def undirected(text: str) -> str:
    """Without the invisible marks that can turn the text around them backwards."""
    return text.translate(_NO_DIRECTION)


def translatable(text: str, /) -> str:
    """Mark a constant, which is made before any language is in force. `tr` translates it later."""
    return text
