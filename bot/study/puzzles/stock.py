"""The puzzles from self-play, which need no engine."""

from functools import cache
from importlib.resources import files
from random import Random

from bot.study.puzzles.problems import Problem

FILE = "study/puzzles.jsonl"


@cache
def lines() -> list[str]:
    return (files("assets") / FILE).read_text("utf-8").splitlines()


def from_stock(guild_id: int, used: int) -> Problem:
    """Each server has its own order, so that one's answer does not give away another's puzzle."""
    order = Random(guild_id).sample(lines(), len(lines()))
    return Problem.from_json(order[used % len(order)])
