"""The controls that make an event from a preset."""

from bot.chat.verbs import Verb

NEW_EVENT = Verb[()]("new-event")
