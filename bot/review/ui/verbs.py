"""The controls of analyses, replays and the history.

Two buttons can lead to one page, and ids must differ, so ERRORS and the replays first name their
button.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from bot.chat.verbs import Verb

SEATS: tuple[Literal["0", "1"], ...] = ("0", "1")
Side = Literal["0", "1", "neither"]
Place = Literal["0", "1", "2", "3", "4", "5"]
PLACES: tuple[Place, ...] = get_args(Place)
Whose = Literal[Place, "all", "own"]
"""A seat, or a place in a chouette. `own` stands for whoever presses the button."""
ErrorKind = Literal["checker", "cube", "all"]
BoardPlace = Annotated[str, Meta(pattern=r"^\d+(\.\d+)?$")]
"""A board's number from 0, or a game and an action's index in it, as in `2.17`."""

ANALYSIS = Verb[int]("analysis")
SUMMARY = Verb[int]("review")
ERRORS = Verb[str, int, Whose, ErrorKind, int]("errors")
I_WAS = Verb[int, Side]("i-was")
UPLOADS = Verb[int]("uploads")
HISTORY = Verb[int, int]("history")
EXPORT = Verb[int]("export")
REPLAY = Verb[str, int, BoardPlace]("replay")
REPLAY_UPLOAD = Verb[str, int, BoardPlace]("replay-upload")
RESULT_MORE = Verb[int]("result-more")
DICE_SECRET = Verb[int]("dice-secret")
SHARE = Verb[int]("share")
POST_RESULT = Verb[int]("post-result")
