"""Words that the picture, its alt text and the text board share."""

from engine.snapshot import Snapshot

COLOURS = ("White", "Black")
RESIGNATIONS = {1: "single game", 2: "gammon", 3: "backgammon"}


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


def seat(snapshot: Snapshot, viewer: int | None) -> int:
    """The player whose side the board is seen from."""
    if viewer not in (None, 0, 1):
        raise ValueError(f"The viewer is player 0 or 1, not {viewer}.")
    return snapshot.turn if viewer is None else viewer
