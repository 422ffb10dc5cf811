"""The table of opening moves and replies. Reading it needs no engine."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.coach import Judged
from bot.core.storage.json_columns import from_json
from engine import Position

FILE = "study/openings.json"


class OpeningRoll(NamedTuple):
    """One decision: the game's first move, or a reply to it."""

    key: str
    """The roll's two digits, and then `after`."""
    judged: Judged

    @property
    def after(self) -> str:
        """The first move's roll and play, such as "31 8/5 6/5". Empty for the first move itself."""
        return self.key[2:]

    @property
    def good(self) -> list[str]:
        answers = (each.answer for each in self.judged.candidates)
        return [answer for answer in answers if self.judged.mark(answer).is_right]


@cache
def table() -> dict[str, list[OpeningRoll]]:
    """Every roll, by what it comes `after`."""
    rolls: dict[str, list[OpeningRoll]] = {}
    for item in from_json((files("assets") / FILE).read_text("utf-8"), dict[str, Judged]).items():
        roll = OpeningRoll(*item)
        rolls.setdefault(roll.after, []).append(roll)
    return rolls


@cache
def positions() -> frozenset[Position]:
    return frozenset(rolls[0].judged.snapshot.position for rolls in table().values())


def first_moves() -> list[str]:
    """Those whose replies are in the table."""
    return [after for after in table() if after]
