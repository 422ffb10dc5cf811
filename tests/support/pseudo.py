"""Made-up languages, which show whose language a text is in and whether it was translated."""

import re
from gettext import NullTranslations

from engine.language import CATALOGS


class Pseudo(NullTranslations):
    """Every letter outside a placeholder becomes `letter`, so only untranslated words survive."""

    def __init__(self, letter):
        super().__init__()
        self.letter = letter

    def gettext(self, message):
        kept = r"\{[^{}]*\}|`[^`]*`|<[^<>]*>"
        return re.sub(f"({kept})|[A-Za-z]", lambda found: found[1] or self.letter, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, meaning, message):
        return self.gettext(message)


def add_pseudo_languages(monkeypatch):
    """Discord's `bg` is then written in Ж, `uk` in Ю and `cs` in Ř."""
    for code, letter in {"bg": "Ж", "uk": "Ю", "cs": "Ř"}.items():
        monkeypatch.setitem(CATALOGS, code, Pseudo(letter))


def english_in(text, *allowed):
    """The Latin words outside code, links and Discord's own markup, less those allowed."""
    bare = re.sub(r"`[^`]*`|<[^<>]*>|https://\S+", " ", text)
    return set(re.findall(r"[A-Za-z]{2,}", bare)) - {"bar", "off", "PR", "XGID", *allowed}
