"""From a file's bytes to its lines, whichever editor saved it."""

import codecs
import re
from contextlib import suppress

from engine.mat.errors import BadRecord

MAX_BYTES = 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# One such character is what an accented Latin letter and its neighbour can decode to.
_JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]{2}")
_INVISIBLE = re.compile("[\0\x1a\u200b\u200e\u200f\u2060\ufeff]")


def lines_of(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise BadRecord("That file is over the limit of 1 MB for a match file.")
    text = _INVISIBLE.sub("", _decoded(data))
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    return re.split("[\r\n\x85\u2028\u2029]", text)


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if encoding := _wide_encoding(data):
        return data.decode(encoding, "replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    with suppress(UnicodeDecodeError):
        if _JAPANESE.search(text := data.decode("cp932")):
            return text
    return data.decode("cp1252", "replace")


def _wide_encoding(data: bytes) -> str:
    """A match file is nearly all ASCII, so the places of its zero bytes give its encoding away."""
    zeros = tuple(data[at::4].count(0) > len(data) / 8 for at in range(4))
    encodings: dict[tuple[bool, ...], str] = {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }
    return encodings.get(zeros, "")
