"""The controls that make an event from a preset."""

from bot.chat.verbs import Verb
from bot.competitions.presets import Preset

NEW_EVENT = Verb[()]("new-event")
PRESET = Verb[Preset]("preset")
MAKE_EVENT = Verb[Preset, str]("make-event")
MAKE_EVENING = Verb[str, int, int, str]("make-evening")
"""Its name, weekday and minutes since midnight, and a time zone if the server had none."""
