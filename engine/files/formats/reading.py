"""Choosing the reader for a file. Each gives the same cells, which one set of rules then checks."""

import re
from contextlib import suppress

from engine.board.position import InvalidId
from engine.files.formats import others, sgf, xg
from engine.files.mat.errors import BadRecord, NoMatchFound
from engine.files.mat.parsing import ParsedFile, parse_file
from engine.files.mat.reading import record_from
from engine.language import tr
from engine.play.record import Record
from engine.play.snapshot import Snapshot

MAX_FILE_BYTES = 4 * 1024 * 1024
"""An analysed .sgf takes about 75 KB a game. A .mat file has a lower limit of its own."""
_WHOLE_GAME = re.compile(r"(?m)^(?:Game|Match|Session) statistics| wins +[0-9]+ points?\s*$")
"""What a game's text export has after its boards, of which there may be only one."""


def read_any(data: bytes) -> Record | Snapshot:
    """The match or the lone position in a .mat, .sgf, .xg or .xgp file, or BadRecord."""
    file = parse_any(data)
    return file if isinstance(file, Snapshot) else record_from(file)


def parse_any(data: bytes) -> ParsedFile | Snapshot:
    others.refuse_binary(data)
    if len(data) > MAX_FILE_BYTES:
        raise BadRecord(tr("That file is over the limit of 4 MB for a match file."))
    if data.startswith(xg.MAGIC):
        return xg.parse_xg(data)
    if sgf.OPENING.match(others.opening_text(data)):
        return sgf.parse_sgf(data)
    try:
        return parse_file(data)
    except NoMatchFound:
        if position := _lone_id(data):
            return position
        raise BadRecord(others.why_unread(data)) from None


def _lone_id(data: bytes) -> Snapshot | None:
    """A position exported as text, or a long paste, which Discord makes into a file.

    The ID needs its label, since any file may hold 14 letters that read as a Position ID.
    """
    if len(data) <= others.OPENING_BYTES:
        text = others.opening_text(data)
        if _WHOLE_GAME.search(text):
            return None
        with suppress(InvalidId):
            return Snapshot.from_id(text) if "XGID=" in text or "Position ID" in text else None
    return None
