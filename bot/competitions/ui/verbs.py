"""The two ways in to a server's events, and the controls that every kind of event has."""

from bot.chat.verbs import Verb

EVENTS = Verb[()]("events")
EVENTS_PAGE = Verb[int]("events-page")
ORGANISE = Verb[()]("organise")

ORGANISE_ONE = Verb[str, int]("organise-one")
"""This and the rest take an event's kind and its number first."""
PICK = Verb[str, int, str]("organise-pick")
"""The key of an action that needs a person."""
REMOVE = Verb[str, int, int]("organise-remove")
HAND_OVER = Verb[str, int, int]("organise-hand-over")
MOVE_HERE = Verb[str, int]("organise-here")
ASK_CANCEL = Verb[str, int]("organise-cancel")
