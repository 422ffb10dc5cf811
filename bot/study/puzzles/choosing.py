"""Which game a daily puzzle is in, and what makes a position fit to be one."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.coach import CubeVerdict, Judged
from engine import Snapshot
from engine.board.position import pips
from engine.variants import VARIANTS

CLEAR = 0.06
"""The equity by which a daily puzzle's answer beats the next best."""
OBVIOUS = 0.3
"""With a wider gap than this there is nothing to think about."""
OPENING_PIPS = 50
"""Until both sides together have moved this far, the position may come up in anyone's match."""


class CubeAction(Enum):
    """What both players should do, whichever of them the puzzle asks."""

    NO_DOUBLE = auto()
    DOUBLE_TAKE = auto()
    DOUBLE_PASS = auto()
    TOO_GOOD = auto()

    @classmethod
    def of(cls, cube: CubeVerdict) -> "CubeAction":
        if cube.should_double:
            return cls.DOUBLE_TAKE if cube.should_take else cls.DOUBLE_PASS
        return cls.NO_DOUBLE if cube.should_take or cube.dead else cls.TOO_GOOD


def next_game(variant: str, recent: Sequence[Judged]) -> str:
    """Tavli's games take turns. `recent` are the server's daily puzzles, the latest last."""
    games = [game.variant for game in VARIANTS[variant]]
    last = recent[-1].snapshot.position.variant if recent else None
    return games[(games.index(last) + 1) % len(games)] if last in games else games[0]


def is_clear(gap: float) -> bool:
    return CLEAR <= gap <= OBVIOUS


def is_past_opening(snapshot: Snapshot) -> bool:
    position = snapshot.position
    left = pips(position.mover) + pips(position.opponent)
    return abs(2 * pips(position.set_up) - left) >= OPENING_PIPS


def adds_variety(judged: Judged, recent: Sequence[Judged]) -> bool:
    """A cube action waits for three other cube puzzles, or a club's usual error would fill them."""
    asked = [CubeAction.of(each.cube) for each in recent if each.cube]
    return not judged.cube or CubeAction.of(judged.cube) not in asked[1 - len(CubeAction) :]
