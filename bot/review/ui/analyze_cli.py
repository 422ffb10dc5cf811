"""`barpoint analyze`: the analysis of a file's match or position, as text."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

from bot.chat import words
from bot.coach import Analyst
from bot.members.values import Preferences
from bot.practice.ui.hint_posts import hint_post
from bot.render.board.wording import COLOURS
from bot.review.records_cli import read_file, show, warn
from bot.review.ui.posts.summary import skill_line
from bot.review.ui.posts.verdicts import blunder_lines
from engine.files.formats import read_any
from engine.files.mat.reading import as_analysed
from engine.play.snapshot import Snapshot

Answer = TypeVar("Answer")

ERRORS_SHOWN = 10


def _progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"Analysing… {done / max(total, 1):.0%}", end="\r", file=sys.stderr)


async def _ask(question: Callable[[Analyst], Awaitable[Answer]]) -> Answer:
    analyst = Analyst()
    try:
        return await question(analyst)
    finally:
        await analyst.close()


def analyze(path: Path) -> None:
    found = read_any(read_file(path))
    if isinstance(found, Snapshot):
        show(found.id)
        hint = asyncio.run(_ask(lambda analyst: analyst.hint(found, 0)))
        show(hint_post(hint, found, COLOURS, Preferences()).text)
        return
    warn(path, found)
    review = asyncio.run(_ask(lambda analyst: analyst.review(as_analysed(found), 0, _progress)))
    names = [words.plain(name) for name in review.names]
    for name, skill in zip(names, review.skills, strict=True):
        show(skill_line(skill, name))
    for blunder in review.blunders[:ERRORS_SHOWN]:
        show("\n".join(["", *blunder_lines(blunder, names[blunder.player]), blunder.before.id]))
