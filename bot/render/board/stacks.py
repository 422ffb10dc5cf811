"""Where one player's checkers lie in the picture, in any game."""

from typing import NamedTuple

from bot.render.kit import geometry
from bot.render.kit.geometry import Box
from engine.board.position import BAR, Position, Side
from engine.play.snapshot import Snapshot


class Stacks(NamedTuple):
    """Points are in the player's own numbers."""

    side: Side
    off: int
    near: bool
    mirrored: bool
    """Whether this player's home and tray are on the left."""
    pinned: tuple[int, ...] = ()
    raised: tuple[int, ...] = ()
    """Points whose first place an opposing checker holds, so that these go on top of it."""

    def places(self, point: int) -> list[Box]:
        places = geometry.places(self.near, point, self.mirrored)
        return places[1:] if point in self.raised else places

    def in_tray(self, nth: int) -> Box:
        return geometry.tray_checker(self.near, nth).mirrored(self.mirrored)

    def tray_mouth(self, nth: int, inset: int) -> Box:
        """Where an arrow to the tray ends, which leaves its count in sight."""
        return self.in_tray(nth).centred(2, 2, shift=inset if self.mirrored else -inset)


def same_way(position: Position) -> bool:
    """Whether both players go round in one direction, so that their homes are corner to corner."""
    return position.opposite(1) != BAR - 1


def pinned(snapshot: Snapshot, player: int) -> tuple[int, ...]:
    return snapshot.position.pins[player != snapshot.on_roll]


def stacks_of(snapshot: Snapshot, player: int, viewer: int, mirrored: bool = False) -> Stacks:
    position, side, near = snapshot.position, snapshot.side(player), player == viewer
    if position.hits:
        return Stacks(side, position.off(side), near, mirrored)
    held, other = pinned(snapshot, player), snapshot.side(1 - player)
    raised = tuple(p for p in range(1, BAR) if other[position.opposite(p) - 1] and p not in held)
    across = not near and same_way(position)
    return Stacks(side, position.off(side), near, mirrored != across, held, raised)
