"""The controls of a server's set-up."""

from bot.chat.verbs import Verb

SET_UP = Verb[()]("set-up")
