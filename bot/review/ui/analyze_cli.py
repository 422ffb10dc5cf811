"""`barpoint analyze`: the analysis of a file's match or position, as text."""

import asyncio
import sys
from pathlib import Path

from bot.chat import words
from bot.coach import Analyst, Hint, Review
from bot.members.values import Preferences
from bot.practice.ui.posts.hint import hint_post
from bot.render.board.wording import COLOURS
from bot.review.records_cli import read_file, show, warn
from bot.review.ui.posts.coach import skill_line
from bot.review.ui.posts.verdicts import blunder_lines
from engine.files.formats import read_any
from engine.files.mat.reading import as_analysed
from engine.play.record import Record
from engine.play.snapshot import Snapshot

ERRORS_SHOWN = 10


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"Analysing… {done / max(total, 1):.0%}", end="\r", file=sys.stderr)


async def _review(record: Record) -> Review:
    analyst = Analyst()
    try:
        return await analyst.review(record, 0, _progress)
    finally:
        await analyst.close()


async def _hint(snapshot: Snapshot) -> Hint:
    analyst = Analyst()
    try:
        return await analyst.hint(snapshot, 0)
    finally:
        await analyst.close()


def analyze(path: Path) -> None:
    found = read_any(read_file(path))
    if isinstance(found, Snapshot):
        show(found.id)
        show(hint_post(asyncio.run(_hint(found)), found, COLOURS, Preferences()).text)
        return
    warn(path, found)
    review = asyncio.run(_review(as_analysed(found)))
    names = [words.plain(name) for name in review.names]
    for name, skill in zip(names, review.skills, strict=True):
        show(skill_line(skill, name))
    for blunder in review.blunders[:ERRORS_SHOWN]:
        show("\n".join(["", *blunder_lines(blunder, names[blunder.player]), blunder.before.id]))
