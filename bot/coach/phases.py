"""The part of a game that a decision belongs to, told from the position alone."""

from __future__ import annotations

from enum import IntEnum
from fractions import Fraction

from engine.board.position import HOME, pips, rearmost
from engine.language import tr, tr_as
from engine.play.snapshot import Snapshot

OPENING_SHARE = Fraction(140, 167)
"""The opening lasts while both sides have this much of the way to go: in backgammon 140 pips, or
about three moves each."""


class GamePhase(IntEnum):
    """The values are stored, so they never change."""

    OPENING = 0
    MIDDLE_GAME = 1
    RACE = 2
    BEAR_OFF = 3
    """With or without contact, but not while pinned, when nothing can be borne off."""

    @classmethod
    def of(cls, snapshot: Snapshot) -> GamePhase:
        """For the player who must act."""
        position = snapshot.position.flipped() if snapshot.doubled else snapshot.position
        if rearmost(position.mover) <= HOME and not position.pins[0]:
            return cls.BEAR_OFF
        if not position.has_contact:
            return cls.RACE
        sides = (position.mover, position.opponent)
        # Hits add pips, so a long fight is told from an opening by the home boards.
        built = any(sum(count > 1 for count in side[:HOME]) > 3 for side in sides)
        is_early = min(map(pips, sides)) >= OPENING_SHARE * pips(position.set_up)
        return cls.OPENING if is_early and not built else cls.MIDDLE_GAME

    @property
    def label(self) -> str:
        return {
            GamePhase.OPENING: tr_as("phase of a game", "Opening"),
            GamePhase.MIDDLE_GAME: tr("Middle game"),
            GamePhase.RACE: tr("Race"),
            GamePhase.BEAR_OFF: tr("Bear-off"),
        }[self]
