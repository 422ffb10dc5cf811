"""What makes a position fit to be a daily puzzle, and the stock of such, which needs no engine."""

from functools import cache
from importlib.resources import files
from random import Random

from bot.coach import Judged
from bot.core.storage.json_columns import from_json
from engine import Snapshot
from engine.board.position import START, pips

FILE = "study/puzzles.jsonl"
CLEAR = 0.06
"""The equity by which a daily puzzle's answer beats the next best."""
OBVIOUS = 0.3
"""With a wider gap than this there is nothing to think about."""
OPENING_PIPS = 50
"""Until both sides together have moved this far, the position may come up in anyone's match."""


def is_clear(gap: float) -> bool:
    return CLEAR <= gap <= OBVIOUS


def is_standard(snapshot: Snapshot) -> bool:
    return snapshot.position.variant == START.variant


def is_past_opening(snapshot: Snapshot) -> bool:
    left = pips(snapshot.position.mover) + pips(snapshot.position.opponent)
    return abs(2 * pips(START.mover) - left) >= OPENING_PIPS


@cache
def lines() -> list[str]:
    return (files("assets") / FILE).read_text("utf-8").splitlines()


def from_stock(guild_id: int, used: int) -> Judged:
    """Each server has its own order, so that one's answer does not give away another's puzzle."""
    order = Random(guild_id).sample(lines(), len(lines()))
    return from_json(order[used % len(order)], Judged)
