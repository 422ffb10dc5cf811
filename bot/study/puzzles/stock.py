"""The stock of puzzles for each game, which needs no engine."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from random import Random

from bot.coach import Judged
from bot.core.storage.json_columns import from_json

FOLDER = files("assets") / "study" / "puzzles"


@cache
def stock_of(game: str) -> list[Judged]:
    lines = (FOLDER / f"{game}.jsonl").read_text("utf-8").splitlines()
    return [from_json(line, Judged) for line in lines]


def from_stock(guild_id: int, game: str, used: int, recent: Sequence[Judged]) -> Judged:
    """The next that is not among the server's `recent` puzzles, or else the earliest of those.

    Each server has its own order, so that one's answer does not give away another's puzzle.
    """
    order = Random(guild_id).sample(stock_of(game), len(stock_of(game)))
    start, asked = used % len(order), {each.id: place for place, each in enumerate(recent)}
    return min(order[start:] + order[:start], key=lambda each: asked.get(each.id, -1))
