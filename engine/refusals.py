"""Why the rules say no. `str()` of a refusal is written for the player and never quotes them."""

from enum import StrEnum


class Refusal(Exception):
    """The rules do not allow what was asked. The base of every refusal in the engine."""


class PlayError(Refusal):
    """Typed text does not name exactly one legal play."""


class UnreadablePlay(PlayError):
    """The text is not a move in any spelling."""


class Rule(StrEnum):
    """The rules of checker play that a typed move can break."""

    WRONG_DICE = "wrong_dice"
    POINT_CLOSED = "point_closed"
    ENTER_FIRST = "enter_first"
    NO_CHECKER = "no_checker"
    DIE_UNPLAYED = "die_unplayed"
    LARGER_DIE = "larger_die"
    NOT_ALL_HOME = "not_all_home"
    HIGHEST_FIRST = "highest_first"
    WRONG_DIRECTION = "wrong_direction"
    PINNED = "pinned"
    BEAR_OFF_WHILE_PINNED = "bear_off_while_pinned"
    FIRST_CHECKER = "first_checker"
    OWN_QUARTER = "own_quarter"
    UNBLOCK = "unblock"
    HEAD = "head"
    SIX_POINT_BLOCK = "six_point_block"


class IllegalPlay(PlayError):
    """The text is a move, and it breaks `rule`."""

    def __init__(self, message: str, rule: Rule) -> None:
        super().__init__(message)
        self.rule = rule
