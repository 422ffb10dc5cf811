"""Reading an uploaded match file. It has a process of its own, so no other work waits for it."""

from __future__ import annotations

import os
import sys
from time import process_time

from bot.coach.results import Upload
from bot.coach.review import check_length, check_record
from bot.coach.search.steps import Answer
from bot.core.catalogs import in_language
from bot.core.workers.serve import serve
from engine.files.formats import parse_any
from engine.files.mat.parsing import Word
from engine.files.mat.reading import as_analysed, record_from
from engine.files.mat.turns import left_unplayed
from engine.play.record import Record, moments
from engine.play.rules import Rules
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal

NICENESS = 10


def read_upload(data: bytes) -> Upload:
    """The limits are checked first, since playing through the games is nearly all of the cost."""
    file = parse_any(data)
    if isinstance(file, Snapshot):
        asked = {(file.position, frozenset(file.dice or ()))}
        return Upload(Record(Rules(file.length), ("", ""), ()), asked, file)
    rolls = (cell for game in file.games for cell in game.turns if cell.word is Word.ROLL)
    check_length(moves=sum(not left_unplayed(roll) for roll in rolls), games=len(file.games))
    record = as_analysed(record_from(file))
    check_record(record)
    games = (moment.before.game for moment in moments(record))
    return Upload(record, {(game.position, frozenset(game.dice or ())) for game in games})


def _answer(order: tuple[str, bytes]) -> Answer:
    language, data = order
    start = process_time()
    result: Upload | Refusal
    try:
        result = in_language(language, read_upload, data)
    except Refusal as refusal:
        result = refusal
    return Answer(result, process_time() - start)


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    serve(_answer)
