"""One moment of a match: all that a diagram or an ID can show."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.board.position import START, Dice, InvalidId, Position, Side
from engine.language import tr
from engine.text.ids import MAX_CUBE_POWER, MatchId, Xgid
from engine.text.pasted import Found, find_ids
from engine.variants import STANDARD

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
    cube_limit: int = 0
    """1 means that the match has no cube. Left out, it is 1024, or 1 in a game that has none."""
    over: bool = False

    def __post_init__(self) -> None:
        if not self.cube_limit:
            object.__setattr__(self, "cube_limit", 1024 if self.position.has_cube else 1)

    @property
    def has_cube(self) -> bool:
        """Whether the match has one, even if this is its Crawford game."""
        return self.cube_limit > 1 and self.position.allows_cube()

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
        """Find the XGID, OGID, GNU Backgammon ID or other game's ID in a text, or raise InvalidId.

        The text may hold anything else, and several IDs of one moment. What no ID holds keeps its
        default: a Match ID has no beavers or cube limit, and an XGID no resignation. A roll typed
        after the ID, such as `6-3`, replaces the ID's own.
        """
        found = find_ids(text)
        snapshot = cls._from_found(found)
        if not found.roll:
            return snapshot
        if len(found.roll) != 2 or not all(1 <= die <= 6 for die in found.roll):
            raise InvalidId(tr("A roll is two dice, each from 1 to 6."))
        return _checked(replace(snapshot, dice=(max(found.roll), min(found.roll))))

    @staticmethod
    def _from_found(found: Found) -> Snapshot:
        if found.other_games:
            # Another kind of ID beside it cannot name the game, so it adds nothing.
            named = {_from_other_game(**each.groupdict("")) for each in found.other_games}
            if len(named) > 1:
                raise _several()
            return named.pop()
        gnubg = _from_gnubg(found.position_ids, found.match_ids)
        # An XGID cannot say that a game was resigned or dropped, and the Match ID beside it can.
        over = bool(found.match_ids and gnubg and gnubg[0].over)
        xg = [_checked(_from_xgid(Xgid.read(xgid), over)) for xgid in found.xgids]
        whole = xg + [_checked(_from_ogid(ogid)) for ogid in found.ogids]
        if found.match_ids or not whole:
            whole += gnubg
        if not whole:
            raise InvalidId(
                tr(
                    "I found no position in that. Paste an XGID, an OGID or a GNU Backgammon ID, "
                    "whose Position ID is 14 characters, like 4HPwATDgc/ABMA."
                )
            )
        if (
            len(set(map(_decision, whole))) > 1
            or len({each.position for each in whole + gnubg}) > 1
            or len({each.jacoby for each in xg}) > 1
        ):
            raise _several()
        return replace(whole[0], resignation=whole[-1].resignation, resigner=whole[-1].resigner)

    @property
    def id(self) -> str:
        """The one to store or to put in a button: the XGID, or in another game an ID of our own.

        That is the position's ID and a Match ID. A game with a cube adds the power of two that is
        its limit, and `b` for beavers.
        """
        if self.position.variant == STANDARD:
            return self.xgid
        if not (self.position.has_cube or self.has_cube):
            return self.gnubg_id
        return f"{self.gnubg_id}:{self.cube_limit.bit_length() - 1}{'b' if self.beavers else ''}"

    @property
    def gnubg_id(self) -> str:
        """`PositionID:MatchID`, higher die first. GNU Backgammon reads only backgammon's."""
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


def _several() -> InvalidId:
    return InvalidId(tr("That holds several different IDs. Give me one at a time."))


def _decision(snapshot: Snapshot) -> object:
    """What every kind of ID holds, seen by the player on roll: programs number players apart."""
    mover = snapshot.on_roll
    return (
        snapshot.position,
        tuple(sorted(snapshot.dice or ())),
        snapshot.cube,
        snapshot.cube_owner if snapshot.cube_owner is None else snapshot.cube_owner == mover,
        snapshot.doubled,
        snapshot.length,
        snapshot.length and (snapshot.score[mover], snapshot.score[1 - mover]),
        snapshot.length > 1 and snapshot.crawford,
    )


def _from_gnubg(position_ids: list[str], match_ids: list[str]) -> list[Snapshot]:
    if len(position_ids) > 1 or (position_ids and len(match_ids) > 1):
        raise _several()
    if not position_ids:
        return []
    position = Position.from_id(position_ids[0])
    if not match_ids:
        return [Snapshot(position, over=_is_won(position))]
    return [_checked(_from_match_id(position, MatchId.read(match_ids[0])))]


def _from_other_game(position: str, match: str, limit: str, beavers: str) -> Snapshot:
    board = Position.from_id(position)
    snapshot = _from_match_id(board, MatchId.read(match)) if match else Snapshot(board)
    over = snapshot.over or _is_won(board) or board.is_drawn or board.flipped().is_won_outright
    snapshot = replace(snapshot, beavers=bool(beavers) and not snapshot.length, over=over)
    if not (board.has_cube or (board.cube_on_request and int(limit or 0))):
        snapshot = replace(snapshot, cube_limit=1, jacoby=False, beavers=False, crawford=False)
    elif limit:
        snapshot = replace(snapshot, cube_limit=1 << min(int(limit), MAX_CUBE_POWER))
    return _checked(snapshot)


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


def _from_ogid(text: str) -> Snapshot:
    from engine.text.ogid import read_ogid  # Its library is slow to import, and rarely needed.

    return _from_xgid(read_ogid(text))


def _from_xgid(fields: Xgid, over: bool = False) -> Snapshot:
    doubled, cube = fields.dice == "D", 1 << fields.cube_power
    if fields.limit_power is not None:
        limit = 1 << fields.limit_power
    else:
        limit = max(Snapshot().cube_limit, cube)
    return Snapshot(
        position=fields.board if fields.on_roll == 1 else fields.board.flipped(),
        on_roll=int(fields.on_roll == 1),
        dice=None if doubled else _dice(*map(int, fields.dice)),
        cube=cube,
        cube_owner=_XGID_PLAYER[fields.cube_owner],
        doubled=doubled,
        length=fields.length,
        score=(fields.score_0, fields.score_1),
        crawford=bool(fields.length and fields.rule),
        jacoby=not fields.length and bool(fields.rule & 1),
        beavers=not fields.length and bool(fields.rule & 2),
        cube_limit=limit,
        over=over or _is_won(fields.board),
    )


def _is_won(position: Position) -> bool:
    return not any(position.mover) or not any(position.opponent)


def _dice(first: int, second: int) -> Dice | None:
    if first == second == 0:
        return None
    if not (1 <= first <= 6 and 1 <= second <= 6):
        raise InvalidId(
            tr(
                "That ID has dice of {first} and {second}; a die shows 1 to 6.",
                first=first,
                second=second,
            )
        )
    return first, second


def _checked(snapshot: Snapshot) -> Snapshot:
    """The snapshot, or InvalidId when its fields contradict each other."""
    if snapshot.cube > snapshot.cube_limit:
        raise InvalidId(
            tr(
                "That ID has the cube on {cube}, above its limit of {limit}.",
                cube=snapshot.cube,
                limit=snapshot.cube_limit,
            )
        )
    if snapshot.over:
        return snapshot
    length, leader = snapshot.length, max(snapshot.score)
    if length and leader >= length:
        raise InvalidId(
            tr(
                "That ID has a score of {score} in a match that ends at {length}.",
                score=leader,
                length=length,
            )
        )
    if snapshot.crawford and leader != length - 1:
        raise InvalidId(
            tr("That ID has a Crawford game, but nobody is one point from winning a match.")
        )
    if snapshot.doubled and snapshot.dice:
        raise InvalidId(tr("That ID has a double after the roll; a player doubles before rolling."))
    if snapshot.doubled and snapshot.cube_owner == 1 - snapshot.on_roll:
        raise InvalidId(tr("That ID has a double by the player who does not own the cube."))
    return snapshot
