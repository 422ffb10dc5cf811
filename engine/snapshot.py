"""One moment of a match: all that a diagram or an ID can show."""

from __future__ import annotations

import re
from dataclasses import dataclass

from engine.ids import MatchId, Xgid
from engine.position import START, Dice, InvalidId, Position, Side

MAX_ID_LENGTH = 100
"""Characters in an ID with whatever surrounds it. The longest real one has about 65."""

_CENTRED = 3
_PLAYING, _OVER = 1, 2
_XGID_SIGN = {0: -1, 1: 1, None: 0}
_XGID_PLAYER = {sign: player for player, sign in _XGID_SIGN.items()}


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Players are 0 (the challenger) and 1. `position` is seen by the player on roll."""

    position: Position = START
    on_roll: int = 0
    dice: Dice | None = None
    cube: int = 1
    """While a double waits for its answer, the value and owner are those before it."""
    cube_owner: int | None = None
    doubled: bool = False
    resignation: int = 0
    """An offer waiting for its answer: 1 single, 2 gammon, 3 backgammon."""
    resigner: int | None = None
    length: int = 0
    """Points to win the match; 0 is a single game."""
    score: tuple[int, int] = (0, 0)
    crawford: bool = False
    jacoby: bool = False
    beavers: bool = False
    cube_limit: int = 1024
    """1 means that the match has no cube."""
    over: bool = False

    @property
    def turn(self) -> int:
        """Who must act: the player on roll, unless an offer waits for its answer."""
        if self.resigner is not None:
            return 1 - self.resigner
        return 1 - self.on_roll if self.doubled else self.on_roll

    def side(self, player: int) -> Side:
        return self.position.mover if player == self.on_roll else self.position.opponent

    @classmethod
    def from_id(cls, text: str) -> Snapshot:
        """Read `PositionID:MatchID`, a Position ID alone or an XGID, or raise InvalidId.

        What an ID does not hold keeps its default: a Match ID has no beavers or cube limit, and
        an XGID no resignation.
        """
        if len(text) > MAX_ID_LENGTH:
            raise InvalidId(f"That is too long for an ID: the limit is {MAX_ID_LENGTH} characters.")
        text = text.strip().strip("`").strip()
        if text[:5].upper() == "XGID=":
            return _checked(_from_xgid(Xgid.read(text[5:])))
        if text.count(":") > 1:
            return _checked(_from_xgid(Xgid.read(text)))
        position_id, *match_id = re.split(r"\s*:\s*|\s+", text, maxsplit=1)
        position = Position.from_id(position_id)
        if not match_id:
            return cls(position, over=_is_won(position))
        return _checked(_from_match_id(position, MatchId.read(match_id[0])))

    @property
    def gnubg_id(self) -> str:
        """GNU Backgammon's `PositionID:MatchID`, which always has the higher die first."""
        dice = self.dice or (0, 0)
        match_id = MatchId(
            cube_power=self.cube.bit_length() - 1,
            cube_owner=_CENTRED if self.cube_owner is None else self.cube_owner,
            on_roll=self.on_roll,
            crawford=self.crawford,
            state=_OVER if self.over else _PLAYING,
            turn=self.turn,
            doubled=self.doubled,
            resignation=self.resignation,
            high_die=max(dice),
            low_die=min(dice),
            length=self.length,
            score_0=self.score[0],
            score_1=self.score[1],
            no_jacoby=self.length > 0 or not self.jacoby,
        )
        return f"{self.position.id}:{match_id}"

    @property
    def xgid(self) -> str:
        """The XGID, with its `XGID=` prefix. Player 1 is the bottom player."""
        xgid = Xgid(
            board=Position(self.side(1), self.side(0)),
            cube_power=self.cube.bit_length() - 1,
            cube_owner=_XGID_SIGN[self.cube_owner],
            on_roll=_XGID_SIGN[self.on_roll],
            dice="D" if self.doubled else "".join(map(str, self.dice or (0, 0))),
            score_1=self.score[1],
            score_0=self.score[0],
            rule=int(self.crawford) if self.length else self.jacoby + 2 * self.beavers,
            length=self.length,
            limit_power=self.cube_limit.bit_length() - 1,
        )
        return str(xgid)


def _from_match_id(position: Position, fields: MatchId) -> Snapshot:
    cube = 1 << fields.cube_power
    return Snapshot(
        position=position,
        on_roll=fields.on_roll,
        dice=_dice(fields.high_die, fields.low_die),
        cube=cube,
        cube_owner=None if fields.cube_owner == _CENTRED else fields.cube_owner,
        doubled=bool(fields.doubled),
        resignation=fields.resignation,
        resigner=1 - fields.turn if fields.resignation else None,
        length=fields.length,
        score=(fields.score_0, fields.score_1),
        crawford=bool(fields.crawford),
        # Older IDs leave the bit clear in matches too, where there is no Jacoby rule.
        jacoby=not fields.length and not fields.no_jacoby,
        cube_limit=max(Snapshot().cube_limit, cube),
        over=fields.state >= _OVER,
    )


def _from_xgid(fields: Xgid) -> Snapshot:
    doubled = fields.dice == "D"
    return Snapshot(
        position=fields.board if fields.on_roll == 1 else fields.board.flipped(),
        on_roll=int(fields.on_roll == 1),
        dice=None if doubled else _dice(*map(int, fields.dice)),
        cube=1 << fields.cube_power,
        cube_owner=_XGID_PLAYER[fields.cube_owner],
        doubled=doubled,
        length=fields.length,
        score=(fields.score_0, fields.score_1),
        crawford=bool(fields.length and fields.rule),
        jacoby=not fields.length and bool(fields.rule & 1),
        beavers=not fields.length and bool(fields.rule & 2),
        cube_limit=1 << fields.limit_power,
        over=_is_won(fields.board),
    )


def _is_won(position: Position) -> bool:
    return not any(position.mover) or not any(position.opponent)


def _dice(first: int, second: int) -> Dice | None:
    if first == second == 0:
        return None
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise InvalidId(f"That ID has dice of {first} and {second}; a die shows 1 to 6.")
    return first, second


def _checked(snapshot: Snapshot) -> Snapshot:
    """The snapshot, or InvalidId when its fields contradict each other."""
    if snapshot.cube > snapshot.cube_limit:
        raise InvalidId(
            f"That ID has the cube on {snapshot.cube}, above its limit of {snapshot.cube_limit}."
        )
    if snapshot.over:
        return snapshot
    length, leader = snapshot.length, max(snapshot.score)
    if length and leader >= length:
        raise InvalidId(f"That ID has a score of {leader} in a match that ends at {length}.")
    if snapshot.crawford and leader != length - 1:
        raise InvalidId(
            "That ID has a Crawford game, but nobody is one point from winning a match."
        )
    if snapshot.doubled and snapshot.dice:
        raise InvalidId("That ID has a double after the roll; a player doubles before rolling.")
    if snapshot.doubled and snapshot.cube_owner == 1 - snapshot.on_roll:
        raise InvalidId("That ID has a double by the player who does not own the cube.")
    return snapshot
