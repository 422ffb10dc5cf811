"""The ID of a position in any game but backgammon.

It is `variant:mover:opponent:mover_pinned:opponent_pinned`. A side is 25 hexadecimal digits, the
counts on its own points 1 to 24 and then the bar. Pins are points joined by commas, ascending.
"""

import re

from engine.board.position import BAR, InvalidId, Position
from engine.language import tr
from engine.variants import GAMES, STANDARD
from engine.variants.plakoto import Plakoto

_NAME = "|".join(name for name in GAMES if name != STANDARD)
_SIDE = "[0-9a-f]{25}"
_PINS = "(?:[0-9]{1,2}(?:,[0-9]{1,2}){0,14})?"
PATTERN = f"(?i:(?:{_NAME}):{_SIDE}:{_SIDE}:{_PINS}:{_PINS})"
DAMAGED = f"(?i:(?:{_NAME}):[0-9a-f]{{10}}[0-9a-f:,]*)"
"""Enough to know such an ID by, so that its fault can be named."""


def names_a_game(text: str) -> bool:
    return bool(re.match(f"(?:{_NAME}):", text, re.IGNORECASE | re.ASCII))


def read(text: str) -> Position:
    if not re.fullmatch(PATTERN, text, re.ASCII):
        raise InvalidId(
            tr(
                "That ID is the game's name, two sides of 25 digits and two lists of pins, with"
                " colons between, like `{example}`.",
                example=Plakoto.start().id,
            )
        )
    name, *fields = text.lower().split(":")
    mover, opponent = (tuple(int(digit, 16) for digit in side) for side in fields[:2])
    own, theirs = (tuple(sorted({*map(int, filter(None, p.split(",")))})) for p in fields[2:])
    game = GAMES[name]
    position = Plakoto(mover, opponent, own) if game is Plakoto else game(mover, opponent)
    if position.pins != (own, theirs) or not (
        _can_be_pinned(position, own) and _can_be_pinned(position.flipped(), theirs)
    ):
        raise InvalidId(tr("The pins in that ID do not fit its checkers."))
    return position.checked()


def _can_be_pinned(position: Position, points: tuple[int, ...]) -> bool:
    return all(0 < p < BAR and position.mover[p - 1] == 1 and position.opposing(p) for p in points)
