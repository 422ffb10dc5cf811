"""The controls of challenges, boards and reports.

Those of a move begin with the match and the revision that their board showed.
"""

from typing import Literal

from bot.chat.verbs import Verb
from engine.play.actions import Kind

HelpPage = Literal["Basics", "Moves", "Marks", "Cube", "Commands", "Chouette"]

ACCEPT = Verb[int, Literal["thread"] | None]("accept")
DECLINE = Verb[int]("decline")
WITHDRAW = Verb[int]("withdraw")
STILL_HERE = Verb[int]("still-here")
REMATCH = Verb[int]("rematch")
BLOCK, UNBLOCK = Verb[int]("block"), Verb[int]("unblock")
"""The opponent in a match between servers."""
UNBLOCK_CHOSEN = Verb[int, int]("unblock-chosen")
"""The number of its menu, since no two in a message may share an id, and the match."""
SEAL = Verb[str]("seal")

ACT = Verb[int, int, Kind, int]("act", is_move=True)
ASK = Verb[int, int, Kind]("ask", is_move=True)
CUBES = Verb[int, int, Kind, int]("cubes", is_move=True)
"""The cubes that a chouette's box has marked so far, to double or to take."""
SUGGEST = Verb[int, int, Kind]("suggest", is_move=True)
STEP = Verb[int, int, *tuple[int, ...]]("step", is_move=True)
PLAY = Verb[int, int, str]("play", is_move=True)
DIE = Verb[int, int, bool]("die", is_move=True)
UNDO = Verb[int, int]("undo", is_move=True)
CONFIRM = Verb[int, int]("confirm", is_move=True)
RACE = Verb[int, int, bool, bool]("race", is_move=True)
TUTOR_AGAIN = Verb[int, int]("tutor-again", is_move=True)
TUTOR_PLAY = Verb[int, int, Kind, *tuple[int, ...]]("tutor-play", is_move=True)
TUTOR_SHOW = Verb[int, int, Kind, *tuple[int, ...]]("tutor-show")

AUTO_ROLL = Verb[int, bool | None]("auto-roll", is_move=True)
RESIGN = Verb[int]("resign")
CLAIM = Verb[int]("claim")
LEAVE = Verb[int]("leave-match")
PAUSE = Verb[int]("pause")
RESUME = Verb[int]("resume")
WHICH = Verb[str, str, int, int]("which", is_move=True)
"""A command, its argument, and the match and revision that it is for."""

BOARD = Verb[int]("board")
MORE = Verb[int]("more")
MY_BOARD = Verb[int]("my-board", is_move=True)
SIMPLE = Verb[int, bool]("simple")
WATCH = Verb[int, int]("watch")
MOVES = Verb[int, int, int]("moves")
GAMES = Verb[int]("games")
ALL_GAMES = Verb[int]("all-games")
HELP = Verb[HelpPage]("help")
HELP_VARIANT = Verb[str]("help-variant")
END_MATCH = Verb[int]("end-match")

# Each step of a report adds to the last: the opponent, a fixture's key, the variant and length.
REPORT = Verb[()]("report")
REPORT_WHO = Verb[int]("report-who")
REPORT_VARIANT = Verb[int, str]("report-variant")
REPORT_EVENT = Verb[int, str, str, int]("report-event")
REPORT_LENGTH = Verb[int, str, str, int]("report-length")
REPORT_SCORE = Verb[int, str, str, int, bool, int]("report-score")
REPORT_CONFIRM = Verb[int]("report-confirm")
REPORT_REJECT = Verb[int]("report-reject")
