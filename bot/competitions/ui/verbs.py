"""The two ways in to a server's events, for whichever panel offers them."""

from bot.chat.verbs import Verb

EVENTS = Verb[()]("events")
ORGANISE = Verb[()]("organise")
