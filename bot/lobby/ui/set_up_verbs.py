"""The controls of a server's set-up. Each form has one that opens it and one that submits it."""

from bot.admin.ui.terms import Variant
from bot.chat.verbs import Verb

SET_UP = Verb[()]("set-up")
SHOW_SET_UP = Verb[()]("show-set-up")
ASK_BASICS = Verb[str]("basics")
"""With the city as it was typed, if that was not understood."""
SET_BASICS = Verb[str, str, int, Variant, str]("set-basics")
SET_ZONE = Verb[str]("set-zone")
ASK_EVENING = Verb[()]("ask-evening")
SET_EVENING = Verb[int, int, str]("set-evening")
POST_PUZZLES = Verb[bool]("post-puzzles")
