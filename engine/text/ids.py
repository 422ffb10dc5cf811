"""The layouts of GNU Backgammon's Match ID and of the XGID. `Snapshot` gives them meaning."""

from __future__ import annotations

import base64
import re
from typing import NamedTuple

from engine.board.position import BAR, InvalidId, Position
from engine.language import tr, translatable

MAX_POINTS = 2**15 - 1
"""The largest score or match length that a Match ID holds."""
MAX_CUBE_POWER = 15

_WIDTHS = (4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1)

_CUBE = translatable(
    "That XGID's cube, a power of two, must be a number from {lowest} to {highest}."
)
_OWNER = translatable("That XGID's cube owner must be a number from {lowest} to {highest}.")
_SCORE = translatable("That XGID's score must be a number from {lowest} to {highest}.")
_RULE = translatable("That XGID's rule field must be a number from {lowest} to {highest}.")
_LENGTH = translatable("That XGID's match length must be a number from {lowest} to {highest}.")
_LIMIT = translatable(
    "That XGID's cube limit, a power of two, must be a number from {lowest} to {highest}."
)


class MatchId(NamedTuple):
    """The bit fields of a Match ID, lowest first."""

    cube_power: int
    cube_owner: int
    """A player, or 3 when centred."""
    on_roll: int
    crawford: int
    state: int
    """0 not begun, 1 playing, 2 over, 3 resigned, 4 dropped."""
    turn: int
    doubled: int
    resignation: int
    high_die: int
    low_die: int
    length: int
    score_0: int
    score_1: int
    no_jacoby: int

    @classmethod
    def read(cls, text: str) -> MatchId:
        if not re.fullmatch(r"[A-Za-z0-9+/]{12}", text):
            raise InvalidId(tr("A Match ID is 12 letters, digits, + or /, like cAgAAAAAAAAE."))
        bits = int.from_bytes(base64.b64decode(text), "little")
        values = []
        for width in _WIDTHS:
            bits, value = divmod(bits, 1 << width)
            values.append(value)
        fields = cls(*values)
        if bits:
            raise InvalidId(tr("That Match ID ends with a character that no Match ID ends with."))
        if fields.cube_owner == 2:
            raise InvalidId(tr("That Match ID gives the cube to a third player."))
        if fields.state > 4:
            raise InvalidId(tr("That Match ID holds a game state that does not exist."))
        return fields

    def __str__(self) -> str:
        bits = 0
        for value, width in zip(reversed(self), reversed(_WIDTHS), strict=True):
            if not 0 <= value < 1 << width:
                raise ValueError(f"{value} does not fit its field of a Match ID.")
            bits = bits << width | value
        return base64.b64encode(bits.to_bytes(9, "little")).decode()


class Xgid(NamedTuple):
    """The fields of an XGID. The bottom player, 1, is player 1; the top one, -1, is player 0."""

    board: Position
    """Seen by the bottom player, whoever is on roll."""
    cube_power: int
    cube_owner: int
    """0 when centred."""
    on_roll: int
    dice: str
    """Two digits, `00` before the roll, or `D` while a double waits for its answer."""
    score_1: int
    score_0: int
    rule: int
    """In a match, 1 for the Crawford game. In a single game, 1 for Jacoby plus 2 for beavers."""
    length: int
    limit_power: int | None
    """None where the XGID has `0` or nothing, which other programs write for no limit. A limit of
    1, which is no cube, is written `00`: they read the same number, and we can tell."""

    @classmethod
    def read(cls, text: str) -> Xgid:
        """Read the text that follows `XGID=`."""
        fields = text.split(":")
        if len(fields) == len(cls._fields) - 1:
            fields.append("0")  # Older programs write no cube limit.
        if len(fields) != len(cls._fields):
            raise InvalidId(
                tr(
                    "An XGID has 10 fields with colons between; that has {number}.",
                    number=len(fields),
                )
            )
        board, cube, owner, on_roll, dice, score_1, score_0, rule, length, limit = fields
        if not re.fullmatch(r"[0-9]{2}|D", dice):
            raise InvalidId(
                tr("An XGID's dice are two digits, 00 before the roll, or D for a double.")
            )
        if on_roll not in ("1", "-1"):
            raise InvalidId(tr("An XGID's turn is 1 or -1."))
        points = _number(length, _LENGTH, 0, MAX_POINTS)
        return cls(
            _read_board(board),
            _number(cube, _CUBE, 0, MAX_CUBE_POWER),
            _number(owner, _OWNER, -1, 1),
            int(on_roll),
            dice,
            _number(score_1, _SCORE, 0, MAX_POINTS),
            _number(score_0, _SCORE, 0, MAX_POINTS),
            _number(rule, _RULE, 0, 1 if points else 3),
            points,
            None if limit == "0" else _number(limit, _LIMIT, 0, MAX_CUBE_POWER),
        )

    def __str__(self) -> str:
        limit = {None: "0", 0: "00"}.get(self.limit_power, str(self.limit_power))
        return "XGID=" + ":".join([_write_board(self.board), *map(str, self[1:-1]), limit])


def _number(text: str, fault: str, lowest: int, highest: int) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text) or not lowest <= int(text) <= highest:
        raise InvalidId(tr(fault, lowest=lowest, highest=highest))
    return int(text)


def _read_board(text: str) -> Position:
    """The top player's bar, the bottom player's points 1 to 24, then the bottom player's bar."""
    if not re.fullmatch(r"[-A-Za-z]{26}", text):
        raise InvalidId(tr("An XGID's board is 26 letters or dashes."))
    if text[0].isupper() or text[BAR].islower():
        raise InvalidId(tr("That XGID has a checker on the other player's bar."))
    bottom = (ord(char) - ord("A") + 1 if char.isupper() else 0 for char in text[1:])
    top = (ord(char) - ord("a") + 1 if char.islower() else 0 for char in text[-2::-1])
    return Position(tuple(bottom), tuple(top)).checked()


def _write_board(board: Position) -> str:
    return "".join(
        chr(ord("A") + bottom - 1) if bottom else chr(ord("a") + top - 1) if top else "-"
        for bottom, top in zip((0, *board.mover), (*board.opponent[::-1], 0), strict=True)
    )
