"""The gettext catalogs in assets/locales. Each folder there is a language."""

from collections.abc import Callable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import assets
from engine.language import CATALOGS, ENGLISH, speaking

T = TypeVar("T")

FOLDER = Path(assets.__file__).with_name("locales")
SCRIPTS = "assets/web/"
_INSIDE = "LC_MESSAGES/messages.po"
_page_words: dict[str, dict[str, str]] = {}


def path_of(code: str) -> Path:
    return FOLDER / code / _INSIDE


def codes() -> list[str]:
    """English, which needs no catalog, and then the others."""
    return [ENGLISH, *sorted(path.parts[-3] for path in FOLDER.glob(f"*/{_INSIDE}"))]


def name_of(code: str) -> str:
    """In the language itself, so that whoever needs it can find it."""
    name = Locale.parse(code).get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def load(code: str) -> None:
    """Compiled in memory, so that correcting a translation is editing one text file."""
    if code not in CATALOGS:
        compiled = BytesIO()
        with path_of(code).open("rb") as source:
            catalog = read_po(source)
        write_mo(compiled, catalog)
        CATALOGS[code] = GNUTranslations(BytesIO(compiled.getvalue()))
        _page_words[code] = {
            f"{text.context}|{text.id}" if text.context else str(text.id): str(text.string)
            for text in catalog
            if text.string
            and not (text.fuzzy or text.pluralizable)
            and any(place.startswith(SCRIPTS) for place, _ in text.locations)
        }


def page_words(code: str) -> dict[str, str]:
    """The translations of the scripts' texts, by the English or by `meaning|English`."""
    load(code)
    return _page_words.get(code, {})


def for_locale(locale: str) -> str:
    """The language for one of Discord's locales, such as `pt-BR`."""
    nearest = (locale.replace("-", "_"), locale.partition("-")[0])
    return next((code for code in nearest if code in CATALOGS), ENGLISH)


def in_language(code: str, work: Callable[..., T], *arguments: Any) -> T:
    """For a thread or a worker process, which the language in force does not reach."""
    load(code)
    with speaking(code):
        return work(*arguments)
