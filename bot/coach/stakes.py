"""What a game is being played for, and what a position is worth at those stakes."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from bot.coach.results import Chances
from engine.board.position import Position
from engine.play.snapshot import Snapshot
from engine.variants import GAMES, STANDARD

ROLLS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))


class Owner(IntEnum):
    OPPONENT = -1
    NOBODY = 0
    MOVER = 1


class Stakes(NamedTuple):
    """Seen by the player on roll. Outside a match, both players are 0 away."""

    cube: int
    owner: Owner
    cube_limit: int
    away: int
    opponent_away: int
    crawford: bool
    jacoby: bool
    beavers: bool
    variant: str = STANDARD

    @classmethod
    def of(cls, snapshot: Snapshot) -> Stakes:
        length, mover = snapshot.length, snapshot.on_roll
        owners = {None: Owner.NOBODY, mover: Owner.MOVER, 1 - mover: Owner.OPPONENT}
        return cls(
            cube=snapshot.cube,
            owner=owners[snapshot.cube_owner],
            cube_limit=snapshot.cube_limit if snapshot.has_cube else 1,
            away=length and length - snapshot.score[mover],
            opponent_away=length and length - snapshot.score[1 - mover],
            crawford=snapshot.crawford,
            jacoby=snapshot.jacoby and not length and snapshot.cube_owner is None,
            beavers=snapshot.beavers and not length,
            variant=snapshot.position.variant,
        )

    def flipped(self) -> Stakes:
        return self._replace(
            owner=Owner(-self.owner), away=self.opponent_away, opponent_away=self.away
        )

    def taken(self) -> Stakes:
        """The stakes once the player on roll has doubled and the other has taken."""
        return self._replace(cube=self.cube * 2, owner=Owner.OPPONENT, jacoby=False)

    @property
    def game(self) -> type[Position]:
        return GAMES[self.variant]

    @property
    def at_limit(self) -> bool:
        """Whether nobody can turn the cube again, as in a match without one."""
        return self.cube >= self.cube_limit

    @property
    def may_double(self) -> bool:
        return not (self.at_limit or self.crawford or self.owner is Owner.OPPONENT)

    @property
    def dead(self) -> bool:
        """Whether the cube as it stands already wins the match for the player on roll."""
        return 0 < self.away <= self.cube

    @property
    def can_gain_by_doubling(self) -> bool:
        return self.may_double and not self.dead

    @property
    def trailer_may_double(self) -> bool:
        """Whether the Crawford game is past, and the player who is behind can turn the cube."""
        return any(
            side.opponent_away == 1 and side.can_gain_by_doubling for side in (self, self.flipped())
        )

    @property
    def may_beaver(self) -> bool:
        return self.beavers and self.cube * 4 <= self.cube_limit


class Value(NamedTuple):
    """Values sort by equity; plays that all lead to a cash tie there, and `cubeless` parts them."""

    equity: float
    cubeless: float
    """The equity, at this score, if nobody were to double again."""
    win: float
    gammon: float
    lose_gammon: float
    backgammon: float
    lose_backgammon: float

    def flipped(self) -> Value:
        return Value(-self.equity, -self.cubeless, *self.chances.flipped())

    @property
    def chances(self) -> Chances:
        return Chances(*self[2:])
