"""What can happen in a match. A match is nothing but its rules and a list of these."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from engine.board.position import Dice, Step


class Kind(StrEnum):
    """The values are stored, so they never change."""

    OPEN = "open"
    """The opening roll: `dice` holds player 0's die, then player 1's. With a `value` of SET_UP
    it has no dice, and puts the rules' `start` in place."""
    ROLL = "roll"
    MOVE = "move"
    """A whole turn's steps; none when the player cannot move."""
    DOUBLE = "double"
    HOLD = "hold"
    """In a chouette, where the box's double, take and drop name their cubes in `value`."""
    AUTO_ROLL = "auto-roll"
    """In a chouette, where it changes who is asked. `value` is 1 for on."""
    TAKE = "take"
    DROP = "drop"
    BEAVER = "beaver"
    RESIGN = "resign"
    """An offer of `value`: 1 single, 2 gammon, 3 backgammon."""
    ACCEPT = "accept"
    REFUSE = "refuse"
    CONCEDE = "concede"
    TIMEOUT = "timeout"
    """With a `value` of ABSENT, the player has left rather than run out of time."""
    CALL_OFF = "call-off"
    ABANDON = "abandon"
    """The match ends with no result, however far it has got."""
    RULING = "ruling"
    """An organiser gives `player` the match, unrated."""
    REPORT = "report"
    """`player` won elsewhere. `value` is the loser's points, or in a single game the winner's."""
    TAKE_BACK = "take-back"
    """Practice only: of the actions that stand so far, keep the first `value`."""


ABSENT = 1
SET_UP = 1
ROLLS = (Kind.OPEN, Kind.ROLL)


@dataclass(frozen=True, slots=True)
class Action:
    player: int
    kind: Kind
    dice: Dice | None = None
    steps: tuple[Step, ...] = ()
    value: int = 0
    who: int | None = None
    """Where more than two play, the place of the one who acted for that side."""

    @property
    def actor(self) -> int:
        """By place in a chouette, and otherwise by seat."""
        return self.player if self.who is None else self.who


def standing(log: Iterable[Action]) -> list[Action]:
    """The log without its take-backs and what they undid."""
    actions: list[Action] = []
    for action in log:
        if action.kind is Kind.TAKE_BACK:
            del actions[action.value :]
        else:
            actions.append(action)
    return actions
