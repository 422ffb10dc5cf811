"""Words that the picture, its alt text and the text board share."""

from collections.abc import Mapping
from string import ascii_uppercase
from types import MappingProxyType

from engine.position import BAR
from engine.snapshot import Snapshot

COLOURS = ("White", "Black")
RESIGNATIONS = {1: "single game", 2: "gammon", 3: "backgammon"}
NO_LETTERS: Mapping[int, str] = MappingProxyType({})
_CAPITALS = frozenset(ascii_uppercase)


def stakes(snapshot: Snapshot) -> str:
    if not snapshot.length:
        return "Single game"
    return f"Match to {snapshot.length}" + (", Crawford" if snapshot.crawford else "")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def task(snapshot: Snapshot) -> str:
    """What the player whose turn it is has to do."""
    if snapshot.resignation or snapshot.doubled:
        return "to answer"
    return "to move" if snapshot.dice else "to roll"


def lettered(snapshot: Snapshot, letters: Mapping[int, str]) -> dict[int, str]:
    """The letters of those points on which the player on roll has a checker."""
    if not all(1 <= point <= BAR and letter in _CAPITALS for point, letter in letters.items()):
        raise ValueError(f"A letter is from A to Z, on a point from 1 to 24, or {BAR} for the bar.")
    side = snapshot.side(snapshot.on_roll)
    return {point: letter for point, letter in letters.items() if side[point - 1]}


def seat(snapshot: Snapshot, viewer: int | None) -> int:
    """The player whose side the board is seen from."""
    if viewer not in (None, 0, 1):
        raise ValueError(f"The viewer is player 0 or 1, not {viewer}.")
    return snapshot.turn if viewer is None else viewer
