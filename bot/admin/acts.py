"""What a manager or an organiser can do that is logged."""

from enum import StrEnum
from typing import NamedTuple


class Did(StrEnum):
    """The values are stored, so never change."""

    BAR = "bar"
    UNBAR = "unbar"
    END_MATCH = "end-match"
    VOID_MATCH = "void-match"
    CONFIRM_REPORT = "confirm-report"
    START_SEASON = "start-season"
    END_SEASON = "end-season"
    IMPORT = "import"
    UNDO_IMPORT = "undo-import"
    SET_PUZZLES = "set-puzzles"
    TOURNAMENT_REMOVE = "tournament-remove"
    TOURNAMENT_ADMIT = "tournament-admit"
    TOURNAMENT_RULE = "tournament-rule"
    TOURNAMENT_CORRECT = "tournament-correct"
    TOURNAMENT_CANCEL = "tournament-cancel"
    LEAGUE_START = "league-start"
    LEAGUE_HAND_OVER = "league-hand-over"
    LEAGUE_REMOVE = "league-remove"
    LEAGUE_RULE = "league-rule"
    LEAGUE_UNPLAYED = "league-unplayed"
    LEAGUE_REOPEN = "league-reopen"
    LEAGUE_CANCEL = "league-cancel"
    LEAGUE_EXTEND = "league-extend"
    LADDER_CALL_OFF = "ladder-call-off"
    LADDER_RULE = "ladder-rule"
    LADDER_MOVE = "ladder-move"
    LADDER_REMOVE = "ladder-remove"
    LADDER_HAND_OVER = "ladder-hand-over"
    LADDER_CLOSE = "ladder-close"


class ManagerAct(NamedTuple):
    did: Did
    number: int | None = None
    """That of the match, event or import."""
    amount: int | None = None
    """A league's season or days, or a place on a ladder."""
