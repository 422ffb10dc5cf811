"""What a manager or an organiser can do that is logged."""

from enum import Enum
from typing import NamedTuple

from engine.language import tr, tr_count, translatable


class Did(Enum):
    """Each value is its sentence in the log. The names are stored, so they never change."""

    # Translators: a bar keeps someone from rated play.
    BAR = translatable("{manager} barred {player}")
    UNBAR = translatable("{manager} lifted the bar on {player}")
    END_MATCH = translatable("{manager} ended match #{number}")
    CLOSE_TABLE = translatable("{manager} closed a table")
    VOID_MATCH = translatable("{manager} voided match #{number}")
    CONFIRM_REPORT = translatable("{manager} confirmed the reported result of match #{number}")
    START_SEASON = translatable("{manager} started a season")
    END_SEASON = translatable("{manager} ended a season")
    IMPORT = translatable("{manager} made import #{number}")
    UNDO_IMPORT = translatable("{manager} undid import #{number}")
    LINK_GUEST = translatable("{manager} gave a guest's record to {player}")
    MERGE_GUESTS = translatable("{manager} merged two guests")
    RENAME_GUEST = translatable("{manager} renamed a guest")
    SET_SERVER = translatable("{manager} changed the server's settings")
    SET_PUZZLES = translatable("{manager} changed the daily puzzle's settings")
    OPEN_SERVER = translatable("{manager} opened this server to players from other servers")
    CLOSE_SERVER = translatable("{manager} closed this server to players from other servers")
    TOURNAMENT_REMOVE = translatable("{manager} took {player} out of tournament #{number}")
    TOURNAMENT_ADMIT = translatable("{manager} admitted {player} late to tournament #{number}")
    TOURNAMENT_RULE = translatable("{manager} gave a match of tournament #{number} to {player}")
    TOURNAMENT_CORRECT = translatable(
        "{manager} corrected a result of tournament #{number} in favour of {player}"
    )
    TOURNAMENT_CANCEL = translatable("{manager} cancelled tournament #{number}")
    LEAGUE_START = translatable("{manager} started season {amount} of league #{number}")
    LEAGUE_HAND_OVER = translatable("{manager} handed league #{number} to {player}")
    LEAGUE_REMOVE = translatable("{manager} took {player} out of league #{number}")
    LEAGUE_ADMIT = translatable("{manager} admitted {player} late to league #{number}")
    LEAGUE_RULE = translatable("{manager} gave a fixture of league #{number} to {player}")
    LEAGUE_UNPLAYED = translatable(
        "{manager} ruled a fixture of {player} unplayed, in league #{number}"
    )
    LEAGUE_REOPEN = translatable("{manager} reopened a fixture of {player}, in league #{number}")
    LEAGUE_CANCEL = translatable("{manager} cancelled league #{number}")
    LEAGUE_EXTEND = None  # Its sentence has a plural.
    LADDER_CALL_OFF = translatable(
        "{manager} called off the challenge of {player}, on ladder #{number}"
    )
    LADDER_RULE = translatable("{manager} gave a challenge of ladder #{number} to {player}")
    LADDER_MOVE = translatable("{manager} moved {player} to place {amount} of ladder #{number}")
    LADDER_REMOVE = translatable("{manager} took {player} off ladder #{number}")
    LADDER_HAND_OVER = translatable("{manager} handed ladder #{number} to {player}")
    LADDER_CLOSE = translatable("{manager} closed ladder #{number}")

    @property
    def stored(self) -> str:
        return self.name.lower().replace("_", "-")

    @classmethod
    def _missing_(cls, stored: object) -> "Did | None":
        """So that `Did("end-match")` reads what is stored."""
        return next((did for did in cls if did.stored == stored), None)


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
        return tr(did.value, manager=manager, player=player, number=number, amount=amount)
