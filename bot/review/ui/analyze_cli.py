"""`barpoint analyze`: the analysis of a file's match or position, as text."""

import asyncio
import sys
from pathlib import Path

from bot.chat import words
from bot.coach import Analyst
from bot.coach.wording import judge_notes
from bot.members.values import Preferences
from bot.practice.ui.hint_posts import hint_post
from bot.render.board.wording import COLOURS
from bot.review.records_cli import read_file, show, warn
from bot.review.ui.posts.verdicts import blunder_lines
from bot.review.wording import skill_line
from engine.files.formats import read_any
from engine.files.mat.reading import as_analysed
from engine.play.snapshot import Snapshot

ERRORS_SHOWN = 10


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"Analysing… {done / max(total, 1):.0%}", end="\r", file=sys.stderr)


async def _analyze(path: Path, analyst: Analyst) -> None:
    found = read_any(read_file(path))
    try:
        if isinstance(found, Snapshot):
            show(found.id)
            show(hint_post(await analyst.hint(found, 0), found, COLOURS, Preferences()).text)
            return
        warn(path, found)
        review = await analyst.review(as_analysed(found), 0, _progress)
    finally:
        await analyst.close()
    names = [words.plain(name) for name in review.names]
    for name, skill in zip(names, review.skills, strict=True):
        show(skill_line(skill, name))
    for note in judge_notes(review.judged_by):
        show(note)
    for blunder in review.blunders[:ERRORS_SHOWN]:
        show("\n".join(["", *blunder_lines(blunder, names[blunder.player]), blunder.before.id]))


def analyze(path: Path) -> None:
    asyncio.run(_analyze(path, Analyst()))
