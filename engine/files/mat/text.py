"""From a file's bytes to its lines, whichever editor saved it."""

import re

from charset_normalizer import from_bytes

from engine.files.mat.errors import BadRecord, NoMatchFound
from engine.language import tr

MAX_BYTES = 1024 * 1024

# Without ASCII in the list, the library gives valid UTF-8 no precedence over the others.
_ENCODINGS = [
    *("ascii", "utf_8", "cp932", "cp1252"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
_INVISIBLE = re.compile("[\0\x1a\u200b\u200e\u200f\u2060\ufeff]")


def text_of(data: bytes) -> str:
    # The default threshold is for prose, and turns down a match between names full of symbols.
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    if (best := decoded.best()) is None:
        raise NoMatchFound(
            tr("That is not a .mat match file, or not in a known encoding. Use UTF-8.")
        )
    return _INVISIBLE.sub("", str(best))


def lines_of(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise BadRecord(tr("That file is over the limit of 1 MB for a .mat file."))
    text = text_of(data).replace("\r\r\n", "\n").replace("\r\n", "\n")
    return re.split("[\r\n\x85\u2028\u2029]", text)
