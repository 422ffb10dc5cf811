"""The controls that lead into the course, which other features put on their posts."""

from bot.chat.verbs import Verb

LEARN = Verb[()]("learn")
