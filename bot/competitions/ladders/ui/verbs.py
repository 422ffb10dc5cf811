"""The controls of a ladder. Each takes its number first, unless it says otherwise."""

from bot.chat.verbs import Verb

JOIN = Verb[int]("ladder-join")
LEAVE = Verb[int, int]("ladder-leave")
PAGE = Verb[int, int | None]("ladder-page")
CHOOSE = Verb[int]("ladder-choose")
CHALLENGE = Verb[int, int]("ladder-challenge")
OWN_CHALLENGE = Verb[int]("ladder-own")
CLOSE_LADDER = Verb[int]("ladder-close")
ASK_LEAVE = Verb[int]("ladder-ask-leave")
DECIDE = Verb[int, int]("ladder-decide")
"""A user who is in the challenge."""
ASK_RULE = Verb[int, int, int, bool]("ladder-ask-rule")
"""The challenge, a user who is in it, and whether they win."""
ASK_PLACE = Verb[int, int]("ladder-ask-place")
MOVE = Verb[int, int, str]("ladder-move")

ACCEPT = Verb[int]("ladder-accept")
"""This and the rest take a challenge's id first."""
DECLINE = Verb[int]("ladder-decline")
GIVE_UP = Verb[int]("ladder-give-up")
WITHDRAW = Verb[int]("ladder-withdraw")
RULE = Verb[int, int]("ladder-rule")
"""The winner's id as a player, or 0 for no result."""
