"""What a browser fetches to show every screen."""

import msgspec

from bot.core import catalogs
from bot.web.door.files import load_files

MOST_KB = 150


def page_kilobytes() -> float:
    """Every file as it is served, and the longest words, which a socket does not compress."""
    words = max(len(msgspec.json.encode(catalogs.page_words(code))) for code in catalogs.codes())
    return (words + sum(len(file.packed) for file in load_files().values())) / 1000
