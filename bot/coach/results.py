"""What the engine has to say. An equity of 1 is a win of the cube's present value."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.core.figures import percent
from engine.board.position import Position, Step
from engine.language import tr
from engine.play.record import Record
from engine.play.snapshot import Snapshot

DIGITS = 4
"""The places to which a stored figure is rounded."""
SHOWN = 0.001
"""The least chance, or gap between two, that a percentage shows."""


class JudgedBy(StrEnum):
    """Which evaluator. Figures from the two do not compare. The values are stored."""

    BGSAGE = "bgsage"
    NETWORKS = "networks"


class Chances(NamedTuple):
    """For this game, played to its end. Each is from 0 to 1; gammons include backgammons."""

    win: float
    gammon: float
    lose_gammon: float
    backgammon: float = 0.0
    """Like `lose_backgammon`, 0 in a game that has none, and where it was not kept."""
    lose_backgammon: float = 0.0

    def flipped(self) -> Chances:
        """The other player's chances."""
        return Chances(
            1 - self.win, self.lose_gammon, self.gammon, self.lose_backgammon, self.backgammon
        )

    @property
    def has_backgammons(self) -> bool:
        return max(self.backgammon, self.lose_backgammon) >= SHOWN

    @property
    def percentages(self) -> dict[str, str]:
        """By the fields' names, and `lose`."""
        chances = self._asdict() | {"lose": 1 - self.win}
        return {name: percent(chance, 1) for name, chance in chances.items()}

    def rounded(self) -> Chances:
        return Chances._make(round(chance, DIGITS) for chance in self)


@dataclass(frozen=True, slots=True)
class RankedPlay:
    steps: tuple[Step, ...]
    equity: float
    chances: Chances


@dataclass(frozen=True, slots=True)
class CubeVerdict:
    """The equities and chances are the doubler's. Where a beaver is right, `take` is its equity."""

    no_double: float
    take: float
    drop: float
    chances: Chances
    should_double: bool
    should_take: bool
    should_beaver: bool = False
    dead: bool = False
    """Whether the cube as it stands already wins the doubler the match."""
    take_point: float | None = None
    """The chance of winning that a take needs at this score, with this position's share of gammons
    and the use that its taker would have of the cube."""
    gammonless_take_point: float | None = None

    @property
    def action(self) -> str:
        """In the language in force."""
        if self.should_beaver:
            return tr("Double, beaver") if self.should_double else tr("No double, beaver")
        if self.should_take:
            return tr("Double, take") if self.should_double else tr("No double, take")
        if self.should_double:
            return tr("Double, drop")
        return tr("No double") if self.dead else tr("Too good to double")


@dataclass(frozen=True, slots=True)
class Hint:
    plays: tuple[RankedPlay, ...]
    """Best first. Empty before the roll, and when nothing can move."""
    cube: CubeVerdict | None
    chances: Chances
    """Those of the player on roll."""
    accept: bool | None
    """Whether to accept the resignation on offer, if there is one."""
    played: RankedPlay | None = None
    """The play that was asked about, searched as deeply as `plays`, which need not hold it."""
    judged_by: JudgedBy = JudgedBy.BGSAGE


@dataclass(frozen=True, slots=True)
class Rollout:
    hint: Hint
    trials: int
    """For the cube, or the best play. A play that fell clearly behind had fewer."""
    errors: tuple[float, ...]
    """Standard errors: of the best play's equity and then of each other's gap to it; or, for the
    cube, of `no_double` and `take`."""
    is_clear: bool
    """Whether it stopped because the answer was clear, and not because its budget was spent."""
    rivals: tuple[int, ...] = ()
    """The places in `hint.plays` of those that were too close to the best to call."""


class Upload(NamedTuple):
    record: Record
    decisions: set[tuple[Position, frozenset[int]]]
    """Each position at which a player acted, with the dice on the board, if any."""
    position: Snapshot | None = None
    """Set when the file holds a lone position. The record then has no games."""
