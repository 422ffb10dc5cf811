"""The controls of a tournament. Each takes its number first."""

from bot.chat.verbs import Verb

JOIN = Verb[int]("join")
CHECK_IN_NOW = Verb[int]("check-in")
READY = Verb[int, *tuple[int, ...]]("ready", is_move=True)
"""The pairings that its message called."""
DRAW = Verb[int, int]("draw")
FIND_ME = Verb[int]("find-me")
ENTRIES = Verb[int, int | None]("entries")
LEAVE = Verb[int]("leave-tournament")
TAKE_OUT = Verb[int, int]("take-out")
START = Verb[int]("start-tournament")
START_AT = Verb[int, int]("start-at")
CANCEL = Verb[int]("cancel-tournament")
RULE = Verb[int, int, int, int, int]("rule")
"""The pairing, the winning user, the loser's seed, and the key of the reason."""
CORRECT = Verb[int, int, int, int]("correct")
"""The pairing, the winning user, and the key of the reason."""
ADMIT = Verb[int, int, int]("admit")
"""The user, and the key under which their names are kept."""
