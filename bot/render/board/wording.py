"""Words that the picture, its alt text and the text board share."""

from collections.abc import Mapping, Sequence
from string import ascii_uppercase
from types import MappingProxyType

from bot.render.board.stacks import pinned
from bot.render.kit.names import Name, drawn_names
from engine.board.position import BAR
from engine.language import tr, tr_as, translatable
from engine.play.snapshot import Snapshot
from engine.variants import STANDARD
from engine.variants.names import variant_name

# Translators: the player who has the light checkers, and the one who has the dark.
COLOURS = (translatable("White"), translatable("Black"))
"""Given as a board's names, they are drawn in its language."""
NO_LETTERS: Mapping[int, str] = MappingProxyType({})
_CAPITALS = frozenset(ascii_uppercase)


def colours() -> tuple[str, str]:
    return tr(COLOURS[0]), tr(COLOURS[1])


def called(names: Sequence[Name | str]) -> Sequence[Name | str]:
    return colours() if names == COLOURS else names


def drawn(names: Sequence[Name | str]) -> list[str]:
    return drawn_names(called(names), colours())


def game(snapshot: Snapshot) -> str:
    """The game's name, which standard backgammon goes without."""
    variant = snapshot.position.variant
    return "" if variant == STANDARD else variant_name(variant)


def has_cube(snapshot: Snapshot) -> bool:
    return snapshot.has_cube


def stakes(snapshot: Snapshot, is_chouette: bool = False) -> str:
    if is_chouette:
        return tr("Chouette")
    if not snapshot.length:
        return tr_as("not a match", "Single game")
    if snapshot.crawford:
        return tr("Match to {length}, Crawford", length=snapshot.length)
    return tr("Match to {length}", length=snapshot.length)


def resignation(snapshot: Snapshot) -> str:
    """The offer, short enough for a banner."""
    if snapshot.resignation == 1:
        return tr("Resigns single game")
    if snapshot.resignation == 3:
        return tr("Resigns backgammon")
    return tr("Resigns gammon") if snapshot.position.has_triple else tr("Resigns mars")


def task(snapshot: Snapshot, is_doubled: bool = False) -> str:
    """What the player whose turn it is has to do."""
    if snapshot.resignation or snapshot.doubled or is_doubled:
        # Translators: this, "to move" and "to roll" are short labels beside a player's name.
        return tr("to answer")
    return tr("to move") if snapshot.dice else tr("to roll")


def lettered(snapshot: Snapshot, letters: Mapping[int, str]) -> dict[int, str]:
    """The letters of those points on which the player on roll has a checker that is not pinned."""
    if not all(1 <= point <= BAR and letter in _CAPITALS for point, letter in letters.items()):
        raise ValueError(f"A letter is from A to Z, on a point from 1 to 24, or {BAR} for the bar.")
    side, held = snapshot.side(snapshot.on_roll), pinned(snapshot, snapshot.on_roll)
    return {p: letter for p, letter in letters.items() if side[p - 1] and p not in held}


def seat(snapshot: Snapshot, viewer: int | None) -> int:
    """The player whose side the board is seen from."""
    if viewer not in (None, 0, 1):
        raise ValueError(f"The viewer is player 0 or 1, not {viewer}.")
    return snapshot.turn if viewer is None else viewer


def seen_as(snapshot: Snapshot, point: int, player: int, viewer: int) -> int:
    """The viewer's number for one of a player's 24 points."""
    return point if player == viewer else snapshot.position.opposite(point)
