"""The table of opening moves and replies. Reading it needs no engine."""

from dataclasses import replace
from enum import StrEnum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from bot.coach import Judged
from bot.core.storage.json_columns import from_json
from engine import Position, Snapshot


class Score(StrEnum):
    MONEY = "money"
    GAMMON_GO = "go"
    GAMMON_SAVE = "save"
    DOUBLE_MATCH_POINT = "dmp"

    def start(self, dice: tuple[int, int]) -> Snapshot:
        """Money has no Jacoby rule. Gammon-go and gammon-save are one Crawford game's two sides."""
        money = Snapshot(dice=dice, cube_limit=64)
        if self is Score.MONEY:
            return money
        if self is Score.DOUBLE_MATCH_POINT:
            return replace(money, length=1)
        score = (1, 2) if self is Score.GAMMON_GO else (2, 1)
        return replace(money, length=3, score=score, crawford=True)


class RolledOut(NamedTuple):
    """A first move, as it is stored."""

    judged: Judged
    trials: int
    errors: tuple[float, ...]
    """Standard errors: of the best play's equity, and then of each other's gap to it."""
    too_close: tuple[str, ...]
    """The plays that the rollout could not tell from the best."""

    def error_of(self, play: str) -> float | None:
        """None for a play that was not rolled out."""
        plays = (each.answer for each in self.judged.candidates)
        return dict(zip(plays, self.errors, strict=True)).get(play)


class OpeningRoll(NamedTuple):
    """One decision: the game's first move, or a reply to it."""

    key: str
    """The roll's two digits, and then `page`."""
    judged: Judged
    rollout: RolledOut | None = None
    """A reply has none."""

    @property
    def page(self) -> str:
        """A first move's Score, or a reply's `after`."""
        return self.key[2:]

    @property
    def after(self) -> str:
        """The first move's roll and play, such as "31 8/5 6/5". Empty for the first move itself."""
        return "" if self.rollout else self.page

    @property
    def score(self) -> Score:
        return Score(self.page) if self.rollout else Score.MONEY

    def is_too_close(self, answer: str) -> bool:
        return self.rollout is not None and answer in self.rollout.too_close

    def is_right(self, answer: str) -> bool:
        return self.is_too_close(answer) or self.judged.mark(answer).is_right

    @property
    def good(self) -> list[str]:
        return [each.answer for each in self.judged.candidates if self.is_right(each.answer)]


def _text(name: str) -> str:
    return (files("assets") / "study" / name).read_text("utf-8")


@cache
def table() -> dict[str, list[OpeningRoll]]:
    """Every roll, by its `page`."""
    firsts = from_json(_text("first_moves.json"), dict[str, RolledOut])
    replies = from_json(_text("replies.json"), dict[str, Judged])
    rolls = [OpeningRoll(key, rollout.judged, rollout) for key, rollout in firsts.items()]
    rolls += [OpeningRoll(key, judged) for key, judged in replies.items()]
    pages: dict[str, list[OpeningRoll]] = {}
    for roll in rolls:
        pages.setdefault(roll.page, []).append(roll)
    return pages


@cache
def positions() -> frozenset[Position]:
    return frozenset(rolls[0].judged.snapshot.position for rolls in table().values())


def first_moves() -> list[str]:
    """Those whose replies are in the table."""
    return [page for page, rolls in table().items() if rolls[0].after]
