"""The part of a game that a decision belongs to, told from the position alone."""

from __future__ import annotations

from enum import IntEnum

from engine.board.position import HOME, pips, rearmost
from engine.language import tr, tr_as
from engine.play.snapshot import Snapshot

OPENING_PIPS = 140
"""The opening lasts while both sides have this many to go: about three moves each."""


class GamePhase(IntEnum):
    """The values are stored, so they never change."""

    OPENING = 0
    MIDDLE_GAME = 1
    RACE = 2
    BEAR_OFF = 3
    """With or without contact."""

    @classmethod
    def of(cls, snapshot: Snapshot) -> GamePhase:
        """For the player who must act."""
        position = snapshot.position.flipped() if snapshot.doubled else snapshot.position
        if rearmost(position.mover) <= HOME:
            return cls.BEAR_OFF
        if not position.has_contact:
            return cls.RACE
        sides = (position.mover, position.opponent)
        # Hits add pips, so a long fight is told from an opening by the home boards.
        built = any(sum(count > 1 for count in side[:HOME]) > 3 for side in sides)
        return cls.MIDDLE_GAME if built or min(map(pips, sides)) < OPENING_PIPS else cls.OPENING

    @property
    def label(self) -> str:
        return {
            GamePhase.OPENING: tr_as("phase of a game", "Opening"),
            GamePhase.MIDDLE_GAME: tr("Middle game"),
            GamePhase.RACE: tr("Race"),
            GamePhase.BEAR_OFF: tr("Bear-off"),
        }[self]
