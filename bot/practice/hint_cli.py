"""`barpoint hint`: the ranked plays or the cube action, for people and for programs.

It searches in its own process: nobody else waits for it, and a worker would slow every line.
"""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterator
from typing import cast

from bot.coach import Chances, CubeVerdict, Hint, JudgedBy, wording
from bot.coach.limits import check
from bot.coach.results import DIGITS
from bot.coach.search import judge
from bot.coach.search.search import Search
from bot.practice.hints import read_id
from engine import Snapshot
from engine.board.notation import write_steps
from engine.refusals import Refusal
from engine.text.pasted import MAX_PASTE
from engine.text.rolls import roll_digits


def hint(question: str | None, rolls_ahead: int | None, *, as_json: bool) -> int:
    """With no question, answers each line of standard input. The status is 1 if any is refused."""
    search, status = Search(), 0
    try:
        for number, text in _lines() if question is None else [(0, question)]:
            try:
                snapshot = read_id(text)
                check(snapshot)
            except Refusal as refusal:
                status = 1
                if as_json:
                    print(json.dumps({"error": str(refusal)}), flush=True)
                else:
                    print(f"Line {number}: {refusal}" if number else refusal, file=sys.stderr)
                continue
            found = judge.hint(search, snapshot, _depth(search, snapshot, rolls_ahead))
            if as_json:
                print(json.dumps(_fields(snapshot, found)), flush=True)
            else:
                print(*_text(snapshot, found), sep="\n", end="\n\n" if number else "\n", flush=True)
    except BrokenPipeError:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status


def _lines() -> Iterator[tuple[int, str]]:
    """Those that are not blank, numbered. Of one that is too long, only enough to refuse it."""
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    is_wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    source = io.TextIOWrapper(raw, "utf-16" if is_wide else "utf-8", errors="replace")
    for number, line in enumerate(iter(lambda: source.readline(MAX_PASTE + 1), ""), 1):
        rest = line
        while len(rest) > MAX_PASTE and not rest.endswith("\n"):
            rest = source.readline(MAX_PASTE + 1)
        if line.replace("\ufeff", "").strip():
            yield number, line.removesuffix("\n")


def _depth(search: Search, snapshot: Snapshot, rolls_ahead: int | None) -> int:
    if rolls_ahead is None:
        return judge.DEEP
    # Our networks look a second roll ahead only when asked for more than a hint's depth.
    if rolls_ahead >= 2 and search.judge_of(snapshot.position) is JudgedBy.NETWORKS:
        return judge.DEEP + 1
    return rolls_ahead + 1


def _text(snapshot: Snapshot, found: Hint) -> Iterator[str]:
    yield f"{snapshot.id} {roll_digits(snapshot.dice)}" if snapshot.dice else snapshot.id
    if found.accept is not None:
        yield "Accept the resignation." if found.accept else "Refuse the resignation."
    if cube := found.cube:
        yield f"Cube: {cube.action}."
        yield wording.cube_equities(cube)
        yield from wording.cube_chances(cube, snapshot.position)
    elif found.plays:
        width = max(len(write_steps(play.steps)) for play in found.plays)
        among = [play.chances for play in found.plays]
        for place, play in enumerate(found.plays, 1):
            loss = f"({play.equity - found.plays[0].equity:+.3f})" if place > 1 else ""
            chances = wording.play_chances(play.chances, among, snapshot.position)
            written = write_steps(play.steps)
            yield f"{place}. {written:<{width}}  {play.equity:+z.3f} {loss:<8}  {chances}"
    else:
        if snapshot.dice:
            yield "That roll cannot be played."
        yield wording.roller_chances(found.chances, snapshot.position)


def _fields(snapshot: Snapshot, found: Hint) -> dict[str, object]:
    return {
        "id": snapshot.id,
        "game": snapshot.position.variant,
        "evaluator": found.judged_by,
        "dice": snapshot.dice and sorted(snapshot.dice, reverse=True),
        "plays": [
            {
                "play": write_steps(play.steps),
                "equity": round(play.equity, DIGITS),
                "chances": _chances(play.chances),
            }
            for play in found.plays
        ],
        "cube": found.cube and _cube(found.cube),
        "chances": _chances(found.chances),
        "accept_resignation": found.accept,
    }


def _chances(chances: Chances) -> dict[str, float]:
    return chances.rounded()._asdict()


def _cube(cube: CubeVerdict) -> dict[str, object]:
    return {
        "action": cube.action,
        "should_double": cube.should_double,
        "should_take": cube.should_take,
        "should_beaver": cube.should_beaver,
        "no_double": round(cube.no_double, DIGITS),
        "take": round(cube.take, DIGITS),
        "drop": round(cube.drop, DIGITS),
    }
