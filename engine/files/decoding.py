"""From the bytes of a file that someone brings to its text, whichever program saved it."""

from collections.abc import Iterable
from typing import NamedTuple

CODE_PAGES = {
    **{f"cp{page}": f"Windows-{page}" for page in (1251, 1252, 1253, 1254)},
    "cp932": "Shift-JIS",
}
_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))


class Decoded(NamedTuple):
    text: str
    """Without the invisible marks that editors and web pages leave behind."""
    code_page: str | None
    """Such as `Windows-1251`, or None for Unicode. A few names are too little text to be sure of
    a code page, so show it, with the names, before storing them."""


def decode(data: bytes, code_pages: Iterable[str] = CODE_PAGES) -> Decoded:
    """Raises UnicodeError unless it is whole text, in Unicode or one of those code pages."""
    import chardet  # It takes 2 MB even unused, and the bot's own process seldom needs it.

    encoding = chardet.detect(
        data,
        include_encodings=(*_UNICODE, *code_pages),
        max_bytes=len(data) + 1,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise UnicodeError
    return Decoded(data.decode(encoding).translate(_INVISIBLE), CODE_PAGES.get(encoding))
