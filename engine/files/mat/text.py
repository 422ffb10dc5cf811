"""From a file's bytes to its lines, whichever editor saved it."""

import re

from engine.files.decoding import decode
from engine.files.mat.errors import BadRecord, NoMatchFound
from engine.language import tr

MAX_BYTES = 1024 * 1024


def text_of(data: bytes) -> str:
    try:
        return decode(data).text
    except UnicodeError:
        raise NoMatchFound(
            tr("That is not a .mat match file, or not in a known encoding. Use UTF-8.")
        ) from None


def lines_of(data: bytes) -> list[str]:
    if len(data) > MAX_BYTES:
        raise BadRecord(tr("That file is over the limit of 1 MB for a .mat file."))
    text = text_of(data).replace("\r\r\n", "\n").replace("\r\n", "\n")
    return re.split("[\r\n\x85\u2028\u2029]", text)
