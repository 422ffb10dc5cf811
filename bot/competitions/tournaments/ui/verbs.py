"""The controls of a tournament. Each takes its number first."""

from bot.chat.verbs import Verb

JOIN = Verb[int]("join")
CHECK_IN_NOW = Verb[int]("check-in")
READY = Verb[int, *tuple[int, ...]]("ready", is_move=True)
"""The pairings that its message called."""
DRAW = Verb[int, int | None]("draw")
FIND_ME = Verb[int]("find-me")
ENTRIES = Verb[int, int | None]("entries")
LEAVE = Verb[int]("leave-tournament")
TAKE_OUT = Verb[int, int]("take-out")
START = Verb[int]("start-tournament")
START_AT = Verb[int, int]("start-at")
ASK_ZONE = Verb[int, int]("start-whose")
"""A start on nobody's clock yet, as if it were in UTC."""
START_IN = Verb[int, int, str]("start-in")
"""The same, and the zone that it is in."""
CANCEL = Verb[int]("cancel-tournament")
RULE = Verb[int, int, int, int, int]("rule")
"""The pairing, the winning user, the loser's seed, and the key of the reason."""
CORRECT = Verb[int, int, int, int]("correct")
"""The pairing, the winning user, and the key of the reason."""
ADMIT = Verb[int, int, int]("admit")
"""The user, and the key under which their names are kept."""

ASK_LEAVE = Verb[int]("tournament-ask-leave")
ASK_START = Verb[int]("tournament-ask-start")
DECIDE = Verb[int, int]("tournament-decide")
"""A user who is in the match."""
ASK_RULE = Verb[int, int]("tournament-ask-rule")
ASK_LOSER = Verb[int, int]("tournament-ask-loser")
ASK_CORRECT = Verb[int, int, int]("tournament-ask-correct")
ASK_REASON = Verb[int, int, int]("tournament-ask-reason")
"""The winning user, and for a correction the losing one, or else 0."""
REASON = Verb[int, int, int, str]("tournament-reason")
ASK_ADMIT = Verb[int, int]("tournament-ask-admit")
ASK_BREAK = Verb[int]("tournament-ask-break")
BREAK = Verb[int, str]("tournament-break")
EDIT = Verb[int]("tournament-edit")
ASK_TIMES = Verb[int]("tournament-ask-times")
TIMES = Verb[int, str, str, str]("tournament-times")
"""As typed: the start, the minutes of grace and the final's length."""
WEEKLY = Verb[int, bool]("tournament-weekly")
VACATIONS = Verb[int, bool]("tournament-vacations")
ROLE = Verb[int, int]("tournament-role")
