"""The controls of the course. Other features put LEARN on their posts."""

from bot.chat.verbs import Verb

LEARN = Verb[()]("learn")
LESSON = Verb[bool, str, str]("lesson")
"""Whether it is taken as part of the whole course, the variant being learnt, and the lesson."""
CONTENTS = Verb[str]("lessons")
RULES = Verb[str]("rules")
"""On a board, which its answer must not replace."""
