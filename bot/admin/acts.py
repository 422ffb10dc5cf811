"""What a manager or an organiser can do that is logged."""

from enum import StrEnum
from typing import NamedTuple, Self

from engine.language import tr, tr_count, translatable


class Did(StrEnum):
    """A value, which is stored and so never changes, and its sentence in the log."""

    sentence: str

    def __new__(cls, value: str, sentence: str = "") -> Self:
        did = str.__new__(cls, value)
        did._value_, did.sentence = value, sentence
        return did

    # Translators: a bar keeps someone from rated play.

    BAR = "bar", translatable("{manager} barred {player}")
    UNBAR = "unbar", translatable("{manager} lifted the bar on {player}")
    END_MATCH = "end-match", translatable("{manager} ended match #{number}")
    VOID_MATCH = "void-match", translatable("{manager} voided match #{number}")
    CONFIRM_REPORT = (
        "confirm-report",
        translatable("{manager} confirmed the reported result of match #{number}"),
    )
    START_SEASON = "start-season", translatable("{manager} started a season")
    END_SEASON = "end-season", translatable("{manager} ended a season")
    IMPORT = "import", translatable("{manager} made import #{number}")
    UNDO_IMPORT = "undo-import", translatable("{manager} undid import #{number}")
    SET_PUZZLES = "set-puzzles", translatable("{manager} changed the daily puzzle's settings")
    TOURNAMENT_REMOVE = (
        "tournament-remove",
        translatable("{manager} took {player} out of tournament #{number}"),
    )
    TOURNAMENT_ADMIT = (
        "tournament-admit",
        translatable("{manager} admitted {player} late to tournament #{number}"),
    )
    TOURNAMENT_RULE = (
        "tournament-rule",
        translatable("{manager} gave a match of tournament #{number} to {player}"),
    )
    TOURNAMENT_CORRECT = (
        "tournament-correct",
        translatable("{manager} corrected a result of tournament #{number} in favour of {player}"),
    )
    TOURNAMENT_CANCEL = (
        "tournament-cancel",
        translatable("{manager} cancelled tournament #{number}"),
    )
    LEAGUE_START = (
        "league-start",
        translatable("{manager} started season {amount} of league #{number}"),
    )
    LEAGUE_HAND_OVER = (
        "league-hand-over",
        translatable("{manager} handed league #{number} to {player}"),
    )
    LEAGUE_REMOVE = "league-remove", translatable("{manager} took {player} out of league #{number}")
    LEAGUE_RULE = (
        "league-rule",
        translatable("{manager} gave a fixture of league #{number} to {player}"),
    )
    LEAGUE_UNPLAYED = (
        "league-unplayed",
        translatable("{manager} ruled a fixture of {player} unplayed, in league #{number}"),
    )
    LEAGUE_REOPEN = (
        "league-reopen",
        translatable("{manager} reopened a fixture of {player}, in league #{number}"),
    )
    LEAGUE_CANCEL = "league-cancel", translatable("{manager} cancelled league #{number}")
    LEAGUE_EXTEND = "league-extend"
    LADDER_CALL_OFF = (
        "ladder-call-off",
        translatable("{manager} called off the challenge of {player}, on ladder #{number}"),
    )
    LADDER_RULE = (
        "ladder-rule",
        translatable("{manager} gave a challenge of ladder #{number} to {player}"),
    )
    LADDER_MOVE = (
        "ladder-move",
        translatable("{manager} moved {player} to place {amount} of ladder #{number}"),
    )
    LADDER_REMOVE = "ladder-remove", translatable("{manager} took {player} off ladder #{number}")
    LADDER_HAND_OVER = (
        "ladder-hand-over",
        translatable("{manager} handed ladder #{number} to {player}"),
    )
    LADDER_CLOSE = "ladder-close", translatable("{manager} closed ladder #{number}")


class ManagerAct(NamedTuple):
    did: Did
    number: int | None = None
    """That of the match, event or import."""
    amount: int | None = None
    """A league's season or days, or a place on a ladder."""

    def worded(self, manager: str, player: str) -> str:
        did, number, amount = self
        if did is Did.LEAGUE_EXTEND:
            return tr_count(
                "{manager} extended league #{number} to {count} day",
                "{manager} extended league #{number} to {count} days",
                amount or 0,
                manager=manager,
                number=number,
            )
        return tr(did.sentence, manager=manager, player=player, number=number, amount=amount)
