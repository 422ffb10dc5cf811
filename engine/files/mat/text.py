"""From a file's bytes to its lines, whichever editor saved it."""

import re

from engine.files.decoding import Decoded, decode
from engine.files.mat.errors import BadRecord, NoMatchFound
from engine.language import tr

MAX_BYTES = 1024 * 1024


def text_of(data: bytes) -> Decoded:
    try:
        return decode(data)
    except UnicodeError:
        raise NoMatchFound(
            tr("That is not a .mat match file, or not in a known encoding. Use UTF-8.")
        ) from None


def lines_of(data: bytes) -> tuple[list[str], str | None]:
    """With the code page that they were read in."""
    if len(data) > MAX_BYTES:
        raise BadRecord(tr("That file is over the limit of 1 MB for a .mat file."))
    text, code_page = text_of(data)
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    return re.split("[\r\n\x85\u2028\u2029]", text), code_page
