"""`barpoint analyze`: a match file's analysis, as text."""

import asyncio
import sys
from pathlib import Path

from bot.analysis import Analyst, Review
from bot.chat import words
from bot.study.records_cli import read_file
from bot.study.ui.posts.coach import blunder_lines, skill_line
from engine.mat import read_mat
from engine.record import Record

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


def analyze(path: Path) -> None:
    review = asyncio.run(_review(read_mat(read_file(path))))
    names = [words.plain(name) for name in review.names]
    for name, skill in zip(names, review.skills, strict=True):
        print(f"{name}: {skill_line(skill)}")
    for blunder in review.blunders[:ERRORS_SHOWN]:
        print("", *blunder_lines(blunder, names[blunder.player]), blunder.before.xgid, sep="\n")
