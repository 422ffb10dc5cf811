"""The controls of a ladder. The first seven take its number first, and the rest a challenge's."""

from bot.chat.verbs import Verb

JOIN = Verb[int]("ladder-join")
LEAVE = Verb[int, int]("ladder-leave")
PAGE = Verb[int, int | None]("ladder-page")
CHOOSE = Verb[int]("ladder-choose")
CHALLENGE = Verb[int, int]("ladder-challenge")
OWN_CHALLENGE = Verb[int]("ladder-own")
CLOSE_LADDER = Verb[int]("ladder-close")
ACCEPT = Verb[int]("ladder-accept")
DECLINE = Verb[int]("ladder-decline")
GIVE_UP = Verb[int]("ladder-give-up")
WITHDRAW = Verb[int]("ladder-withdraw")
RULE = Verb[int, int]("ladder-rule")
"""The winner's id as a player, or 0 for no result."""
